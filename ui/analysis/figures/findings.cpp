#include "ui/analysis/figures/findings.h"

#include "library/sets/pooled_match.h"
#include "render/plots/pitch_plots.h"
#include "ui/analysis/sets/set_tab.h"

namespace rondo {

Findings::Findings(std::shared_ptr<const PooledMatch> pooled)
    : analysis(pooled->analysis), events(analysis->match().counted), pool(std::move(pooled)) {}

QString Findings::describe(const Event& event) const {
    return pool ? pool->describe(event) : describeEvent(facts(), event);
}

void Findings::watch(Workspace& workspace, const EventList& chosen) const {
    if (!pool)
        return workspace.watchEvents(chosen);
    if (!chosen.empty())
        watchClips(workspace, pool->set, kindTitle(*chosen.front()),
                   [kept = pool, chosen](const Progress& progress) { return kept->clips(chosen, progress); });
}

} // namespace rondo
