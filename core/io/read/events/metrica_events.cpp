#include "base/tr.h"
#include "io/read/events/metrica_mapping.h"
#include "io/read/events/readers.h"
#include "io/read/input/json_file.h"
#include "io/read/input/table.h"
#include "match/names.h"
#include <QJsonArray>
#include <map>

namespace rondo {
namespace {

const QStringList metricaEventKeys{"team", "type", "subtype", "period", "start_frame", "from"};

MetricaEvent::Mark metricaCsvMark(const Row& row, const QString& which) {
    const TableHeader& header = row.header;
    return {row.number(header.column(which + "_frame")),
            row.seconds(header.column(which + "_time_s")),
            {row.number(header.column(which + "_x")), row.number(header.column(which + "_y"))}};
}

void checkMetricaEvent(const MetricaEvent& event, std::size_t eventsBefore) {
    if (event.type.isEmpty())
        throw BadRecord(Tr::tr("the type is missing"));
    checkedTime(std::isnan(event.start.frame) ? event.start.seconds : event.start.frame / 25);
    checkEventCount(eventsBefore);
}

void readMetricaCsvEvents(const InputFiles& files, Reading& reading) {
    const TableHeader header = findHeader(files.front(), metricaEventKeys).value();
    std::vector<MetricaEvent> events;
    reading.warnOfAll(readTable(files.front(), header, [&](const Row& row) {
        const auto text = [&](const char* key) {
            return meansMissing(row.cell(header.column(key))) ? QString() : row.text(header.column(key)).simplified();
        };
        const std::optional<Team> team = fromKey<Team>(text("team"));
        if (!team)
            throw row.error(header.column("team"), Tr::tr("the team must be Home or Away"));
        const MetricaEvent event{.type = text("type").toUpper(),
                                 .subtypes = text("subtype").toUpper().split('-', Qt::SkipEmptyParts),
                                 .period = row.period(header.column("period")),
                                 .start = metricaCsvMark(row, "start"),
                                 .end = metricaCsvMark(row, "end"),
                                 .from = {*team, metricaNumber(text("from"))},
                                 .to = metricaNumber(text("to"))};
        if (std::isnan(event.start.frame) && std::isnan(event.start.seconds))
            throw UntimedRow();
        checkMetricaEvent(event, events.size());
        events.push_back(event);
    }));
    addMetricaEvents(events, reading);
}

MetricaEvent::Mark metricaJsonMark(const QJsonValue& mark) {
    return {jsonNumber(mark["frame"]), jsonNumber(mark["time"]), {jsonNumber(mark["x"]), jsonNumber(mark["y"])}};
}

/// Without the EPTS metadata, the team whose id sorts first is taken as the home team, as in Metrica's own files.
void addMetricaTeams(const QJsonArray& entries, Reading& reading) {
    std::map<QString, QString> names;
    for (const QJsonValue entry : entries)
        if (const QString id = jsonText(entry["team"]["id"]); !id.isEmpty())
            names.emplace(id, jsonText(entry["team"]["name"]));
    if (names.empty() || reading.teamById(names.begin()->first) != Team::None)
        return;
    reading.addTeam(Team::Home, {.name = names.begin()->second, .providerId = names.begin()->first});
    if (names.size() > 1)
        reading.addTeam(Team::Away, {.name = names.rbegin()->second, .providerId = names.rbegin()->first});
}

QString metricaJsonPlayer(const QJsonValue& player, Team team, Reading& reading) {
    const QString id = jsonText(player["id"]);
    const QString name = jsonText(player["name"]);
    if (!reading.playerById(id))
        reading.addPlayer({.key = {team, metricaNumber(name) == name ? QString() : metricaNumber(name)},
                           .name = name,
                           .providerId = id});
    return reading.playerById(id).value_or(PlayerKey{}).number;
}

MetricaEvent metricaJsonEvent(const QJsonValue& entry, Reading& reading) {
    const Team team = reading.teamById(jsonText(entry["team"]["id"]));
    MetricaEvent event{.id = jsonText(entry["index"]),
                       .type = jsonText(entry["type"]["name"]).toUpper(),
                       .period = checkedPeriod(jsonNumber(entry["period"])),
                       .start = metricaJsonMark(entry["start"]),
                       .end = metricaJsonMark(entry["end"]),
                       .from = {team, metricaJsonPlayer(entry["from"], team, reading)},
                       .to = metricaJsonPlayer(entry["to"], team, reading)};
    const QJsonValue given = entry["subtypes"];
    const QJsonArray subtypes = given.isObject() ? QJsonArray{given} : given.toArray();
    for (const QJsonValue subtype : subtypes)
        event.subtypes << jsonText(subtype["name"]).toUpper();
    return event;
}

void readMetricaJsonEvents(const InputFiles& files, Reading& reading) {
    const QJsonArray entries = readJson(files.front())["data"].toArray();
    addMetricaTeams(entries, reading);
    std::vector<MetricaEvent> events;
    for (const QJsonValue entry : entries) {
        try {
            const MetricaEvent event = metricaJsonEvent(entry, reading);
            checkMetricaEvent(event, events.size());
            events.push_back(event);
        } catch (const BadRecord& bad) {
            throw inEvent(events.size(), bad);
        }
    }
    addMetricaEvents(events, reading);
}

} // namespace

Format metricaCsvEventsFormat() {
    return {.name = "Metrica events CSV",
            .stage = Format::Stage::Events,
            .recognises = [](const InputFile& file) { return findHeader(file, metricaEventKeys).has_value(); },
            .read = readMetricaCsvEvents};
}

Format metricaJsonEventsFormat() {
    const auto recognises = [](const InputFile& file) {
        return file.looksLikeJson() && file.headHas("\"data\"") && file.headHas("\"subtypes\"") &&
               file.headHas("\"from\"");
    };
    return {"Metrica events JSON", Format::Stage::Events, recognises, readMetricaJsonEvents};
}

} // namespace rondo
