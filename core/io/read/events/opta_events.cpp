#include "base/tr.h"
#include "io/read/events/opta_feed.h"
#include "io/read/events/readers.h"
#include "io/read/input/xml_file.h"
#include "io/read/providers/provider_facts.h"

namespace rondo {
namespace {

OptaRecord f24Record(pugi::xml_node node, const XmlFile& xml) {
    OptaRecord record{.event = {.id = xmlText(node, "id"),
                                .type = node.attribute("type_id").as_int(),
                                .successful = optaSuccess(xmlText(node, "outcome")),
                                .place = {xml.number(node, "x"), xml.number(node, "y")}},
                      .period = xml.number(node, "period_id"),
                      .clockSeconds = 60 * xml.number(node, "min") + xml.number(node, "sec"),
                      .timestamp = optaTimestamp(xmlText(node, "timestamp")),
                      .teamId = xmlText(node, "team_id"),
                      .playerId = xmlText(node, "player_id")};
    for (const pugi::xml_node qualifier : node.children("Q"))
        record.event.qualifiers.emplace(qualifier.attribute("qualifier_id").as_int(), xmlText(qualifier, "value"));
    return record;
}

/// What the F7 file would have told. Where the F24's header is bare too, the order of its events decides the sides.
void addF24Header(pugi::xml_node game, const std::vector<OptaRecord>& records, Reading& reading) {
    QStringList ids{xmlText(game, "home_team_id"), xmlText(game, "away_team_id")};
    if (ids.contains(QString())) {
        ids.clear();
        for (const OptaRecord& record : records)
            if (ids.size() < 2 && !record.teamId.isEmpty() && !ids.contains(record.teamId))
                ids << record.teamId;
        if (reading.teamById(ids.value(0)) == Team::Away || reading.teamById(ids.value(1)) == Team::Home)
            ids = {ids.value(1), ids.value(0)};
        else if (reading.teamById(ids.value(0)) == Team::None)
            reading.warn(Tr::tr("The F24 file does not say who was at home, so the team that it names first is."));
    }
    reading.addTeam(Team::Home, {.name = xmlText(game, "home_team_name"), .providerId = ids.value(0)});
    reading.addTeam(Team::Away, {.name = xmlText(game, "away_team_name"), .providerId = ids.value(1)});
    reading.setDate(isoDate(xmlText(game, "game_date")));
    if (reading.match.competition.isEmpty())
        reading.match.competition = xmlText(game, "competition_name");
    if (reading.match.providerId.isEmpty())
        reading.match.providerId = xmlText(game, "id");
}

void readOptaEvents(const InputFiles& files, Reading& reading) {
    const XmlFile xml(files.front());
    const pugi::xml_node game = xml.root().child("Game");
    checkSameMatch(files.front(), xmlText(game, "id"), reading.providerData<OptaMatch>().id);
    std::vector<pugi::xml_node> nodes;
    std::vector<OptaRecord> records;
    for (const pugi::xml_node node : game.children("Event")) {
        reading.progress.checkpoint();
        checkEventCount(records.size());
        nodes.push_back(node);
        records.push_back(f24Record(node, xml));
    }
    if (!reading.match.formats.contains(optaLineUpsFormat().name))
        addF24Header(game, records, reading);
    addOptaFeed(std::move(records), reading,
                [&](std::size_t index, const BadRecord& bad) { return xml.error(nodes[index], bad.message()); });
}

} // namespace

Format optaEventsFormat() {
    const auto recognises = [](const InputFile& file) {
        return file.looksLikeXml() && file.headHas("<Games") && file.headHas("type_id=");
    };
    return {.name = "Opta F24",
            .stage = Format::Stage::Events,
            .recognises = recognises,
            .read = readOptaEvents,
            .wants = {optaLineUpsFormat().name}};
}

} // namespace rondo
