#pragma once

#include "document/workspace.h"
#include "ui/common/form_dialog.h"

class QComboBox;

namespace rondo {

/// Swaps two players' tracks from the playhead on. It proposes the two who are nearest to each other.
class SwapDialog : public FormDialog {
    Q_OBJECT
public:
    SwapDialog(Workspace& workspace, QWidget* parent);

protected:
    void apply() override;

private:
    Workspace& workspace_;
    Moment from_;
    std::vector<PlayerKey> players_;
    QComboBox* first_;
    QComboBox* second_;
};

} // namespace rondo
