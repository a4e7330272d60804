#include "io/read/input/json_file.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/json_frames.h"

namespace rondo {
namespace {

void readSecondSpectrumSquads(const QJsonValue& root, Reading& reading) {
    // "FUL - LIV : 2022-8-6"
    const QStringList names = jsonText(root["description"]).section(':', 0, 0).split(" - ");
    for (const Team team : {Team::Home, Team::Away}) {
        const QString side = team == Team::Home ? "home" : "away";
        reading.addTeam(team, {.name = names.size() == 2 ? names[int(team)].trimmed() : QString(),
                               .providerId = jsonText(root[side + "OptaId"])});
        for (const QJsonValue& player : root[side + "Players"].toArray())
            reading.addPlayer(rosterEntry({team, jsonText(player["number"])}, jsonText(player["name"]),
                                          jsonText(player["position"]), jsonText(player["optaId"])));
        // The API has this layout.
        const QJsonValue listed = root[side + "Team"];
        reading.addTeam(team, {.providerId = jsonText(listed["externalIds"]["optaId"])});
        for (const QJsonValue& player : listed["players"].toArray())
            reading.addPlayer(rosterEntry({team, shirtNumber(jsonText(player["number"]))}, jsonText(player["name"]),
                                          jsonText(player["position"]), jsonText(player["externalIds"]["optaId"])));
        // Competitions' own deliveries have this layout instead.
        const QJsonValue squad = root[team == Team::Home ? "HomeTeam" : "AwayTeam"];
        reading.addTeam(team, {.name = jsonText(squad["Name"]), .providerId = jsonText(squad["Id"])});
        for (const QJsonValue& player : squad["Players"].toArray())
            reading.addPlayer(rosterEntry({team, jsonText(player["JerseyNumber"])}, jsonText(player["Name"]), {},
                                          jsonText(player["Id"])));
    }
}

void readSecondSpectrumMetadata(const InputFile& file, Reading& reading) {
    if (file.looksLikeXml())
        return readMatchElementFile(file, reading);
    const QJsonValue whole = readJson(file);
    const QJsonValue root = whole["data"].isObject() ? whole["data"] : whole;
    reading.setPitch(jsonNumber(root["pitchLength"]), jsonNumber(root["pitchWidth"]));
    reading.setPitch(jsonNumber(root["Stadium"]["PitchLength"]), jsonNumber(root["Stadium"]["PitchWidth"]));
    setFrameRate(reading, jsonNumber(whole["fps"]));
    setFrameRate(reading, jsonNumber(root["fps"]));
    if (const QDate date(root["year"].toInt(), root["month"].toInt(), root["day"].toInt()); date.isValid())
        reading.setDate(date.toString(Qt::ISODate));
    for (const QJsonValue& period : root["periods"].toArray()) {
        PeriodFacts& facts = reading.periods[checkedPeriod(jsonNumber(period["number"]))];
        if (period["homeAttPositive"].isBool())
            facts.homeAttacksRight = period["homeAttPositive"].toBool();
        if (const double milliseconds = jsonNumber(period["startFrameClock"]);
            milliseconds > 1e11 && milliseconds < 1e13)
            facts.kickOffUtc = Micros(milliseconds) * 1000;
    }
    readSecondSpectrumSquads(root, reading);
}

void readSecondSpectrumFrames(const InputFile& file, Reading& reading) {
    // Ids are slower to read than shirts, and needed only where two players share one.
    const bool byId =
        std::ranges::any_of(reading.match.roster, [](const Player& player) { return player.key.number.size() > 2; });
    const JsonFrameKeys keys{.fields = {"period", "gameClock", "live"},
                             .groups = {"homePlayers", "awayPlayers", "ball"},
                             .details = byId ? JsonFrameKeys::Keys{"number", "optaId"} : JsonFrameKeys::Keys{"number"},
                             .place = {"xyz"}};
    const auto personOf = [&](const JsonFrame::Object& object, FrameBatch& batch) {
        const Team team = Team(object.group);
        const std::string_view shirt = object.details[0];
        const std::string_view id = object.details[1];
        return id.empty() ? personInShirt(batch, team, shirt) : batch.person(keys.groups[object.group], id, [&] {
            return reading.playerById(toText(id)).value_or(keyInShirt(team, shirt));
        });
    };
    const auto take = [&](const JsonFrame& frame, FrameBatch& batch) {
        batch.addFrame({checkedPeriod(quickNumber(frame.fields[0])), checkedTime(quickNumber(frame.fields[1]))});
        if (!frame.fields[2].empty())
            batch.setAlive(frame.fields[2] == "true");
        for (const JsonFrame::Object& object : frame.objects)
            if (object.group == 2)
                batch.setBall(object.place[0], object.place[1], object.place[2]);
            else
                batch.add(personOf(object, batch), object.place[0], object.place[1]);
    };
    readJsonFrames(file, keys, take, reading);
}

} // namespace

Formats secondSpectrumFormats() {
    const QString metadata = "Second Spectrum metadata";
    const auto isMetadata = [](const InputFile& file) {
        return (file.looksLikeXml() && file.headHas("iFrameRateFps")) ||
               hasJsonKeys(file, {"pitchLength", "homePlayers"}) ||
               hasJsonKeys(file, {"pitchLength", "homeTeam", "externalIds"}) ||
               hasJsonKeys(file, {"PitchLength", "HomeTeam", "JerseyNumber"});
    };
    const auto isFrames = [](const InputFile& file) { return hasJsonKeys(file, {"gameClock", "homePlayers"}); };
    return {{.name = metadata,
             .stage = Format::Stage::Metadata,
             .recognises = isMetadata,
             .read = readEachFile<readSecondSpectrumMetadata>,
             .mostFiles = 2,
             .standsInFor = "TRACAB metadata"},
            {.name = "Second Spectrum tracking",
             .recognises = isFrames,
             .read = readEachFile<readSecondSpectrumFrames>,
             .needs = {metadata}}};
}

} // namespace rondo
