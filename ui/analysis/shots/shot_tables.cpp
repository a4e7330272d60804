#include "ui/analysis/shots/shot_tables.h"

#include "base/format.h"
#include "base/tr.h"
#include "render/palette.h"
#include "ui/common/cell_table.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace rondo {
namespace {

template <class Item>
struct ShotColumn {
    TableColumn about;
    std::function<TableCell(const Item&)> cell;
};

/// `items` lies within `shots`, which the table then keeps alive.
template <class Item>
void fillTable(CellTable& table, const ShownShotsPtr& shots, const std::vector<Item>& items,
               const std::vector<ShotColumn<Item>>& columns) {
    std::vector<TableColumn> headings;
    std::ranges::transform(columns, std::back_inserter(headings), &ShotColumn<Item>::about);
    const std::shared_ptr<const std::vector<Item>> kept(shots, &items);
    table.setCells(headings, int(items.size()), [kept, columns](int item, int column) {
        return columns[std::size_t(column)].cell((*kept)[std::size_t(item)]);
    });
}

TableCell xgCell(double xg) {
    return {formatXg(xg), xg};
}

TableCell countCell(double count) {
    return {formatNumber(count), count};
}

std::vector<ShotColumn<ShotIndex>> shotColumns(const ShownShots& shots, const Palette& palette) {
    const auto matchOf = [&shots](ShotIndex shot) -> const MatchSetup& { return shots.matches[shot.match].match; };
    const TeamColours colours = teamColours(shots.matches.front().match, palette);
    std::vector<ShotColumn<ShotIndex>> columns{
        {{Tr::tr("Time"), {}, false},
         [&shots, matchOf](ShotIndex shot) {
             const Micros clock = matchOf(shot).matchClock(shots[shot].event.at);
             return TableCell{formatDuration(clock), shots.ofSet ? double(clock) : double(shot.shot)};
         }},
        {{Tr::tr("Player"), {}, false},
         [&shots, matchOf, colours](ShotIndex shot) {
             const Event& event = shots[shot].event;
             return TableCell{.text = matchOf(shot).playerName(event.playerKey()),
                              .mark = shots.ofSet ? QColor() : colours.of(event.team)};
         }},
        {{Tr::tr("xG")}, [&shots](ShotIndex shot) { return xgCell(shots[shot].xg); }},
        {{Tr::tr("Outcome"), {}, false},
         [&shots](ShotIndex shot) { return TableCell{titleOf(shots[shot].event.outcome)}; }}};
    if (shots.ofSet) {
        columns.push_back({{Tr::tr("Team"), {}, false}, [&shots, matchOf](ShotIndex shot) {
                               return TableCell{matchOf(shot).teamName(shots[shot].event.team)};
                           }});
        columns.push_back({{Tr::tr("Match"), {}, false},
                           [matchOf](ShotIndex shot) { return TableCell{matchOf(shot).displayTitle()}; }});
    }
    return columns;
}

std::vector<ShotColumn<ShotTotals>> totalsColumns(const ShownShots& shots, bool ofPlayers) {
    using Column = ShotColumn<ShotTotals>;
    const Column player{{Tr::tr("Player"), {}, false}, [](const ShotTotals& of) { return TableCell{of.player}; }};
    const Column team{{Tr::tr("Team"), {}, false}, [](const ShotTotals& of) { return TableCell{of.team}; }};
    const Column against{{Tr::tr("xG against")}, [](const ShotTotals& of) { return xgCell(of.xgAgainst.value()); }};
    std::vector<Column> columns{
        ofPlayers ? player : team,
        {{Tr::tr("Shots")}, [](const ShotTotals& of) { return countCell(double(of.shots.size())); }},
        {{Tr::tr("Goals"), Tr::tr("Without own goals")}, [](const ShotTotals& of) { return countCell(of.goals); }},
        {{Tr::tr("xG")}, [](const ShotTotals& of) { return xgCell(of.xg.value()); }},
        ofPlayers ? team : against,
        {{Tr::tr("Goals − xG")}, [](const ShotTotals& of) { return xgCell(of.goals - of.xg.value()); }},
        {{Tr::tr("Non-penalty xG")}, [](const ShotTotals& of) { return xgCell(of.nonPenaltyXg.value()); }},
        {{Tr::tr("xG a shot")}, [](const ShotTotals& of) { return xgCell(of.xg.value() / double(of.shots.size())); }}};
    if (std::ranges::any_of(shots.teams, [](const ShotTotals& totals) { return totals.providerXg > 0; }))
        columns.push_back({{Tr::tr("Provider's xG")}, [](const ShotTotals& of) { return xgCell(of.providerXg); }});
    return columns;
}

/// `column` is one of totalsColumns(). A name has none, and nor has the xG against: those shots may not be shown.
std::vector<ShotIndex> shotsBehind(const ShownShots& shots, const ShotTotals& totals, int column) {
    enum Column : std::uint8_t { Name = 0, Goals = 2, TeamOrAgainst = 4, NonPenalty = 6 };
    std::vector<ShotIndex> behind = totals.shots;
    std::erase_if(behind, [&](ShotIndex index) {
        return column == Name || column == TeamOrAgainst || (column == Goals && !shots[index].event.isGoal()) ||
               (column == NonPenalty && shots[index].situation.isPenalty());
    });
    return behind;
}

CellTable* makeShotTable(const QString& name, const QString& toolTip) {
    constexpr int widestColumn = 175; // so that the xG shows beside a long name
    auto* table = new CellTable(name);
    table->view().setToolTip(toolTip);
    table->view().setFrameShape(QFrame::NoFrame);
    table->view().horizontalHeader()->setMaximumSectionSize(widestColumn);
    return table;
}

} // namespace

ShotTables::ShotTables()
    : shotTable_(makeShotTable(tr("Shots"), tr("Select a shot to see why it has its xG"))),
      playerTable_(makeShotTable(tr("Players"),
                                 tr("Select players to see only their shots on the map. A number plays its shots."))),
      teamTable_(makeShotTable(tr("Teams"),
                               tr("Select teams to see only their shots on the map. A number plays its shots."))) {
    setAccessibleName(tr("Shot tables"));
    shotTable_->view().setSelectionMode(QAbstractItemView::SingleSelection);
    shotTable_->view().horizontalHeader()->setStretchLastSection(true);
    for (CellTable* table : {shotTable_, playerTable_, teamTable_}) {
        addTab(table, table->view().accessibleName());
        connect(table, &CellTable::selectionChanged, this, [this, table] {
            if (filling_)
                return;
            if (table != shotTable_)
                emit choiceChanged();
            else if (const std::vector<int> items = table->selectedItems(); !items.empty())
                emit picked(shots_->all[std::size_t(items.front())]);
        });
    }
    for (CellTable* table : {playerTable_, teamTable_}) {
        connect(table, &CellTable::chosen, this, [this, table](int item, int column) {
            const ShotTotals& totals = (table == playerTable_ ? shots_->players : shots_->teams)[std::size_t(item)];
            if (const std::vector<ShotIndex> behind = shotsBehind(*shots_, totals, column); !behind.empty())
                emit watchRequested(behind);
        });
    }
    connect(this, &QTabWidget::currentChanged, this, &ShotTables::choiceChanged);
}

void ShotTables::setShots(const ShownShotsPtr& shots) {
    const QScopedValueRollback quiet(filling_, true);
    shots_ = shots;
    fillTable(*shotTable_, shots, shots->all, shotColumns(*shots, Palette::of(palette())));
    fillTable(*playerTable_, shots, shots->players, totalsColumns(*shots, true));
    fillTable(*teamTable_, shots, shots->teams, totalsColumns(*shots, false));
}

void ShotTables::setSelected(std::optional<ShotIndex> shot) {
    const QScopedValueRollback quiet(filling_, true);
    shotTable_->selectItem(shot ? int(std::ranges::find(shots_->all, *shot) - shots_->all.begin()) : -1);
}

std::vector<ShotIndex> ShotTables::chosenShots() const {
    std::vector<ShotIndex> chosen;
    for (const CellTable* table : {playerTable_, teamTable_}) {
        if (currentWidget() != table || !table->view().selectionModel()->hasSelection())
            continue;
        for (const int item : table->selectedItems())
            std::ranges::copy((table == playerTable_ ? shots_->players : shots_->teams)[std::size_t(item)].shots,
                              std::back_inserter(chosen));
        return chosen;
    }
    return shots_->all;
}

} // namespace rondo
