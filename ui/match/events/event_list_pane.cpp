#include "ui/match/events/event_list_pane.h"

#include "match/names.h"
#include "render/palette.h"
#include "ui/common/empty_state.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"
#include "ui/match/events/cell_delegate.h"
#include "ui/match/events/event_fields.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStackedWidget>

#include <unordered_set>

namespace rondo {
namespace {

/// Other languages have longer words. The players' column gives up some of the room.
void widenFor(QTableView& table, EventField field, const QStringList& texts) {
    constexpr int padding = 14;
    constexpr int player = int(EventField::Player);
    for (const QString& text : texts) {
        const int lack = table.fontMetrics().horizontalAdvance(text) + padding - table.columnWidth(int(field));
        if (lack > 0) {
            table.setColumnWidth(int(field), table.columnWidth(int(field)) + lack);
            table.setColumnWidth(player, std::max(80, table.columnWidth(player) - lack));
        }
    }
}

} // namespace

EventListPane::EventListPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), model_(new EventTableModel(workspace, this)),
      table_(makeTable(tr("Events"))), empty_(new EmptyState("tag", {}, {})), stack_(new QStackedWidget),
      detect_(empty_->addButton(tr("Detect events"), tr("Find passes, shots and more in the tracking data"))),
      count_(makeLabel({}, TextRole::Muted)), showAll_(makeButton(tr("Show all"), tr("Clear the filter"))),
      playAll_(makeButton(tr("Play all"), tr("Play the selected events, or all that are listed, one after another"),
                          "play")) {
    table_->setModel(model_);
    table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setIconSize({14, 14});
    table_->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setSortingEnabled(true);
    constexpr std::array widths{66, 88, 96, 82, 104, 80, 110, 180};
    for (int column = 0; column < eventFieldCount; ++column)
        table_->setColumnWidth(column, widths[column]);
    widenFor(*table_, EventField::Kind, {titleOf(EventType::Reception), titleOf(EventType::Recovery)});
    widenFor(*table_, EventField::Outcome, {titleOf(Outcome::Complete), titleOf(Outcome::OffTarget)});
    table_->setItemDelegate(new CellDelegate(workspace, this));

    stack_->addWidget(table_);
    stack_->addWidget(empty_);
    count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* footer = makeRow({count_, showAll_, playAll_});
    footer->setStretch(0, 1);
    setLayout(makeColumn({stack_, footer}));

    auto* refresh = new LazyRefresh(this, [this] { reload(); });
    connect(&workspace, &Workspace::visibleEventsChanged, refresh, &LazyRefresh::request);
    connect(&workspace, &Workspace::selectionChanged, this, &EventListPane::showSelection);
    connect(model_, &QAbstractItemModel::modelReset, this, &EventListPane::showSelection);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EventListPane::takeSelection);
    connect(table_, &QTableView::clicked, this, &EventListPane::goTo);
    connect(table_, &QTableView::activated, this, &EventListPane::goTo);
    connect(detect_, &QPushButton::clicked, this, &EventListPane::detectRequested);
    connect(showAll_, &QPushButton::clicked, this, [this] { workspace_.setFilter({}); });
    connect(playAll_, &QPushButton::clicked, this, [this] {
        EventList events = model_->rows();
        const std::unordered_set<EventId> selected(workspace_.selection().begin(), workspace_.selection().end());
        if (selected.size() > 1)
            std::erase_if(events, [&](const Event* event) { return !selected.contains(event->id); });
        workspace_.playEvents(events);
    });
}

void EventListPane::setLabelling(bool labelling) {
    labelling_ = labelling;
    model_->setFadesUnconfirmed(labelling);
    table_->viewport()->update();
}

void EventListPane::reload() {
    const Match& match = workspace_.match();
    const int column = table_->currentIndex().column();
    model_->reload(teamColours(match, Palette::of(palette())));
    const QModelIndex current = table_->currentIndex();
    table_->selectionModel()->setCurrentIndex(current.siblingAtColumn(std::max(column, 0)),
                                              QItemSelectionModel::NoUpdate);

    const bool filtered = workspace_.filter() != Filter();
    const int shown = model_->rowCount();
    count_->setText(tr("%Ln event(s)", nullptr, shown));
    showAll_->setVisible(filtered);
    playAll_->setEnabled(shown > 0);
    detect_->setVisible(!filtered && match.tracking);
    if (filtered)
        empty_->setText(tr("Nothing matches the filter"), tr("Widen the filter, or show all events."));
    else
        empty_->setText(tr("No events yet"), match.tracking ? tr("Let Rondo detect them, or label them yourself.")
                                                            : tr("Label them with the code pad on the Label page."));
    stack_->setCurrentIndex(shown == 0);
}

void EventListPane::showSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    const std::unordered_set<EventId> selected(workspace_.selection().begin(), workspace_.selection().end());
    const auto isSelected = [&](int row) {
        return row < model_->rowCount() && selected.contains(model_->rows()[std::size_t(row)]->id);
    };
    const int column = std::max(table_->currentIndex().column(), 0);
    const int scrolledRight = table_->horizontalScrollBar()->value();
    QItemSelection selection;
    QModelIndex current;
    for (int row = 0, first = 0; row < model_->rowCount(); ++row) {
        if (!isSelected(row)) {
            first = row + 1;
            continue;
        }
        if (!isSelected(row + 1))
            selection.select(model_->index(first, 0), model_->index(row, eventFieldCount - 1));
        if (model_->rows()[std::size_t(row)]->id == workspace_.selection().back())
            current = model_->index(row, column);
    }
    table_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    table_->selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    table_->horizontalScrollBar()->setValue(scrolledRight);
}

void EventListPane::takeSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    std::vector<EventId> ids;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.push_back(model_->rows()[std::size_t(row)]->id);
    if (const QModelIndex current = table_->currentIndex(); current.isValid())
        std::stable_partition(ids.begin(), ids.end(),
                              [&](EventId id) { return id != model_->rows()[std::size_t(current.row())]->id; });
    workspace_.select(std::move(ids));
}

void EventListPane::goTo(const QModelIndex& index) {
    if (workspace_.selection().size() != 1)
        return;
    const Event* event = model_->rows()[std::size_t(index.row())];
    if (!labelling_)
        return workspace_.playEvents({event});
    workspace_.playhead().pause();
    workspace_.playhead().seek(event->at);
}

} // namespace rondo
