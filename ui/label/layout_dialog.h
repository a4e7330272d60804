#pragma once

#include "document/workspace.h"
#include "ui/common/form_dialog.h"

class QTableWidget;

namespace rondo {

/// Edits the code pad: keys, lead and lag of all codes, the club's own codes, and label groups.
class LayoutDialog : public FormDialog {
    Q_OBJECT
public:
    LayoutDialog(Workspace& workspace, QWidget* parent);

protected:
    void apply() override;

private:
    void showLayout(const CodeLayout& layout);
    void addCodeRow(const Code& code);
    void addLabelRow(const QString& group, const LabelButton& label);
    /// Throws Error for a name that is missing, and for a name or key that is used twice.
    CodeLayout enteredLayout() const;
    QLayout* makeFileButtons();

    Workspace& workspace_;
    std::vector<Code> codes_; ///< the rows of codeTable_ as they were added
    QTableWidget* codeTable_;
    QTableWidget* labelTable_;
};

} // namespace rondo
