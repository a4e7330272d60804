#include "io/write/events_csv.h"

#include "base/files.h"
#include "io/text/csv_cell.h"
#include "match/names.h"

namespace rondo {
namespace {

constexpr qsizetype fixedColumns = 15;
constexpr const char* eventColumns =
    "period,time,type,team,player,set_piece,x,y,end_time,end_x,end_y,receiver,outcome,confidence,source,"
    "cross,code,labels,note,review,provider_id,original_time,team_name,player_name,"
    "body_part,technique,play_pattern,position,aerial_won,first_time,one_on_one,under_pressure,provider_xg";

QByteArray flagCell(std::optional<bool> flag) {
    return !flag ? "" : *flag ? "true" : "false";
}

QByteArrayList cellsOf(const Event& event, const MatchSetup& match) {
    static const ShotDetails noShot;
    const ShotDetails& shot = event.shot ? *event.shot : noShot;
    const Player* player = match.findPlayer(event.playerKey());
    return {QByteArray::number(event.at.period),
            secondsCell(event.at.time),
            keyOf(event.type).toLatin1(),
            keyOf(event.team).toLatin1(),
            textCell(event.player),
            keyOf(event.setPiece).toLatin1(),
            numberCell(event.place.x, 3),
            numberCell(event.place.y, 3),
            secondsCell(event.endTime),
            numberCell(event.endPlace.x, 3),
            numberCell(event.endPlace.y, 3),
            textCell(event.receiver),
            keyOf(event.outcome).toLatin1(),
            numberCell(event.confidence, 4),
            keyOf(event.source).toLatin1(),
            event.cross ? "true" : "",
            textCell(event.code),
            textCell(joinLabels(event.labels)),
            textCell(event.note),
            event.review == Review::Pending ? "" : keyOf(event.review).toLatin1(),
            textCell(event.providerId),
            secondsCell(event.originalTime),
            event.team == Team::None ? "" : textCell(match.teams[std::size_t(event.team)].name),
            player ? textCell(player->name) : "",
            textCell(shot.bodyPart),
            textCell(shot.technique),
            textCell(shot.playPattern),
            textCell(shot.position),
            flagCell(shot.aerialWon),
            flagCell(shot.firstTime),
            flagCell(shot.oneOnOne),
            flagCell(shot.underPressure),
            numberCell(shot.providerXg, 8)};
}

} // namespace

QByteArray eventsCsv(const MatchSetup& match, const EventList& events) {
    std::vector<QByteArrayList> rows{QByteArray(eventColumns).split(',')};
    for (const Event* event : events)
        rows.push_back(cellsOf(*event, match));

    std::vector<qsizetype> columns;
    for (qsizetype column = 0; column < rows.front().size(); ++column) {
        const auto filled = [&](const QByteArrayList& row) { return !row[column].isEmpty(); };
        if (column < fixedColumns || std::any_of(rows.begin() + 1, rows.end(), filled))
            columns.push_back(column);
    }
    QByteArray csv;
    for (const QByteArrayList& row : rows)
        for (const qsizetype column : columns)
            csv.append(row[column]).append(column == columns.back() ? '\n' : ',');
    return csv;
}

void writeEventsCsv(const QString& path, const MatchSetup& match, const EventList& events) {
    writeFile(path, eventsCsv(match, events));
}

void writeEventsCsv(const QString& path, const MatchSetup& match, const std::vector<Event>& events) {
    writeEventsCsv(path, match, pointersTo(events));
}

EventList pointersTo(const std::vector<Event>& events) {
    EventList list;
    for (const Event& event : events)
        list.push_back(&event);
    return list;
}

} // namespace rondo
