#include "io/read/events/opta_mapping.h"
#include "io/read/events/readers.h"
#include "io/read/input/xml_file.h"
#include "io/read/providers/provider_facts.h"

#include <QDate>
#include <QHash>

namespace rondo {
namespace {

/// F7 writes "p7" and "t7" where F24 and tracking providers write "7".
QString optaId(pugi::xml_node node, const char* attribute) {
    const QString id = xmlText(node, attribute);
    return !id.isEmpty() && id.front().isLetter() ? id.mid(1) : id;
}

QString optaPlayerName(pugi::xml_node player) {
    const pugi::xml_node name = player.child("PersonName");
    const QString known = xmlText(name, "Known");
    return known.isEmpty() ? fullName(xmlText(name, "First"), xmlText(name, "Last")) : known;
}

void addOptaTeam(pugi::xml_node document, pugi::xml_node teamData, Team side, Reading& reading) {
    const pugi::xml_node team = document.find_child_by_attribute("Team", "uID", teamData.attribute("TeamRef").value());
    reading.addTeam(
        side, {xmlText(team, "Name"), parseColour(xmlText(team.child("Kit"), "colour1")), optaId(teamData, "TeamRef")});
    QHash<QString, QString> names;
    for (const pugi::xml_node player : team.children("Player"))
        names.insert(optaId(player, "uID"), optaPlayerName(player));
    for (const pugi::xml_node player : teamData.child("PlayerLineUp").children("MatchPlayer")) {
        const QString id = optaId(player, "PlayerRef");
        const QString position = xmlText(player, player.attribute("SubPosition") ? "SubPosition" : "Position");
        reading.addPlayer(
            rosterEntry({side, shirtNumber(xmlText(player, "ShirtNumber"))}, names.value(id), position, id));
    }
}

void readOptaLineUps(const InputFiles& files, Reading& reading) {
    const XmlFile xml(files.front());
    // The second leg of a tie also holds the first, as a further document.
    const pugi::xml_node document = xml.root().child("SoccerDocument");
    const pugi::xml_node data = document.child("MatchData");
    addOptaTeam(document, data.find_child_by_attribute("TeamData", "Side", "Home"), Team::Home, reading);
    addOptaTeam(document, data.find_child_by_attribute("TeamData", "Side", "Away"), Team::Away, reading);
    Match& match = reading.match;
    reading.setDate(
        QDate::fromString(xmlText(data.child("MatchInfo"), "Date").left(8), "yyyyMMdd").toString(Qt::ISODate));
    reading.providerData<OptaMatch>().id = optaId(document, "uID");
    if (match.competition.isEmpty())
        match.competition = xmlText(document.child("Competition"), "Name");
    if (match.providerId.isEmpty())
        match.providerId = optaId(document, "uID");
}

} // namespace

Format optaLineUpsFormat() {
    const auto recognises = [](const InputFile& file) {
        return file.looksLikeXml() && file.headHas("<SoccerFeed") && file.headHas("<PlayerLineUp");
    };
    return {"Opta F7", Format::Stage::Metadata, recognises, readOptaLineUps};
}

} // namespace rondo
