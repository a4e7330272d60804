#include "ui/analysis/shots/shots_page.h"

#include "analysis/xg/match_xg.h"
#include "base/format.h"
#include "base/tr.h"
#include "io/write/shots_csv.h"
#include "ui/analysis/credit_line.h"
#include "ui/analysis/sets/set_tab.h"
#include "ui/analysis/shots/shot_canvas.h"
#include "ui/analysis/shots/shot_detail.h"
#include "ui/analysis/shots/shot_tables.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/match/filter/filter_panel.h"
#include "ui/match/filter/set_chooser.h"

#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace rondo {
namespace {

QString scoreLine(const MatchShots& match) {
    return QStringList{match.match.teamName(Team::Home),
                       match.scoreIsKnown ? formatScore(match.score.goals) : unknownText(),
                       match.match.teamName(Team::Away)}
        .join("  ");
}

/// Of both teams, or of the one that the filter leaves.
QString xgOfTeams(const MatchShots& match, const std::function<double(Team)>& xgOf) {
    if (match.teamIsChosen[0] == match.teamIsChosen[1])
        return formatPair(formatXg(xgOf(Team::Home)), formatXg(xgOf(Team::Away)));
    return formatXg(xgOf(match.teamIsChosen[0] ? Team::Home : Team::Away));
}

bool raceEndsBelowTotals(const MatchShots& match) {
    const XgRace race = xgRace(match);
    return std::ranges::any_of(std::array{Team::Home, Team::Away},
                               [&](Team team) { return match.total(team) - race.total(team) >= 0.005; });
}

QString matchTotals(const MatchShots& match) {
    if (std::isnan(match.total(Team::Home)) && std::isnan(match.total(Team::Away)))
        return Tr::tr("A shot needs a team and a place for its xG.");
    QStringList parts{Tr::tr("xG %1").arg(xgOfTeams(match, [&](Team team) { return match.total(team); }))};
    if (!match.shots.empty() &&
        std::ranges::all_of(match.shots, [](const Shot& shot) { return shot.providerXg().has_value(); })) {
        const bool isStatsBomb = match.match.formats.join(' ').contains(u"StatsBomb");
        parts << (isStatsBomb ? Tr::tr("StatsBomb's xG %1") : Tr::tr("Provider's xG %1"))
                     .arg(xgOfTeams(match, [&](Team team) { return match.providerTotal(team).value_or(0); }));
    }
    if (match.score.shootOut != Score().shootOut)
        parts << Tr::tr("Shoot-out %1, not counted").arg(formatScore(match.score.shootOut));
    return parts.join("   ·   ");
}

} // namespace

ShotsPage::ShotsPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), lazy_(new LazyRefresh(this, [this] { gather(); })),
      pages_(new QStackedWidget), empty_(new EmptyState("shot", {}, {})), map_(new ShotMapView(workspace.jobs())),
      raceTitle_(makeLabel({}, TextRole::Muted)), race_(new RaceView), raceNote_(makeCreditLine()),
      tables_(new ShotTables), detail_(new ShotDetail(workspace)), credit_(makeCreditLine()),
      notes_(makeButton(tr("Notes on the data…"), tr("What could not be read, and what the model had to do without"))) {
    QHBoxLayout* footer = makeRow({credit_, notes_});
    footer->setStretchFactor(credit_, 1);
    QVBoxLayout* column = makeColumn({makeHeader(), pages_, footer});
    column->setStretchFactor(pages_, 1);
    column->setContentsMargins(8, 8, 8, 6);
    setLayout(column);
    pages_->addWidget(empty_);
    addContent();
    notes_->hide();

    connect(notes_, &QPushButton::clicked, this, &ShotsPage::showNotes);
    connect(&workspace.matches(), &ChosenMatches::setChanged, lazy_, &LazyRefresh::request);
    connect(&workspace.matches(), &ChosenMatches::indexChanged, this, [this] {
        if (!shots_)
            lazy_->request();
    });
    connect(tables_, &ShotTables::watchRequested, this, &ShotsPage::watch);
    connect(detail_, &ShotDetail::watchRequested, this, [this](ShotIndex shot) { watch({shot}); });
    connect(&workspace, &Workspace::selectionChanged, this, &ShotsPage::followWorkspace);
    connect(map_, &ShotCanvas::picked, this, &ShotsPage::pick);
    connect(race_, &ShotCanvas::picked, this, &ShotsPage::pick);
    connect(tables_, &ShotTables::picked, this, &ShotsPage::pick);
    connect(tables_, &ShotTables::choiceChanged, this, [this] {
        if (shots_)
            map_->setShots(shots_, tables_->chosenShots());
    });
}

QLayout* ShotsPage::makeHeader() {
    headline_ = makeLabel({}, TextRole::Heading);
    headline_->setObjectName("shotsHeadline");
    headline_->setContentsMargins(8, 0, 12, 0);
    headline_->setMaximumWidth(480);
    totals_ = makeLabel();
    totals_->setObjectName("shotsTotals");
    totals_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    export_ = makeButton(tr("Export…"), tr("Save these shots with their xG as CSV"), "export");
    export_->setEnabled(false);
    connect(export_, &QPushButton::clicked, this, &ShotsPage::exportShots);
    QHBoxLayout* row = makeRow({new SetChooser(workspace_, Qt::Horizontal), headline_, totals_, export_});
    row->setStretchFactor(totals_, 1);
    return row;
}

// From the outside in; see makeCard().
void ShotsPage::addContent() {
    auto* columns = new QSplitter;
    auto* pictures = new QSplitter(Qt::Vertical);
    pages_->addWidget(columns);
    columns->addWidget(pictures);
    pictures->addWidget(makeCard(makeColumn({map_}), 8));
    pictures->addWidget(makeCard(makeColumn({raceTitle_, raceNote_, race_})));
    pictures->setSizes({3500, 2500});
    QVBoxLayout* middle = makeColumn({});
    columns->addWidget(makeCard(middle, 4));
    middle->addWidget(tables_);
    detailPages_ = new QStackedWidget;
    columns->addWidget(makeCard(makeColumn({detailPages_})));
    columns->setSizes({5100, 4100, 4300});
    for (QSplitter* splitter : {pictures, columns}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(8);
    }
    raceNote_->setText(tr("The lines end below the totals, since one attack can score only once."));
    raceNote_->setWordWrap(false);
    for (QLabel* label : {raceTitle_, raceNote_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addFilter();
    addDetail();
}

void ShotsPage::addFilter() {
    auto* filter = new QWidget;
    const int filterTab = tables_->addTab(filter, tr("Filter"));
    filter->setLayout(makeColumn({new FilterPanel(workspace_, FilterUse::ChosenShots, filter), Spring()}));
    filter->layout()->setContentsMargins(6, 10, 6, 6);
    const auto markFilter = [this, filterTab] {
        tables_->setTabText(filterTab, workspace_.filter() == Filter() ? tr("Filter") : tr("Filter (on)"));
    };
    connect(&workspace_, &Workspace::filterChanged, this, markFilter);
    markFilter();
}

void ShotsPage::addDetail() {
    auto* none = new EmptyState("shot", tr("No shot to show"), tr("A shot's place and its xG are explained here."));
    detailPages_->addWidget(none);
    detailPages_->addWidget(detail_);
    connect(none->addButton(tr("Try a made-up shot"), tr("Drag the ball and the players, and see the xG change")),
            &QPushButton::clicked, this, [this] {
                detail_->setShot(shots_, std::nullopt);
                detailPages_->setCurrentWidget(detail_);
            });
}

void ShotsPage::gather() {
    const auto work = [set = workspace_.matches().set(), ofSet = workspace_.matches().choice().has_value(),
                       open = workspace_.match().id](const Progress& progress) {
        return gatherShots(set, ofSet, open, progress);
    };
    const auto stopped = [this](const QString& message) {
        if (!message.isEmpty())
            showNothing(tr("The shots cannot be rated"),
                        tr("%1\nChoose another xG model on the Models page.").arg(message));
    };
    workspace_.jobs().run({.key = "shots", .stopped = stopped}, this, work,
                          [this](const ShownShotsPtr& shots) { showShots(shots); });
}

void ShotsPage::showNothing(const QString& title, const QString& advice) {
    shots_.reset();
    selected_.reset();
    empty_->setText(title, advice);
    pages_->setCurrentWidget(empty_);
    export_->setEnabled(false);
    for (QLabel* label : {headline_, totals_, credit_})
        label->clear();
    notes_->hide();
}

void ShotsPage::showShots(const ShownShotsPtr& shots) {
    if (shots->matches.empty() && workspace_.matches().isIndexing() && !workspace_.library().entries().empty())
        return showNothing(tr("Reading the library…"),
                           tr("Each match is read once. The top bar shows how far that is."));
    if (shots->matches.empty() && !shots->ofSet)
        return showNothing(tr("No match is open"), tr("Open a match, or add a folder of them on the Library page."));
    if (shots->matches.empty())
        return showNothing(tr("No match fits"),
                           (QStringList(tr("Choose other matches above.")) + shots->notes.mid(0, 5)).join('\n'));

    // The shot that the workspace has selected comes first, then the one that was shown, and then the best chance.
    std::optional<ShotIndex> shown;
    if (shots->openMatch && workspace_.currentEvent() && (!selected_ || selected_->match == shots_->openMatch))
        shown = shots->find(*shots->openMatch, workspace_.currentEvent()->id);
    for (std::size_t match = 0; match < shots->matches.size() && selected_ && !shown; ++match)
        if (shots->set.members[match].id() == shots_->set.members[selected_->match].id())
            shown = shots->find(match, (*shots_)[*selected_].event.id);
    if (!shown && !shots->all.empty())
        shown = std::ranges::max(shots->all, {}, [&](ShotIndex index) {
            return std::pair(!(*shots)[index].situation.isPenalty(), (*shots)[index].xgOrZero());
        });
    shots_ = shots;
    tables_->setShots(shots);
    map_->setShots(shots, shots->all);
    select(shown);
    showHeadline();
    credit_->setText(shots->credit);
    notes_->setVisible(!shots->notes.isEmpty());
    export_->setEnabled(!shots->all.empty());
    pages_->setCurrentIndex(1);
}

void ShotsPage::showHeadline() {
    double goals = 0;
    XgSum xg;
    for (const ShotTotals& team : shots_->teams) {
        goals += std::fmax(0, team.goals);
        xg.add(team.xg.value());
    }
    QString totals = shots_->ofSet ? tr("Shots %L1   ·   Goals %2   ·   xG %3")
                                         .arg(shots_->all.size())
                                         .arg(formatNumber(goals), formatNumber(xg.value(), 1))
                                   : matchTotals(shots_->matches.front());
    if (shots_->unfiltered == 0)
        totals = tr("No shots yet: detect events, or label some.");
    else if (shots_->all.size() < shots_->unfiltered)
        totals += "   ·   " + tr("Filtered: %L1 of %L2 shots").arg(shots_->all.size()).arg(shots_->unfiltered);
    headline_->setText(shots_->ofSet ? tr("Matches: %L1").arg(shots_->matches.size())
                                     : scoreLine(shots_->matches.front()));
    totals_->setText(totals);
}

void ShotsPage::showNotes() {
    constexpr qsizetype mostShown = 8;
    QMessageBox box(QMessageBox::Information, tr("Notes on the data"), shots_->notes.mid(0, mostShown).join("\n\n"),
                    QMessageBox::Close, this);
    box.setTextFormat(Qt::PlainText);
    box.setDetailedText(shots_->notes.mid(mostShown).join('\n'));
    box.exec();
}

void ShotsPage::select(std::optional<ShotIndex> shot) {
    selected_ = shot;
    const std::size_t match = shot ? shot->match : 0;
    race_->setMatch(shots_, match);
    raceTitle_->setText(shots_->ofSet ? tr("xG race: %1").arg(scoreLine(shots_->matches[match]))
                        : resultChances(shots_->matches[match])
                            ? tr("xG race, and the chances of each result from these shots")
                            : tr("xG race"));
    raceNote_->setVisible(raceEndsBelowTotals(shots_->matches[match]));
    race_->setSelected(shot);
    map_->setSelected(shot);
    tables_->setSelected(shot);
    if (shot)
        detail_->setShot(shots_, shot);
    detailPages_->setCurrentIndex(shot ? 1 : 0);
}

void ShotsPage::pick(ShotIndex shot) {
    select(shot);
    if (shot.match != shots_->openMatch)
        return;
    const Event& event = (*shots_)[shot].event;
    workspace_.select({event.id});
    workspace_.playhead().seek(event.at);
}

void ShotsPage::followWorkspace() {
    if (!shots_ || !shots_->openMatch)
        return;
    if (!isVisible())
        return lazy_->request();
    const Event* current = workspace_.currentEvent();
    if (const auto shot = current ? shots_->find(*shots_->openMatch, current->id) : std::nullopt;
        shot && shot != selected_)
        select(shot);
}

void ShotsPage::watch(const std::vector<ShotIndex>& shots) {
    if (shots_->ofSet)
        return watchClips(workspace_, shots_->set, tr("Shots"),
                          [shown = shots_, shots](const Progress& progress) { return shown->clips(shots, progress); });
    EventList events;
    for (const ShotIndex shot : shots)
        events.push_back(&(*shots_)[shot].event);
    workspace_.watchEvents(events);
}

void ShotsPage::exportShots() {
    const ShownShotsPtr shots = shots_;
    const QString name = shots->ofSet ? tr("Shots") : tr("%1 shots").arg(shots->matches.front().match.displayTitle());
    const QString path = askSavePath(this, tr("Export shots"), name + ".csv", tr("CSV (*.csv)"));
    if (path.isEmpty())
        return;
    workspace_.jobs().start(
        {.title = tr("Exporting shots"), .outlivesMatch = true}, this,
        [shots, path](const Progress&) { writeShotsCsv(path, shots->matches, shots->model->credit()); },
        [this, path] { emit workspace_.noticed(tr("Saved %1").arg(QDir::toNativeSeparators(path))); });
}

} // namespace rondo
