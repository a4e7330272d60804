#include "base/tr.h"
#include "io/read/input/json_file.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/json_frames.h"
#include "io/read/tracking/tracking_builder.h"

#include <QRegularExpression>

namespace rondo {
namespace {

struct PffMatch {
    QString id;
};

void readPffMetadata(const InputFile& file, Reading& reading) {
    const QJsonValue whole = readJson(file);
    const QJsonValue root = whole.isArray() ? whole[0] : whole;
    reading.match.providerId = reading.providerData<PffMatch>().id = jsonText(root["id"]);
    reading.setDate(isoDate(jsonText(root["date"])));
    reading.match.competition = jsonText(root["competition"]["name"]);
    const QJsonValue pitch = root["stadium"]["pitches"][0];
    reading.setPitch(jsonNumber(pitch["length"]), jsonNumber(pitch["width"]));
    setFrameRate(reading, jsonNumber(root["fps"]));
    for (const Team team : {Team::Home, Team::Away}) {
        const QString side = team == Team::Home ? "homeTeam" : "awayTeam";
        reading.addTeam(team, {jsonText(root[side]["name"]), parseColour(jsonText(root[side + "Kit"]["primaryColor"])),
                               jsonText(root[side]["id"])});
    }
    for (const int period : {1, 3}) {
        if (const QJsonValue left = root[period == 1 ? "homeTeamStartLeft" : "homeTeamStartLeftExtraTime"];
            left.isBool()) {
            reading.periods[period].homeAttacksRight = left.toBool();
            reading.periods[period + 1].homeAttacksRight = !left.toBool();
        }
    }
}

void readPffRoster(const InputFile& file, Reading& reading) {
    for (const QJsonValue& entry : readJson(file).toArray())
        reading.addPlayer(
            rosterEntry({reading.teamById(jsonText(entry["team"]["id"])), shirtNumber(jsonText(entry["shirtNumber"]))},
                        jsonText(entry["player"]["nickname"]), jsonText(entry["positionGroupType"]),
                        jsonText(entry["player"]["id"])));
    for (const Team team : {Team::Home, Team::Away})
        if (std::ranges::none_of(reading.match.roster, [&](const Player& player) { return player.key.team == team; }))
            throw file.error(
                Tr::tr("these line-ups are of another match: they do not list %1").arg(reading.match.teamName(team)));
}

void readPffFrames(const InputFile& file, Reading& reading) {
    static const QRegularExpression gameId(R"re("gameRefId"\s*:\s*"?(\d+))re");
    checkSameMatch(file, gameId.match(toText(file.head().substr(0, 4096))).captured(1),
                   reading.providerData<PffMatch>().id);
    const JsonFrameKeys keys{
        .fields = {"period", "periodElapsedTime", "game_event_type"},
        .groups = file.headHas("\"homePlayersSmoothed\"")
                      ? JsonFrameKeys::Keys{"homePlayersSmoothed", "awayPlayersSmoothed", "ballsSmoothed"}
                      : JsonFrameKeys::Keys{"homePlayers", "awayPlayers", "balls"},
        .wrappers = {"game_event"},
        .details = {"jerseyNum"}};
    const auto take = [](const JsonFrame& frame, FrameBatch& batch) {
        if (meansMissing(frame.fields[0]) || meansMissing(frame.fields[1]))
            return; // before kick-off, or in a break
        batch.addFrame({checkedPeriod(quickNumber(frame.fields[0])), checkedTime(quickNumber(frame.fields[1]))});
        if (const std::string_view event = frame.fields[2]; event == "OUT" || event == "END")
            batch.setAlive(false);
        else if (event == "OTB" || event.ends_with("KICKOFF"))
            batch.setAlive(true);
        for (const JsonFrame::Object& object : frame.objects)
            if (object.group == 2)
                batch.setBall(object.place[0], object.place[1], object.place[2]);
            else
                batch.add(personInShirt(batch, Team(object.group), object.details[0]), object.place[0],
                          object.place[1]);
    };
    readJsonFrames(file, keys, take, reading);
    reading.tracks().holdStatuses();
}

} // namespace

Formats pffFormats() {
    const QString metadata = "PFF metadata";
    const QString roster = "PFF roster";
    const auto isMetadata = [](const InputFile& file) {
        return hasJsonKeys(file, {"homeTeam", "homeTeamStartLeft"}) && !file.headHas("\"gameEventId\"");
    };
    const auto isRoster = [](const InputFile& file) {
        return hasJsonKeys(file, {"positionGroupType", "shirtNumber", "started"});
    };
    const auto isFrames = [](const InputFile& file) { return hasJsonKeys(file, {"frameNum", "periodElapsedTime"}); };
    return {{.name = metadata,
             .stage = Format::Stage::Metadata,
             .recognises = isMetadata,
             .read = readEachFile<readPffMetadata>},
            {.name = roster,
             .stage = Format::Stage::Metadata,
             .recognises = isRoster,
             .read = readEachFile<readPffRoster>,
             .needs = {metadata}},
            {.name = "PFF tracking",
             .recognises = isFrames,
             .read = readEachFile<readPffFrames>,
             .needs = {metadata},
             .wants = {roster}}};
}

} // namespace rondo
