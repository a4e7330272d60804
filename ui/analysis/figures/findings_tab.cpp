#include "ui/analysis/figures/findings_tab.h"

namespace rondo {

FindingsTab::FindingsTab(Workspace& workspace) : workspace_(workspace) {
    setContentsMargins(0, 6, 0, 0);
    lazy_ = new LazyRefresh(this, [this] {
        shown_ = latest_;
        refresh();
    });
}

void FindingsTab::setFindings(FindingsPtr findings) {
    latest_ = std::move(findings);
    requestRefresh();
}

} // namespace rondo
