#pragma once

#include "document/workspace.h"
#include "edit/merge/agreement.h"
#include "edit/merge/merge_plan.h"
#include "ui/common/form_dialog.h"

namespace rondo {

class CellTable;

/// Shows what a colleague's file would change, lets the analyst settle conflicts, and applies it as one undo step.
class MergeDialog : public FormDialog {
    Q_OBJECT
public:
    MergeDialog(Workspace& workspace, MergePlan plan, const Agreement& agreement, QWidget* parent);

protected:
    void apply() override;

private:
    QWidget* makeDifferencesTab();
    void showDifferences();
    /// For the selected rows.
    void choose(Difference::Choice choice);

    Workspace& workspace_;
    CountedPtr match_; ///< that the plan was made for
    MergePlan plan_;
    CellTable* table_;
};

/// Reads `path` in the background, and then opens the dialog for it over `parent`.
void mergeIntoOpenMatch(Workspace& workspace, const QString& path, QWidget* parent);

} // namespace rondo
