#pragma once

#include "document/workspace.h"
#include "ui/common/form_dialog.h"

class QComboBox;
class QLineEdit;

namespace rondo {

class TeamForm;

/// Edits team names and colours, the roster, and which way the home team attacks in each period.
class MatchDialog : public FormDialog {
    Q_OBJECT
public:
    MatchDialog(Workspace& workspace, QWidget* parent);

protected:
    void apply() override;

private:
    Workspace& workspace_;
    std::array<TeamForm*, 2> teams_{};
    QLineEdit* competition_;
    QLineEdit* date_;
    std::map<int, QComboBox*> directions_; ///< by period
};

} // namespace rondo
