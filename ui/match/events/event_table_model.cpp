#include "ui/match/events/event_table_model.h"

#include "edit/event_edits.h"
#include "match/player_names.h"
#include "render/palette.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/match/events/field_box.h"

#include <QGuiApplication>
#include <QHash>

namespace rondo {
namespace {

using SortKey = std::pair<int, QString>;

/// Equal for events that show the same in `field`, and quicker to make than what they show.
SortKey sortKeyOf(const Event& event, EventField field) {
    switch (field) {
    case EventField::Kind: return {int(event.type), event.goesByCode() ? event.code : QString()};
    case EventField::Player: return {int(event.team), event.player};
    case EventField::Outcome: return {int(event.outcome), {}};
    case EventField::Receiver: return {int(event.team), event.receiver};
    case EventField::SetPiece: return {int(event.setPiece), {}};
    case EventField::Source: return {event.confirmed() ? 2000 : qRound(1000 * event.confidence.value_or(1)), {}};
    case EventField::Note: return {0, event.note};
    default: break;
    }
    QString labels;
    for (const Label& label : event.labels)
        labels += label.text + '\n';
    return {int(event.cross), labels};
}

} // namespace

EventTableModel::EventTableModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace) {}

void EventTableModel::reload(const TeamColours& colours) {
    beginResetModel();
    MatchPtr outdated = std::exchange(match_, workspace_.snapshot());
    rows_ = workspace_.visibleEvents();
    swatches_ = {swatch(colours.home), swatch(colours.away), QIcon()};
    sortRows();
    endResetModel();
    // The list is the last to hold the match as it was, and freeing 50,000 events takes a quarter of a frame.
    constexpr std::size_t manyEvents = 10'000;
    if (outdated && outdated->events.size() >= manyEvents)
        freeing_ = std::async(std::launch::async, [match = std::move(outdated)]() mutable { match.reset(); });
}

QVariant EventTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Event& event = *rows_[std::size_t(index.row())];
    const auto field = EventField(index.column());
    if (role == Qt::DisplayRole && field == EventField::Time && isBeforeKickOff(*match_, event.at))
        return tr("Before", "the kick-off");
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
    const auto field = EventField(index.column());
    const bool isEditable = index.isValid() && field != EventField::Source && field != EventField::Descriptors &&
                            rows_[std::size_t(index.row())]->source != Source::Measured;
    return isEditable ? readOnly | Qt::ItemIsEditable : readOnly;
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
    std::ranges::stable_sort(rows_, {}, &Event::at);
    sortRows();
    endResetModel();
}

/// The rows come in order of time. They are gathered by what they show, so that only the few groups need sorting.
void EventTableModel::sortRows() {
    if (sortField_ != EventField::Time) {
        QHash<SortKey, EventList> gathered;
        for (const Event* event : rows_)
            gathered[sortKeyOf(*event, sortField_)].push_back(event);
        std::vector<std::tuple<int, PlayerKey, QString, const EventList*>> groups;
        for (auto group = gathered.cbegin(); group != gathered.cend(); ++group) {
            const auto& [number, text] = group.key();
            if (sortField_ == EventField::Player || sortField_ == EventField::Receiver)
                groups.emplace_back(0, PlayerKey{Team(number), text}, QString(), &*group);
            else if (sortField_ == EventField::Source)
                groups.emplace_back(number, PlayerKey(), QString(), &*group);
            else
                groups.emplace_back(0, PlayerKey(),
                                    fieldText(*match_, *group->front(), sortField_).toCaseFolded() + '\n' + text +
                                        QString::number(number),
                                    &*group);
        }
        std::sort(groups.begin(), groups.end());
        rows_.clear();
        for (const auto& group : groups)
            rows_.insert(rows_.end(), std::get<3>(group)->begin(), std::get<3>(group)->end());
    }
    if (sortOrder_ == Qt::DescendingOrder)
        std::ranges::reverse(rows_);
}

} // namespace rondo
