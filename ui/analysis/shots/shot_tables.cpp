#include "ui/analysis/shots/shot_tables.h"

#include "base/tr.h"
#include "match/names.h"
#include "render/palette.h"
#include "ui/common/icons.h"
#include "ui/common/tables.h"
#include "ui/common/text_table_model.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace rondo {
namespace {

struct ShotColumn {
    QString title;
    std::function<QString(std::size_t item)> text;
    std::function<double(std::size_t item)> number; ///< to sort by; empty for a column that sorts by its text
    bool wide = false;
    std::function<QIcon(std::size_t item)> mark; ///< before the text; may be empty
};

class MarkedTableModel : public TextTableModel {
public:
    using TextTableModel::TextTableModel;

    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DecorationRole && index.isValid() ? markAt(index) : TextTableModel::data(index, role);
    }

    std::function<QVariant(const QModelIndex&)> markAt;
};

ShotColumn numberColumn(const QString& title, int decimals, const std::function<double(std::size_t)>& number) {
    return {title,
            [=](std::size_t item) {
                return std::isnan(number(item)) ? QString() : QLocale().toString(number(item), 'f', decimals);
            },
            number};
}

std::vector<ShotColumn> shotColumns(const ShownShotsPtr& shots, const Palette& palette) {
    const auto shotOf = [shots](std::size_t item) -> const Shot& { return (*shots)[shots->all[item]]; };
    const auto matchOf = [shots](std::size_t item) -> const MatchSetup& {
        return shots->matches[shots->all[item].match].match;
    };
    std::vector<ShotColumn> columns{
        {Tr::tr("Time"),
         [=](std::size_t item) { return formatDuration(matchOf(item).matchClock(shotOf(item).event.at)); },
         [](std::size_t item) { return double(item); }},
        {Tr::tr("Player"),
         [=](std::size_t item) { return matchOf(item).playerName(shotOf(item).event.playerKey()); },
         {},
         true},
        numberColumn(Tr::tr("xG"), 2, [=](std::size_t item) { return shotOf(item).xg; }),
        {Tr::tr("Outcome"), [=](std::size_t item) { return titleOf(shotOf(item).event.outcome); }}};
    if (shots->ofLibrary) {
        columns.push_back(
            {Tr::tr("Team"), [=](std::size_t item) { return matchOf(item).teamName(shotOf(item).event.team); }});
        columns.push_back({Tr::tr("Match"), [=](std::size_t item) { return matchOf(item).displayTitle(); }});
    } else {
        columns[1].mark = [=](std::size_t item) {
            return swatch(teamColours(matchOf(item), palette).of(shotOf(item).event.team));
        };
    }
    return columns;
}

std::vector<ShotColumn> totalsColumns(const ShownShotsPtr& shots, bool ofPlayers) {
    const auto of = [shots, ofPlayers](std::size_t item) -> const ShotTotals& {
        return (ofPlayers ? shots->players : shots->teams)[item];
    };
    const ShotColumn team{Tr::tr("Team"), [=](std::size_t item) { return of(item).team; }, {}, !ofPlayers};
    std::vector<ShotColumn> columns{
        ofPlayers ? ShotColumn{Tr::tr("Player"), [=](std::size_t item) { return of(item).player; }, {}, true} : team,
        numberColumn(Tr::tr("Shots"), 0, [=](std::size_t item) { return double(of(item).shots.size()); }),
        numberColumn(Tr::tr("Goals"), 0, [=](std::size_t item) { return of(item).goals; }),
        numberColumn(Tr::tr("xG"), 2, [=](std::size_t item) { return of(item).xg; }),
        ofPlayers ? team : numberColumn(Tr::tr("xG against"), 2, [=](std::size_t item) { return of(item).xgAgainst; }),
        numberColumn(Tr::tr("Goals − xG"), 2, [=](std::size_t item) { return of(item).goals - of(item).xg; }),
        numberColumn(Tr::tr("Non-penalty xG"), 2, [=](std::size_t item) { return of(item).nonPenaltyXg; }),
        numberColumn(Tr::tr("xG a shot"), 2,
                     [=](std::size_t item) { return of(item).xg / double(of(item).shots.size()); })};
    if (std::ranges::any_of(shots->teams, [](const ShotTotals& totals) { return totals.providerXg > 0; }))
        columns.push_back(
            numberColumn(Tr::tr("Provider's xG"), 2, [=](std::size_t item) { return of(item).providerXg; }));
    return columns;
}

} // namespace

/// Items in the order of the sorted column.
class ShotTables::Table : public QObject {
public:
    Table(ShotTables* parent, const QString& name, const QString& toolTip, int sortColumn, Qt::SortOrder order)
        : QObject(parent), view(described(makeTable(name), name, toolTip)), model_(new MarkedTableModel(this)) {
        model_->markAt = [this](const QModelIndex& index) {
            const auto& mark = columns_[std::size_t(index.column())].mark;
            return mark ? QVariant(mark(order_[std::size_t(index.row())])) : QVariant();
        };
        view->setModel(model_);
        view->setFrameShape(QFrame::NoFrame);
        view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        QHeaderView* header = view->horizontalHeader();
        header->setResizeContentsPrecision(40);
        header->setStretchLastSection(true);
        header->setSectionsClickable(true);
        header->setSortIndicatorShown(true);
        header->setSortIndicator(sortColumn, order);
        connect(header, &QHeaderView::sortIndicatorChanged, this, [this, parent] {
            const std::vector<std::size_t> kept = selectedItems();
            const QScopedValueRollback quiet(parent->filling_, true);
            fill(columns_, order_.size());
            select(kept);
        });
    }

    void fill(std::vector<ShotColumn> columns, std::size_t count) {
        columns_ = std::move(columns);
        order_.resize(count);
        std::iota(order_.begin(), order_.end(), 0);
        sort();
        QStringList titles;
        for (const ShotColumn& column : columns_)
            titles << column.title;
        model_->reset(titles, int(count), [this](int row, int column) {
            return columns_[std::size_t(column)].text(order_[std::size_t(row)]);
        });
        for (int column = 0; column < titles.size(); ++column) {
            view->resizeColumnToContents(column);
            view->setColumnWidth(column,
                                 std::min(view->columnWidth(column), columns_[std::size_t(column)].wide ? 175 : 200));
        }
    }

    std::vector<std::size_t> selectedItems() const {
        std::vector<std::size_t> items;
        for (const QItemSelectionRange& range : view->selectionModel()->selection())
            items.insert(items.end(), order_.begin() + range.top(), order_.begin() + range.bottom() + 1);
        return items;
    }

    void select(const std::vector<std::size_t>& items) {
        const std::set wanted(items.begin(), items.end());
        QItemSelection rows;
        for (int row = 0; row < std::ssize(order_); ++row)
            if (wanted.contains(order_[std::size_t(row)]))
                rows.select(model_->index(row, 0), model_->index(row, model_->columnCount() - 1));
        view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
        if (!rows.isEmpty())
            view->selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
    }

    QTableView* view;

private:
    void sort() {
        const QHeaderView* header = view->horizontalHeader();
        const ShotColumn& column = columns_[std::min(std::size_t(header->sortIndicatorSection()), columns_.size() - 1)];
        std::vector<std::pair<double, QString>> keys;
        for (const std::size_t item : order_) {
            const double number = column.number ? column.number(item) : 0;
            keys.emplace_back(std::isnan(number) ? -INFINITY : number,
                              column.number ? QString() : column.text(item).toCaseFolded());
        }
        const bool rising = header->sortIndicatorOrder() == Qt::AscendingOrder;
        std::ranges::stable_sort(
            order_, [&](std::size_t a, std::size_t b) { return rising ? keys[a] < keys[b] : keys[b] < keys[a]; });
    }

    MarkedTableModel* model_;
    std::vector<ShotColumn> columns_;
    std::vector<std::size_t> order_;
};

ShotTables::ShotTables()
    : shotTable_(new Table(this, tr("Shots"), tr("Select a shot to see why it has its xG"), 0, Qt::AscendingOrder)),
      playerTable_(new Table(this, tr("Players"), tr("Select players to see only their shots on the map"), 3,
                             Qt::DescendingOrder)),
      teamTable_(
          new Table(this, tr("Teams"), tr("Select teams to see only their shots on the map"), 3, Qt::DescendingOrder)) {
    setAccessibleName(tr("Shot tables"));
    shotTable_->view->setSelectionMode(QAbstractItemView::SingleSelection);
    for (const Table* table : {shotTable_, playerTable_, teamTable_}) {
        addTab(table->view, table->view->accessibleName());
        connect(table->view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, table] {
            if (filling_)
                return;
            if (table != shotTable_)
                emit choiceChanged();
            else if (const std::vector<std::size_t> items = table->selectedItems(); !items.empty())
                emit picked(shots_->all[items.front()]);
        });
    }
    connect(this, &QTabWidget::currentChanged, this, &ShotTables::choiceChanged);
}

void ShotTables::setShots(const ShownShotsPtr& shots) {
    const QScopedValueRollback quiet(filling_, true);
    shots_ = shots;
    shotTable_->fill(shotColumns(shots, Palette::of(palette())), shots->all.size());
    playerTable_->fill(totalsColumns(shots, true), shots->players.size());
    teamTable_->fill(totalsColumns(shots, false), shots->teams.size());
}

void ShotTables::setSelected(std::optional<ShotIndex> shot) {
    const QScopedValueRollback quiet(filling_, true);
    shotTable_->select(shot ? std::vector{std::size_t(std::ranges::find(shots_->all, *shot) - shots_->all.begin())}
                            : std::vector<std::size_t>());
}

std::vector<ShotIndex> ShotTables::chosenShots() const {
    std::vector<ShotIndex> chosen;
    for (const Table* table : {playerTable_, teamTable_}) {
        if (currentWidget() != table->view || !table->view->selectionModel()->hasSelection())
            continue;
        for (const std::size_t item : table->selectedItems())
            std::ranges::copy((table == playerTable_ ? shots_->players : shots_->teams)[item].shots,
                              std::back_inserter(chosen));
        return chosen;
    }
    return shots_->all;
}

} // namespace rondo
