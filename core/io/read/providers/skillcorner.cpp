#include "base/tr.h"
#include "io/read/input/json_file.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/json_frames.h"
#include "io/read/tracking/tracking_builder.h"
#include "match/kick_off.h"

namespace rondo {
namespace {

// The older layout names everything on the pitch by "trackable object", a second set of ids.
const QString trackableAlias = "trackable ";
const PlayerKey trackableBall{Team::None, "ball"};

void readSkillCornerMetadata(const InputFile& file, Reading& reading) {
    const QJsonValue root = readJson(file);
    reading.match.providerId = jsonText(root["id"]);
    reading.setDate(isoDate(jsonText(root["date_time"])));
    reading.match.competition = jsonText(root["competition_edition"]["competition"]["name"]);
    reading.setPitch(jsonNumber(root["pitch_length"]), jsonNumber(root["pitch_width"]));
    for (const Team team : {Team::Home, Team::Away}) {
        const QString side = team == Team::Home ? "home_team" : "away_team";
        reading.addTeam(team, {jsonText(root[side]["name"]), parseColour(jsonText(root[side + "_kit"]["jersey_color"])),
                               jsonText(root[side]["id"])});
    }
    for (const QJsonValue& player : root["players"].toArray()) {
        const QString id = jsonText(player["id"]);
        const PlayerKey listed{reading.teamById(jsonText(player["team_id"])), jsonText(player["number"])};
        const QString name = fullName(jsonText(player["first_name"]), jsonText(player["last_name"]));
        const PlayerKey key = reading.addPlayer(
            rosterEntry(listed, jsonText(player["short_name"]).isEmpty() ? name : jsonText(player["short_name"]),
                        jsonText(player["player_role"]["name"]), id));
        reading.aliases.insert(trackableAlias + jsonText(player["trackable_object"]), key);
    }
    reading.aliases.insert(trackableAlias + jsonText(root["ball"]["trackable_object"]), trackableBall);
    reading.aliases.remove(trackableAlias);
    for (int period = 1; period <= shootOutPeriod; ++period)
        if (const QJsonValue side = root["home_team_side"][period - 1]; side.isString())
            reading.periods[period].homeAttacksRight = side == "left_to_right";
}

void addSkillCornerObject(const JsonFrame::Object& object, const Reading& reading, FrameBatch& batch) {
    const std::string_view playerId = object.details[0];
    const std::string_view trackable = object.details[1];
    const std::string_view group = object.details[2];
    const auto makeKey = [&] {
        if (const auto known =
                reading.playerById(playerId.empty() ? trackableAlias + toText(trackable) : toText(playerId)))
            return *known;
        if (group.starts_with("ball"))
            return trackableBall;
        if (group.starts_with("home") || group.starts_with("away"))
            return PlayerKey{group.starts_with("home") ? Team::Home : Team::Away, {}};
        constexpr int mostOfficials = 10;
        if (std::ranges::count(batch.people(), Team::None, &PlayerKey::team) > mostOfficials)
            throw BadRecord(Tr::tr("the metadata is of another match: it does not list these players"));
        return PlayerKey{};
    };
    const FrameBatch::Person person =
        playerId.empty() ? batch.person(group, trackable, makeKey) : batch.person("id", playerId, makeKey);
    if (batch.people()[person] == trackableBall)
        batch.setBall(object.place[0], object.place[1], object.place[2]);
    else
        batch.add(person, object.place[0], object.place[1]);
}

void readSkillCornerFrames(const InputFile& file, Reading& reading) {
    static const JsonFrameKeys keys{.fields = {"period", "timestamp", "time"},
                                    .groups = {"ball_data", "player_data", "data"},
                                    .details = {"player_id", "trackable_object", "group_name"}};
    const auto take = [&](const JsonFrame& frame, FrameBatch& batch) {
        const std::string_view clock = frame.fields[frame.fields[1].empty() ? 2 : 1];
        if (frame.fields[0].empty() || clock.empty())
            return; // before kick-off, or in a break
        batch.addFrame({checkedPeriod(quickNumber(frame.fields[0])), checkedTime(parseClock(clock))});
        for (const JsonFrame::Object& object : frame.objects)
            if (object.group == 0)
                batch.setBall(object.place[0], object.place[1], object.place[2]);
            else
                addSkillCornerObject(object, reading, batch);
    };
    readJsonFrames(file, keys, take, reading);
    // SkillCorner's clock is the stadium's, on which the second half starts at 45:00.
    for (const auto& [period, first, last] : reading.tracks().spans())
        if (clockRunsOn(period, first))
            reading.tracks().restartClock({period, stadiumKickOff(period)});
}

} // namespace

Formats skillCornerFormats() {
    const QString metadata = "SkillCorner metadata";
    const auto isMetadata = [](const InputFile& file) {
        return hasJsonKeys(file, {"home_team", "players", "trackable_object"}) ||
               hasJsonKeys(file, {"home_team", "players", "player_role"});
    };
    const auto isFrames = [](const InputFile& file) {
        return hasJsonKeys(file, {"frame", "period", "player_data"}) ||
               hasJsonKeys(file, {"frame", "period", "possession", "data"});
    };
    return {{.name = metadata,
             .stage = Format::Stage::Metadata,
             .recognises = isMetadata,
             .read = readEachFile<readSkillCornerMetadata>},
            {.name = "SkillCorner tracking",
             .recognises = isFrames,
             .read = readEachFile<readSkillCornerFrames>,
             .needs = {metadata}}};
}

} // namespace rondo
