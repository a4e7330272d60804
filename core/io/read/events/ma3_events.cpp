#include "base/tr.h"
#include "io/read/events/opta_feed.h"
#include "io/read/events/readers.h"
#include "io/read/input/json_file.h"
#include "io/read/providers/stats_perform.h"

namespace rondo {
namespace {

/// MA3 has the same names as XML attributes and as JSON keys; `text` and `number` read either.
template <class Text, class Number>
OptaRecord ma3Record(const Text& text, const Number& number) {
    return {.event = {.id = text("id"),
                      .type = text("typeId").toInt(),
                      .successful = optaSuccess(text("outcome")),
                      .place = {number("x"), number("y")}},
            .period = number("periodId"),
            .clockSeconds = 60 * number("timeMin") + number("timeSec"),
            .timestamp = parseUtc(text("timeStamp").toStdString()),
            .teamId = text("contestantId"),
            .playerId = text("playerId"),
            .playerName = text("playerName")};
}

void readMa3Xml(const InputFile& file, Reading& reading) {
    const XmlFile xml(file);
    addStatsPerformMatch(file, xml, reading);
    std::vector<pugi::xml_node> nodes;
    std::vector<OptaRecord> records;
    for (const pugi::xml_node node : xml.root().child("liveData").child("events").children("event")) {
        reading.progress.checkpoint();
        checkEventCount(records.size());
        nodes.push_back(node);
        records.push_back(ma3Record([&](const char* name) { return xmlText(node, name); },
                                    [&](const char* name) { return xml.number(node, name); }));
        for (const pugi::xml_node qualifier : node.children("qualifier"))
            records.back().event.qualifiers.emplace(qualifier.attribute("qualifierId").as_int(),
                                                    xmlText(qualifier, "value"));
    }
    if (records.empty())
        throw file.error(Tr::tr("there are no Stats Perform events in this file"));
    addOptaFeed(std::move(records), reading,
                [&](std::size_t index, const BadRecord& bad) { return xml.error(nodes[index], bad.message()); });
}

void readMa3Json(const InputFile& file, Reading& reading) {
    const QJsonValue root = readJson(file);
    addStatsPerformMatch(file, root, reading);
    std::vector<OptaRecord> records;
    const QJsonArray events = root["liveData"]["event"].toArray();
    for (const QJsonValue event : events) {
        reading.progress.checkpoint();
        checkEventCount(records.size());
        records.push_back(ma3Record([&](const char* key) { return jsonText(event[QLatin1String(key)]); },
                                    [&](const char* key) { return jsonNumber(event[QLatin1String(key)]); }));
        const QJsonArray qualifiers = event["qualifier"].toArray();
        for (const QJsonValue qualifier : qualifiers)
            records.back().event.qualifiers.emplace(jsonText(qualifier["qualifierId"]).toInt(),
                                                    jsonText(qualifier["value"]));
    }
    if (records.empty())
        throw file.error(Tr::tr("there are no Stats Perform events in this file"));
    addOptaFeed(std::move(records), reading,
                [&](std::size_t index, const BadRecord& bad) { return file.error(inEvent(index, bad).message()); });
}

} // namespace

Format ma3EventsFormat() {
    // With its keys sorted, JSON has the events first, and "matchInfo" beyond the head.
    const auto recognises = [](const InputFile& file) {
        return (file.looksLikeXml() || file.looksLikeJson()) && file.headHas("liveData") && file.headHas("qualifierId");
    };
    const auto read = [](const InputFiles& files, Reading& reading) {
        (files.front().looksLikeXml() ? readMa3Xml : readMa3Json)(files.front(), reading);
    };
    return {"Stats Perform events (MA3)", Format::Stage::Events, recognises, read};
}

} // namespace rondo
