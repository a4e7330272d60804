#include "io/write/events_csv.h"

#include "base/files.h"
#include "io/text/csv_cell.h"
#include "io/text/event_fields.h"
#include "match/names.h"

namespace rondo {
namespace {

/// The first columns, up to "source", are there even where they are empty.
constexpr qsizetype fixedColumns = 15;

template <class Value>
QByteArray cellOf(const EventField& field, const Value& value) {
    if constexpr (std::is_same_v<Value, int>)
        return QByteArray::number(value);
    else if constexpr (std::is_same_v<Value, Micros>)
        return secondsCell(value);
    else if constexpr (std::is_same_v<Value, double>)
        return numberCell(value, field.decimals);
    else if constexpr (std::is_same_v<Value, bool>)
        return value ? "true" : "false";
    else if constexpr (std::is_enum_v<Value>)
        return keyOf(value).toLatin1();
    else if constexpr (std::is_same_v<Value, std::optional<SetPiece>>)
        return (*value == SetPiece::None ? openPlayKey : keyOf(*value)).toLatin1();
    else if constexpr (requires { value.has_value(); })
        return cellOf(field, *value);
    else if constexpr (std::is_same_v<Value, std::vector<Label>>)
        return textCell(joinLabels(value));
    else
        return textCell(value);
}

/// The event's fields, then the names that its team and number stand for, then the shot's fields.
void forEachColumn(const Event& event, const MatchSetup& match, const auto& visit) {
    static const ShotDetails noShot;
    const Player* player = match.findPlayer(event.playerKey());
    forEachEventField(event, visit);
    visit(EventField{"team_name"}, event.team == Team::None ? QString() : match.teams[std::size_t(event.team)].name,
          QString());
    visit(EventField{"player_name"}, player ? player->name : QString(), QString());
    forEachShotField(event.shot ? *event.shot : noShot, visit);
}

QByteArrayList columnKeys(const MatchSetup& match) {
    QByteArrayList keys;
    forEachColumn({}, match, [&](const EventField& field, const auto&, const auto&) { keys << field.key; });
    return keys;
}

QByteArrayList cellsOf(const Event& event, const MatchSetup& match) {
    QByteArrayList cells;
    forEachColumn(event, match, [&](const EventField& field, const auto& value, const auto& byDefault) {
        cells << (isLeftOut(field, value, byDefault) ? QByteArray() : cellOf(field, value));
    });
    return cells;
}

} // namespace

QByteArray eventsCsv(const MatchSetup& match, const EventList& events, Filtered filtered) {
    std::vector<QByteArrayList> rows{columnKeys(match)};
    for (const Event* event : events)
        rows.push_back(cellsOf(*event, match));

    std::vector<qsizetype> columns;
    for (qsizetype column = 0; column < rows.front().size(); ++column) {
        const auto filled = [&](const QByteArrayList& row) { return !row[column].isEmpty(); };
        if (column < fixedColumns || std::any_of(rows.begin() + 1, rows.end(), filled))
            columns.push_back(column);
    }
    if (filtered == Filtered::Yes) {
        columns.push_back(rows.front().size());
        for (QByteArrayList& row : rows)
            row << (&row == rows.data() ? filteredColumn : "true");
    }
    QByteArray csv;
    for (const QByteArrayList& row : rows)
        for (const qsizetype column : columns)
            csv.append(row[column]).append(column == columns.back() ? '\n' : ',');
    return csv;
}

void writeEventsCsv(const QString& path, const MatchSetup& match, const std::vector<Event>& events) {
    writeFile(path, eventsCsv(match, pointersTo(events)));
}

} // namespace rondo
