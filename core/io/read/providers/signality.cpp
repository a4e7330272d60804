#include "io/read/input/json_file.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/json_frames.h"

namespace rondo {
namespace {

void readSignalityMetadata(const InputFile& file, Reading& reading) {
    const QJsonValue root = readJson(file);
    reading.match.providerId = jsonText(root["id"]);
    reading.setDate(isoDate(jsonText(root["time_start"])));
    reading.match.competition = jsonText(root["competition"]);
    for (const Team team : {Team::Home, Team::Away}) {
        const QString side = team == Team::Home ? "team_home" : "team_away";
        reading.addTeam(team, {jsonText(root[side + "_name"]), parseColour(jsonText(root[side + "_colors"][0]))});
        for (const QJsonValue& player : root[side + "_players"].toArray())
            reading.addPlayer({{team, jsonText(player["jersey_number"])}, jsonText(player["name"])});
    }
}

void readSignalityVenue(const InputFile& file, Reading& reading) {
    const QJsonValue size = readJson(file)["pitch_size"];
    reading.setPitch(jsonNumber(size[0]), jsonNumber(size[1]));
}

void readSignalityFrames(const InputFile& file, Reading& reading) {
    static const JsonFrameKeys keys{.fields = {"phase", "match_time", "state"},
                                    .groups = {"home_team", "away_team", "referees", "ball"},
                                    .details = {"jersey_number"},
                                    .place = {"position"}};
    const auto take = [](const JsonFrame& frame, FrameBatch& batch) {
        batch.addFrame({checkedPeriod(quickNumber(frame.fields[0])), checkedTime(quickNumber(frame.fields[1]) / 1000)});
        // "running" is the period's state, and says nothing of whether the ball is in play.
        if (!frame.fields[2].empty() && frame.fields[2] != "running" && frame.fields[2] != "end")
            batch.setAlive(false);
        for (const JsonFrame::Object& object : frame.objects)
            if (object.group == 3)
                batch.setBall(object.place[0], object.place[1], object.place[2]);
            else
                batch.add(personInShirt(batch, Team(object.group), object.details[0]), object.place[0],
                          object.place[1]);
    };
    readJsonFrames(file, keys, take, reading);
}

} // namespace

Formats signalityFormats() {
    const QString metadata = "Signality metadata";
    const QString venue = "Signality venue";
    const auto isMetadata = [](const InputFile& file) {
        return hasJsonKeys(file, {"team_home_name", "team_home_players"});
    };
    const auto isVenue = [](const InputFile& file) {
        return hasJsonKeys(file, {"pitch_size"}) && !file.headHas("\"match_time\"");
    };
    const auto isFrames = [](const InputFile& file) { return hasJsonKeys(file, {"phase", "match_time", "home_team"}); };
    return {{.name = metadata,
             .stage = Format::Stage::Metadata,
             .recognises = isMetadata,
             .read = readEachFile<readSignalityMetadata>},
            {.name = venue,
             .stage = Format::Stage::Metadata,
             .recognises = isVenue,
             .read = readEachFile<readSignalityVenue>},
            {.name = "Signality tracking",
             .recognises = isFrames,
             .read = readEachFile<readSignalityFrames>,
             .needs = {metadata},
             .mostFiles = shootOutPeriod,
             .wants = {venue}}};
}

} // namespace rondo
