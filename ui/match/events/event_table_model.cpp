#include "ui/match/events/event_table_model.h"

#include "edit/event_edits.h"
#include "match/player_names.h"
#include "render/palette.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/match/events/field_box.h"

#include <QGuiApplication>

namespace rondo {

EventTableModel::EventTableModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace) {}

void EventTableModel::reload(const TeamColours& colours) {
    beginResetModel();
    match_ = workspace_.snapshot();
    rows_ = workspace_.visibleEvents();
    swatches_ = {swatch(colours.home), swatch(colours.away), QIcon()};
    sortRows();
    endResetModel();
}

QVariant EventTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Event& event = *rows_[std::size_t(index.row())];
    const auto field = EventField(index.column());
    if (role == Qt::EditRole && field == EventField::Note)
        return event.note;
    if (role == Qt::DisplayRole && field == EventField::Player && !event.player.isEmpty())
        return shortPlayerName(*match_, event.playerKey());
    if (role == Qt::DisplayRole && field == EventField::Receiver && !event.receiver.isEmpty())
        return shortPlayerName(*match_, {event.team, event.receiver});
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return fieldText(*match_, event, field);
    if (role == Qt::DecorationRole && field == EventField::Player && event.team != Team::None)
        return swatches_[std::size_t(event.team)];
    if (role == Qt::ForegroundRole && fadesUnconfirmed_ && !event.confirmed())
        return QGuiApplication::palette().placeholderText();
    if (role == Qt::ToolTipRole)
        return plainToolTip(eventSummary(*match_, event));
    return {};
}

QVariant EventTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? fieldTitle(EventField(section)) : QVariant();
}

Qt::ItemFlags EventTableModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags readOnly = QAbstractTableModel::flags(index);
    return index.isValid() && EventField(index.column()) != EventField::Source ? readOnly | Qt::ItemIsEditable
                                                                               : readOnly;
}

bool EventTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole || value == data(index, role))
        return false;
    const Event& event = *rows_[std::size_t(index.row())];
    if (EventField(index.column()) == EventField::Note) {
        correctSelection(workspace_, [&](Event& edited) { edited.note = value.toString(); });
        return true;
    }
    const std::optional<Moment> moment = parseClock(*match_, event.at.period, value.toString());
    const Period* period = match_->findPeriod(event.at.period);
    if (!moment || !period || !period->span.contains(*moment)) {
        emit workspace_.noticed(
            tr("Type a time within the event's period, such as %1").arg(data(index, role).toString()));
        return false;
    }
    workspace_.edit(tr("Retime event"),
                    [&](Match& match) { shiftEvents(match, {event.id}, moment->time - event.at.time); });
    return true;
}

void EventTableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortField_ = EventField(std::max(column, 0));
    sortOrder_ = order;
    sortRows();
    endResetModel();
}

void EventTableModel::sortRows() {
    struct Row {
        double rank = 0;
        PlayerKey player;
        QString text;
        const Event* event = nullptr; ///< addresses rise with time
    };
    std::vector<Row> keyed;
    for (const Event* event : rows_) {
        Row& row = keyed.emplace_back();
        row.event = event;
        if (sortField_ == EventField::Player)
            row.player = event->playerKey();
        else if (sortField_ == EventField::Receiver)
            row.player = {event->team, event->receiver};
        else if (sortField_ == EventField::Source)
            row.rank = event->confirmed() ? 2 : event->confidence.value_or(1);
        else if (sortField_ != EventField::Time)
            row.text = fieldText(*match_, *event, sortField_).toCaseFolded();
    }
    std::ranges::sort(keyed, [](const Row& a, const Row& b) {
        if (a.player != b.player)
            return a.player < b.player;
        return a.text != b.text ? a.text < b.text : std::tie(a.rank, a.event) < std::tie(b.rank, b.event);
    });
    std::ranges::transform(keyed, rows_.begin(), &Row::event);
    if (sortOrder_ == Qt::DescendingOrder)
        std::ranges::reverse(rows_);
}

} // namespace rondo
