// The tabs that show a set's events as if they were of one match.

#include "base/tr.h"
#include "library/sets/pooled_match.h"
#include "render/plots/season_panels.h"
#include "ui/analysis/figures/findings_tab.h"
#include "ui/analysis/figures/plot_view.h"
#include "ui/analysis/sets/set_tab.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QScrollArea>

namespace rondo {
namespace {

QString whyNothingIsPooled(const PooledMatch& pool) {
    return pool.isTooLarge ? Tr::tr("These are too many events to show at once. Choose a team, or narrow the filter.")
           : pool.origins.empty() ? Tr::tr("Nothing of this passes the filter.")
                                  : QString();
}

class MapsTab : public SetTab {
public:
    explicit MapsTab(Workspace& workspace)
        : SetTab(workspace), topic_(described(new QComboBox, Tr::tr("Maps"), Tr::tr("What the maps show"))),
          note_(makeLabel({}, TextRole::Muted)), plot_(new PlotView(workspace, Tr::tr("Maps of these matches"))) {
        for (const Named<SeasonMap>& map : allNamed<SeasonMap>())
            topic_->addItem(titleOf(map.value));
        setLayout(makeColumn({makeRow({topic_, note_, Spring()}), scrolledPlot(plot_)}));
        connect(topic_, &QComboBox::currentIndexChanged, this, [this] { requestRefresh(); });
    }

private:
    void refresh(const MatchSet& set) override {
        const auto map = SeasonMap(topic_->currentIndex());
        const auto pool = [set, map](const Progress& progress) {
            const auto wanted = [map](const Event& event) { return belongsOn(map, event); };
            return std::make_shared<const Findings>(
                poolEvents(showsBothSides(map) ? withBothSides(set) : set, wanted, progress));
        };
        count(pool, [this, map, isOneTeam = !set.choice.team.isEmpty()](const FindingsPtr& findings) {
            note_->setText(whyNothingIsPooled(*findings->pool));
            plot_->setPanels(findings->events.empty() ? nullptr : findings, [map, isOneTeam](const Findings& shown) {
                return seasonPanels(map, shown.facts(), shown.analysis->shots, isOneTeam);
            });
        });
    }

    QComboBox* topic_;
    QLabel* note_;
    PlotView* plot_;
};

class SetMatrixTab : public SetTab {
public:
    explicit SetMatrixTab(Workspace& workspace)
        : SetTab(workspace), matrix_(makeMatrixTab(workspace)), note_(makeLabel({}, TextRole::Muted)) {
        setContentsMargins({});
        setLayout(makeColumn({matrix_, note_}));
    }

private:
    void refresh(const MatchSet& set) override {
        count(
            [set](const Progress& progress) { return std::make_shared<const Findings>(poolEvents(set, {}, progress)); },
            [this](const FindingsPtr& findings) {
                note_->setText(whyNothingIsPooled(*findings->pool));
                note_->setVisible(findings->events.empty());
                matrix_->setFindings(findings);
            });
    }

    FindingsTab* matrix_;
    QLabel* note_;
};

} // namespace

SetTab* makeMapsTab(Workspace& workspace) {
    return new MapsTab(workspace);
}

SetTab* makeSetMatrixTab(Workspace& workspace) {
    return new SetMatrixTab(workspace);
}

} // namespace rondo
