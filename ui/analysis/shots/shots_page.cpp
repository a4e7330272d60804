#include "ui/analysis/shots/shots_page.h"

#include "analysis/xg/match_xg.h"
#include "base/format.h"
#include "base/tr.h"
#include "io/write/shots_csv.h"
#include "library/resolve.h"
#include "ui/analysis/shots/shot_canvas.h"
#include "ui/analysis/shots/shot_detail.h"
#include "ui/analysis/shots/shot_tables.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/widgets.h"
#include "ui/match/filter/filter_panel.h"

#include <QComboBox>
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

QString matchTotals(const MatchShots& match) {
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
    : QWidget(parent), workspace_(workspace), source_(new ShotSource(workspace, this)), pages_(new QStackedWidget),
      empty_(new EmptyState("shot", {}, {})), map_(new ShotMapView(workspace.jobs())),
      raceTitle_(makeLabel({}, TextRole::Muted)), race_(new RaceView), tables_(new ShotTables),
      detail_(new ShotDetail(workspace)), credit_(makeParagraph()),
      notes_(makeButton(tr("Notes on the data…"), tr("What could not be read, and what the model had to do without"))) {
    pages_->addWidget(empty_);
    pages_->addWidget(makeContent());
    QHBoxLayout* footer = makeRow({credit_, notes_});
    footer->setStretchFactor(credit_, 1);
    QVBoxLayout* column = makeColumn({makeHeader(), pages_, footer});
    column->setStretchFactor(pages_, 1);
    column->setContentsMargins(8, 8, 8, 6);
    setLayout(column);
    notes_->hide();

    connect(notes_, &QPushButton::clicked, this, &ShotsPage::showNotes);
    connect(source_, &ShotSource::changed, this, &ShotsPage::showShots);
    connect(source_, &ShotSource::reading, this, [this] {
        showNothing(tr("Reading the library's shots…"),
                    tr("A match with tracking data takes a moment the first time."));
    });
    connect(source_, &ShotSource::stopped, this, [this](const QString& message) {
        if (message.isEmpty())
            scope_->setCurrentIndex(0);
        else
            showNothing(tr("The shots cannot be rated"),
                        tr("%1\nChoose another xG model on the Models page.").arg(message));
    });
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
    scope_ =
        described(new QComboBox, tr("Matches"), tr("The shots of the open match, or of every match in the library"));
    scope_->addItems({tr("This match"), tr("Whole library")});
    connect(scope_, &QComboBox::currentIndexChanged, this, [this](int index) { source_->showLibrary(index == 1); });
    headline_ = makeLabel({}, TextRole::Heading);
    headline_->setObjectName("shotsHeadline");
    headline_->setContentsMargins(8, 0, 12, 0);
    headline_->setMaximumWidth(480);
    totals_ = makeLabel();
    totals_->setObjectName("shotsTotals");
    totals_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* add =
        makeButton(tr("Add matches…"), tr("Add a folder of matches to the library, and show the shots of all"), "add");
    connect(add, &QPushButton::clicked, this, &ShotsPage::addFolder);
    export_ = makeButton(tr("Export…"), tr("Save these shots with their xG as CSV"), "export");
    export_->setEnabled(false);
    connect(export_, &QPushButton::clicked, this, &ShotsPage::exportShots);
    QHBoxLayout* row = makeRow({scope_, headline_, totals_, add, export_});
    row->setStretchFactor(totals_, 1);
    return row;
}

QWidget* ShotsPage::makeContent() {
    const int filterTab = tables_->addTab(new FilterPanel(workspace_), tr("Filter"));
    const auto markFilter = [this, filterTab] {
        tables_->setTabText(filterTab, workspace_.filter() == Filter() ? tr("Filter") : tr("Filter (on)"));
    };
    connect(&workspace_, &Workspace::filterChanged, this, markFilter);
    markFilter();
    raceTitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* pictures = new QSplitter(Qt::Vertical);
    pictures->addWidget(makeCard(makeColumn({map_}), 8));
    pictures->addWidget(makeCard(makeColumn({raceTitle_, race_})));
    pictures->setSizes({3500, 2500});
    auto* columns = new QSplitter;
    columns->addWidget(pictures);
    columns->addWidget(makeCard(makeColumn({tables_}), 4));
    columns->addWidget(makeCard(makeColumn({detail_})));
    columns->setSizes({5100, 4100, 4300});
    for (QSplitter* splitter : {pictures, columns}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(8);
    }
    return columns;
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
    if (shots->matches.empty() && !shots->ofLibrary)
        return showNothing(tr("No match is open"), tr("Open a match to see its shots, or choose Whole library above."));
    if (shots->matches.empty())
        return showNothing(
            tr("The library has no shots"),
            (QStringList(tr("Add a folder of matches, or open some.")) + shots->notes.mid(0, 5)).join('\n'));

    // A shot of the library stays selected while it is still shown.
    std::optional<ShotIndex> kept;
    if (selected_ && shots_->ofLibrary && shots->ofLibrary && shots->matches.size() == shots_->matches.size() &&
        selected_->match != shots->openMatch)
        kept = shots->find(selected_->match, (*shots_)[*selected_].event.id);
    shots_ = shots;
    tables_->setShots(shots);
    map_->setShots(shots, shots->all);
    select(kept || !shots->openMatch || !workspace_.currentEvent()
               ? kept
               : shots->find(*shots->openMatch, workspace_.currentEvent()->id));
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
    QString totals = shots_->ofLibrary ? tr("Shots %L1   ·   Goals %2   ·   xG %3")
                                             .arg(shots_->all.size())
                                             .arg(formatNumber(goals), formatNumber(xg.value(), 1))
                                       : matchTotals(shots_->matches.front());
    if (shots_->unfiltered == 0)
        totals = tr("No shots yet: detect events, or label some.");
    else if (shots_->all.size() < shots_->unfiltered)
        totals += "   ·   " + tr("Filtered: %L1 of %L2 shots").arg(shots_->all.size()).arg(shots_->unfiltered);
    headline_->setText(shots_->ofLibrary ? tr("Matches: %L1").arg(shots_->matches.size())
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
    raceTitle_->setText(shots_->ofLibrary ? tr("xG race: %1").arg(scoreLine(shots_->matches[match]))
                        : resultChances(shots_->matches[match])
                            ? tr("xG race, and the chances of each result from these shots")
                            : tr("xG race"));
    race_->setSelected(shot);
    map_->setSelected(shot);
    tables_->setSelected(shot);
    detail_->setShot(shots_, shot);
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
        return source_->request();
    const Event* current = workspace_.currentEvent();
    if (const auto shot = current ? shots_->find(*shots_->openMatch, current->id) : std::nullopt; shot != selected_)
        select(shot);
}

void ShotsPage::addFolder() {
    const QString folder = askFolder(this, tr("Add a folder of matches"));
    if (folder.isEmpty())
        return;
    const auto list = [folder](const Progress& progress) {
        std::vector<LibraryEntry> entries;
        for (const ListedMatch& match : listMatches({folder}, progress))
            entries.push_back({match.name, match.paths});
        return entries;
    };
    workspace_.jobs().run({.title = tr("Looking for matches"), .outlivesMatch = true}, this, list,
                          [this](const std::vector<LibraryEntry>& entries) {
                              if (entries.empty())
                                  return emit workspace_.failed(tr("That folder holds no match that Rondo can read."));
                              workspace_.library().add(entries);
                              scope_->setCurrentIndex(1);
                          });
}

void ShotsPage::exportShots() {
    const ShownShotsPtr shots = shots_;
    const QString name =
        shots->ofLibrary ? tr("Shots") : tr("%1 shots").arg(shots->matches.front().match.displayTitle());
    const QString path = askSavePath(this, tr("Export shots"), name + ".csv", tr("CSV (*.csv)"));
    if (path.isEmpty())
        return;
    workspace_.jobs().start(
        {.title = tr("Exporting shots"), .outlivesMatch = true}, this,
        [shots, path](const Progress&) { writeShotsCsv(path, shots->matches, shots->model->credit()); },
        [this, path] { emit workspace_.noticed(tr("Saved %1").arg(QDir::toNativeSeparators(path))); });
}

} // namespace rondo
