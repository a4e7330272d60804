#include "io/read/providers/stats_perform.h"

#include "base/tr.h"
#include "io/read/input/fields.h"
#include "io/read/input/json_file.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/read_frames.h"

#include <QDateTime>
#include <QTimeZone>

namespace rondo {
namespace {

// The MA1 feed has the same names as XML attributes and as JSON keys; `get` reads either.
template <class Get>
void addMa1Team(const Get& get, Reading& reading) {
    reading.addTeam(get("position") == "home" ? Team::Home : Team::Away,
                    {.name = get("name"), .providerId = get("id")});
}

template <class Get>
void addMa1Player(const QString& teamId, const Get& get, Reading& reading) {
    reading.addPlayer(rosterEntry({reading.teamById(teamId), get("shirtNumber")}, get("matchName"),
                                  get("position") == "Substitute" ? get("subPosition") : get("position"),
                                  get("playerId")));
}

struct StatsPerformMatch {
    QString id;
};

void addMatchInfo(const InputFile& file, const QString& id, const QString& date, const QString& competition,
                  Reading& reading) {
    checkSameMatch(file, id, std::exchange(reading.providerData<StatsPerformMatch>().id, id));
    reading.setDate(isoDate(date));
    if (reading.match.providerId.isEmpty())
        reading.match.providerId = id;
    if (reading.match.competition.isEmpty())
        reading.match.competition = competition;
}

void readMa1(const InputFile& file, Reading& reading) {
    if (file.looksLikeXml())
        addStatsPerformMatch(file, XmlFile(file), reading);
    else
        addStatsPerformMatch(file, readJson(file), reading);
}

/// utc;time,period,stopped:role,id,shirt,x,y;…:x,y,z; with times in milliseconds and metres from the top left corner.
void readMa25(const InputFile& file, Reading& reading) {
    const Point centre{reading.match.pitch.length / 2, reading.match.pitch.width / 2};
    // Each line starts with its wall clock, which tells this match from another of the same teams.
    if (const double utc = parseNumber(trimmed(file.head().substr(0, file.head().find(';')))); utc > 1e11 && utc < 1e13)
        reading.checkDate(QDateTime::fromMSecsSinceEpoch(qint64(utc), QTimeZone::utc()).date().toString(Qt::ISODate));
    RosterCheck roster(reading);
    const auto parse = [&](std::string_view line, FrameBatch& batch) {
        Fields fields(line);
        const auto expect = [&](bool whole) {
            if (!whole)
                throw BadRecord(Tr::tr("the frame has too few or too many values"));
        };
        fields.number();
        const Micros time = checkedTime(fields.number() / 1000);
        batch.addFrame({checkedPeriod(fields.number()), time});
        if (const double stopped = fields.number(); !std::isnan(stopped))
            batch.setAlive(stopped == 0);
        expect(fields.separator() == ':');
        while (!fields.atEnd() && !fields.skip(':')) {
            const double role = fields.number(); // 3 and 4 are the goalkeepers
            const Team team = role == 0 || role == 3 ? Team::Home : role == 1 || role == 4 ? Team::Away : Team::None;
            const std::string_view id = fields.text();
            const std::string_view shirt = fields.text();
            const double x = fields.number() - centre.x;
            const double y = centre.y - fields.number();
            expect(fields.separator() == ';');
            const auto makeKey = [&] { return roster.find(team, id).value_or(keyInShirt(team, shirt)); };
            batch.add(id.empty() || team == Team::None
                          ? personInShirt(batch, team, shirt)
                          : batch.person(team == Team::Home ? "home" : "away", id, makeKey),
                      x, y);
        }
        if (fields.atEnd() || fields.skip(';'))
            return;
        const double x = fields.number() - centre.x;
        const double y = centre.y - fields.number();
        expect(fields.separator() != '\0');
        batch.setBall(x, y, fields.number());
    };
    readFrameLines(file, {}, parse, reading);
    roster.finish(file);
}

} // namespace

void addStatsPerformMatch(const InputFile& file, const XmlFile& xml, Reading& reading) {
    const auto of = [](pugi::xml_node node) { return [node](const char* name) { return xmlText(node, name); }; };
    const pugi::xml_node info = xml.root().child("matchInfo");
    addMatchInfo(file, xmlText(info, "id"), xmlText(info, "date"), xmlText(info.child("competition"), "name"), reading);
    for (const pugi::xml_node team : info.child("contestants").children("contestant"))
        addMa1Team(of(team), reading);
    for (const pugi::xml_node lineUp : xml.root().child("liveData").children("lineUp"))
        for (const pugi::xml_node player : lineUp.children("player"))
            addMa1Player(xmlText(lineUp, "contestantId"), of(player), reading);
}

void addStatsPerformMatch(const InputFile& file, const QJsonValue& root, Reading& reading) {
    const auto of = [](const QJsonValue& object) {
        return [object](const char* key) { return jsonText(object[key]); };
    };
    const QJsonValue info = root["matchInfo"];
    addMatchInfo(file, jsonText(info["id"]), jsonText(info["date"]), jsonText(info["competition"]["name"]), reading);
    for (const QJsonValue& team : info["contestant"].toArray())
        addMa1Team(of(team), reading);
    for (const QJsonValue& lineUp : root["liveData"]["lineUp"].toArray())
        for (const QJsonValue& player : lineUp["player"].toArray())
            addMa1Player(jsonText(lineUp["contestantId"]), of(player), reading);
}

Formats statsPerformFormats() {
    const QString metadata = "Stats Perform metadata (MA1)";
    const auto isMetadata = [](const InputFile& file) {
        return (file.looksLikeXml() || file.looksLikeJson()) && file.headHas("matchInfo") &&
               file.headHas("contestant") && !file.headHas("qualifierId");
    };
    const auto isFrames = [](const InputFile& file) { return firstLineMatches(file, R"(\d+;-?\d+,\d+,\d+:)"); };
    return {
        {.name = metadata, .stage = Format::Stage::Metadata, .recognises = isMetadata, .read = readEachFile<readMa1>},
        {.name = "Stats Perform tracking (MA25)",
         .recognises = isFrames,
         .read = readEachFile<readMa25>,
         .needs = {metadata},
         .mostFiles = shootOutPeriod}};
}

} // namespace rondo
