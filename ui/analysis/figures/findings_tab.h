#pragma once

#include "document/workspace.h"
#include "ui/analysis/figures/findings.h"
#include "ui/common/lazy_refresh.h"

namespace rondo {

/// A tab of the Analysis page. It refreshes only while it is shown.
class FindingsTab : public QWidget {
    Q_OBJECT
public:
    explicit FindingsTab(Workspace& workspace);

    /// Null while there are none.
    void setFindings(FindingsPtr findings);

protected:
    virtual void refresh() = 0;

    void requestRefresh() { lazy_->request(); }
    Workspace& workspace() const { return workspace_; }
    /// What the last refresh() was for; may be null.
    const FindingsPtr& findings() const { return shown_; }

private:
    Workspace& workspace_;
    LazyRefresh* lazy_;
    FindingsPtr latest_;
    FindingsPtr shown_;
};

FindingsTab* makeOverviewTab(Workspace& workspace);
FindingsTab* makeTacticsTab(Workspace& workspace);
FindingsTab* makeSequencesTab(Workspace& workspace);
FindingsTab* makePlayersTab(Workspace& workspace);
FindingsTab* makeMatrixTab(Workspace& workspace);

} // namespace rondo
