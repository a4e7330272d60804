#include "ui/match/events/event_list_pane.h"

#include "match/names.h"
#include "match/player_names.h"
#include "match/span_time.h"
#include "render/palette.h"
#include "ui/common/empty_state.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/scroll_bars.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"
#include "ui/match/events/cell_delegate.h"
#include "ui/match/events/event_fields.h"
#include "ui/match/timeline/timeline_menus.h"

#include <QHeaderView>
#include <QMenu>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStackedWidget>

#include <unordered_set>

namespace rondo {
namespace {

/// What the columns of the first view need to cut no name short. It reads the layout and roster, not the events.
std::map<EventField, int> fullWidths(const MatchSetup& match, const QFontMetrics& metrics) {
    constexpr int padding = 13;
    constexpr int swatchWidth = 19;
    std::map<EventField, int> widths;
    const auto fit = [&](EventField field, const QString& text, int more = 0) {
        widths[field] = std::max(widths[field], metrics.horizontalAdvance(text) + padding + more);
    };
    for (const auto& named : allNamed<EventType>())
        fit(EventField::Kind, titleOf(named.value));
    for (const Code& code : match.codes.codes)
        fit(EventField::Kind, codeTitle(code.name));
    for (const auto& named : allNamed<Outcome>())
        fit(EventField::Outcome, titleOf(named.value));
    for (const Team team : {Team::Home, Team::Away})
        fit(EventField::Player, match.teamName(team), swatchWidth);
    for (const Player& player : match.roster)
        fit(EventField::Player, shortPlayerName(match, player.key), swatchWidth);
    return widths;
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
    constexpr std::array widths{68, 88, 96, 82, 150, 120, 110, 110, 180};
    for (int column = 0; column < eventFieldCount; ++column)
        table_->setColumnWidth(column, widths[column]);
    table_->setItemDelegate(new CellDelegate(workspace, this));
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    reserveScrollBar(*table_, Qt::Vertical);

    stack_->addWidget(table_);
    stack_->addWidget(empty_);
    count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* footer = makeRow({count_, showAll_, playAll_});
    footer->setStretch(0, 1);
    setLayout(makeColumn({stack_, footer}));

    auto* refresh = new LazyRefresh(this, [this] { reload(); });
    connect(&workspace, &Workspace::visibleEventsChanged, refresh, &LazyRefresh::request);
    workspace.onChange(MatchPart::Codes | MatchPart::Teams, this, &EventListPane::fitColumns);
    connect(&workspace, &Workspace::selectionChanged, this, &EventListPane::showSelection);
    connect(model_, &QAbstractItemModel::modelReset, this, &EventListPane::showSelection);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EventListPane::takeSelection);
    connect(table_, &QWidget::customContextMenuRequested, this, &EventListPane::showMenu);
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
    if (model_->rowCount() == 0)
        findChild<LazyRefresh*>({}, Qt::FindDirectChildrenOnly)->request(); // the advice differs
}

void EventListPane::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

/// The first view ends with a whole column. Names come first, and where they do not all fit the longest give way.
/// What is left goes to the next column if that is enough to read it, and else to the last.
void EventListPane::fitColumns() {
    constexpr int narrowest = 72;
    constexpr int leastForDescriptors = 96;
    std::map<EventField, int> widths = fullWidths(workspace_.match(), table_->fontMetrics());
    int& kind = widths[EventField::Kind];
    int& player = widths[EventField::Player];
    const int outcome = widths[EventField::Outcome];
    const int room =
        width() - table_->verticalScrollBar()->sizeHint().width() - table_->columnWidth(int(EventField::Time));
    while (kind + player + outcome > room && std::max(kind, player) > narrowest)
        --(kind > player ? kind : player);
    const int left = room - kind - player;
    const bool descriptorsLead =
        table_->horizontalHeader()->visualIndex(int(EventField::Descriptors)) == int(EventField::Outcome);
    const bool hasRoomForBoth = left - outcome >= leastForDescriptors;
    widths[EventField::Descriptors] = hasRoomForBoth ? left - outcome : descriptorsLead ? left : 160;
    widths[EventField::Outcome] = hasRoomForBoth || descriptorsLead ? outcome : std::max(outcome, left);
    widths[EventField::Receiver] = std::max(player, 90);
    for (const auto& [field, pixels] : widths)
        table_->setColumnWidth(int(field), pixels);
}

/// The club's own codes have descriptors and no outcome, so a list of them shows the descriptors first.
void EventListPane::orderColumns() {
    const EventList& events = model_->rows();
    const bool descriptorsLead =
        std::ranges::all_of(events, [](const Event* event) { return event->outcome == Outcome::Unknown; }) &&
        std::ranges::any_of(events, [](const Event* event) { return !event->labels.empty(); });
    QHeaderView* header = table_->horizontalHeader();
    if (descriptorsLead != (header->visualIndex(int(EventField::Descriptors)) == int(EventField::Outcome))) {
        header->swapSections(int(EventField::Outcome), int(EventField::Descriptors));
        fitColumns();
    }
}

void EventListPane::showMenu(QPoint point) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillEventMenu(*menu, workspace_);
    menu->addSeparator();
    menu->addActions(table_->actions());
    menu->popup(table_->viewport()->mapToGlobal(point));
}

void EventListPane::reload() {
    const Match& match = workspace_.match();
    const int column = table_->currentIndex().column();
    model_->reload(teamColours(match, Palette::of(palette())));
    orderColumns();
    const QModelIndex current = table_->currentIndex();
    table_->selectionModel()->setCurrentIndex(current.siblingAtColumn(std::max(column, 0)),
                                              QItemSelectionModel::NoUpdate);

    const bool filtered = workspace_.filter() != Filter();
    const int shown = model_->rowCount();
    const std::optional<SpanTime> time = workspace_.filter().codes.empty()
                                             ? std::nullopt
                                             : SpanTimes(workspace_.match(), workspace_.filter()).of(model_->rows());
    count_->setText(tr("%Ln event(s)", nullptr, shown) + (time ? QStringLiteral(" · ") + formatSpanTime(*time) : ""));
    count_->setToolTip(count_->text());
    showAll_->setVisible(filtered);
    playAll_->setEnabled(shown > 0);
    detect_->setVisible(!filtered && match.tracking);
    if (filtered)
        empty_->setText(tr("Nothing matches the filter"), tr("Widen the filter, or show all events."));
    else
        empty_->setText(tr("No events yet"), match.tracking ? tr("Let Rondo detect them, or label them yourself.")
                                             : labelling_   ? tr("Click a code above, or press its key.")
                                                            : tr("Label them with the code window on the Label page."));
    stack_->setCurrentIndex(shown == 0);
}

void EventListPane::showSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    std::vector<EventId> ids = workspace_.selection();
    std::ranges::sort(ids);
    const int column = std::max(table_->currentIndex().column(), 0);
    const int scrolledRight = table_->horizontalScrollBar()->value();
    const EventList& events = model_->rows();
    std::vector<int> rows;
    QModelIndex current;
    for (std::size_t row = 0; row < events.size() && rows.size() < ids.size(); ++row) {
        const EventId id = events[row]->id;
        if (id < ids.front() || id > ids.back() || !std::ranges::binary_search(ids, id))
            continue;
        rows.push_back(int(row));
        if (id == workspace_.selection().back())
            current = model_->index(int(row), column);
    }
    QItemSelection selection;
    for (std::size_t first = 0, last = 0; last < rows.size(); ++last) {
        if (last + 1 == rows.size() || rows[last + 1] > rows[last] + 1) {
            selection.select(model_->index(rows[first], 0), model_->index(rows[last], eventFieldCount - 1));
            first = last + 1;
        }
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
