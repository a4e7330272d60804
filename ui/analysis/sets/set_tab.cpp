#include "ui/analysis/sets/set_tab.h"

#include "base/format.h"
#include "base/tr.h"
#include "ui/common/lazy_refresh.h"

namespace rondo {

SetTab::SetTab(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    setContentsMargins(0, 6, 0, 0);
    constexpr int unnoticedMs = 400;
    outdated_.setSingleShot(true);
    outdated_.setInterval(unnoticedMs);
    connect(&outdated_, &QTimer::timeout, this, [this] { setEnabled(false); });
    lazy_ = new LazyRefresh(this, [this] {
        if (const MatchSet set = workspace_.matches().set(); workspace_.matches().choice() && !set.members.empty())
            refresh(set);
    });
    connect(&workspace.matches(), &ChosenMatches::setChanged, this, &SetTab::requestRefresh);
}

void SetTab::requestRefresh() {
    for (const QString& key : std::exchange(jobKeys_, {}))
        workspace_.jobs().cancel(key);
    lazy_->request();
}

JobOptions SetTab::optionsFor(const QString& name) {
    return {.title = tr("Counting"),
            .key = *jobKeys_.insert(QStringLiteral("set %1 %2").arg(quintptr(this)).arg(name)).first,
            .outlivesMatch = true};
}

void watchClips(Workspace& workspace, const MatchSet& set, const QString& what,
                std::function<std::vector<Clip>(const Progress&)> cut) {
    QStringList name = describe(set.choice, *set.index) << what;
    name.removeAll(QString());
    name.removeDuplicates();
    const auto play = [&workspace, name](std::vector<Clip> clips) {
        if (clips.empty())
            return emit workspace.noticed(Tr::tr("No moments lie behind this number."));
        if (std::ssize(clips) > mostClipsToWatch) {
            clips.erase(clips.begin(), clips.end() - mostClipsToWatch);
            emit workspace.noticed(Tr::tr("These are the latest %L1 moments.").arg(mostClipsToWatch));
        }
        emit workspace.clipsRequested({name.join(clipTitleSeparator), std::move(clips)});
    };
    workspace.jobs().run({.title = Tr::tr("Finding the moments"), .key = "clips of a set", .outlivesMatch = true},
                         &workspace, std::move(cut), play);
}

void watchFigure(Workspace& workspace, const MatchSet& set, const SeasonRow& row, Figure figure) {
    const QString who = row.player.isEmpty() ? row.team : row.player;
    watchClips(workspace, {set.index, {.last = set.choice.last}}, who + clipTitleSeparator + figure.title(),
               [=](const Progress& progress) { return clipsBehind(set, row, figure, progress); });
}

QString resultLine(const IndexedMatch& match) {
    const MatchSetup& setup = match.setup;
    if (!match.scoreIsKnown || (setup.teams[0].name.isEmpty() && setup.teams[1].name.isEmpty()))
        return setup.displayTitle();
    return QStringList{setup.teamName(Team::Home), formatScore(match.score.goals), setup.teamName(Team::Away)}.join(
        ' ');
}

Figures knownFigures(const MatchSet& set, std::span<const SeasonRow> rows) {
    const bool isWhole = leavesPlayWhole(set.members.front().filter);
    Figures known = allFigures();
    std::erase_if(known, [&](Figure figure) {
        return std::ranges::none_of(rows, [&](const SeasonRow& row) {
            return isWhole ? !std::isnan(row.tally.value(figure)) : row.tally.value(figure) > 0;
        });
    });
    return known;
}

} // namespace rondo
