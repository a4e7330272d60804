#include "io/read/input/xml_file.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/providers/sportec_positions.h"
#include "io/text/values.h"

namespace rondo {
namespace {

void readSportecMetadata(const InputFile& file, Reading& reading) {
    const XmlFile xml(file);
    const pugi::xml_node root = xml.root().child("General") ? xml.root() : xml.root().child("MatchInformation");
    const pugi::xml_node general = root.child("General");
    reading.match.providerId = xmlText(general, "MatchId");
    reading.match.competition = xmlText(general, "CompetitionName");
    reading.setDate(isoDate(xmlText(general, "KickoffTime")));
    reading.setPitch(xml.number(root.child("Environment"), "PitchX"), xml.number(root.child("Environment"), "PitchY"));
    for (const pugi::xml_node side : root.child("Teams").children("Team")) {
        const QString id = xmlText(side, "TeamId");
        const Team team =
            xmlText(side, "Role") == "home" || id == xmlText(general, "HomeTeamId") ? Team::Home : Team::Away;
        reading.addTeam(team, {xmlText(side, "TeamName"), parseColour(xmlText(side, "PlayerShirtMainColor")), id});
        for (const pugi::xml_node player : side.child("Players").children("Player")) {
            const QString name = xmlText(player, "Shortname");
            reading.addPlayer(
                rosterEntry({team, shirtNumber(xmlText(player, "ShirtNumber"))},
                            name.isEmpty() ? fullName(xmlText(player, "FirstName"), xmlText(player, "LastName")) : name,
                            xmlText(player, "PlayingPosition"), xmlText(player, "PersonId")));
        }
    }
}

} // namespace

Formats sportecFormats() {
    const QString metadata = "Sportec metadata";
    const auto isMetadata = [](const InputFile& file) {
        return file.looksLikeXml() && file.headHas("<MatchInformation") && file.headHas("<General");
    };
    const auto isPositions = [](const InputFile& file) { return file.looksLikeXml() && file.headHas("<FrameSet"); };
    return {{.name = metadata,
             .stage = Format::Stage::Metadata,
             .recognises = isMetadata,
             .read = readEachFile<readSportecMetadata>},
            {.name = "Sportec positions",
             .recognises = isPositions,
             .read = readEachFile<readSportecPositions>,
             .needs = {metadata}}};
}

} // namespace rondo
