#include "base/tr.h"
#include "io/read/input/json_file.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/json_frames.h"
#include "io/read/tracking/tracking_builder.h"

namespace rondo {
namespace {

void readCdfTeam(const QJsonValue& side, Team team, Reading& reading) {
    reading.addTeam(team, {jsonText(side["name"]), parseColour(jsonText(side["jersey_colour"])), jsonText(side["id"])});
    std::set<QString> taken;
    for (const QJsonValue& player : side["players"].toArray()) {
        // The format demands a shirt number, so writers that know none give several players the same.
        const QString shirt = jsonText(player["jersey_number"]);
        reading.addPlayer(rosterEntry({team, taken.insert(shirt).second ? shirt : QString()},
                                      fullName(jsonText(player["first_name"]), jsonText(player["last_name"])),
                                      jsonText(player["position_group"]), jsonText(player["id"])));
    }
}

void readCdfMetadata(const InputFile& file, Reading& reading) {
    const QJsonValue root = readJson(file);
    reading.match.providerId = jsonText(root["match"]["id"]);
    reading.match.date = isoDate(jsonText(root["match"]["kickoff_time"]));
    reading.match.competition = jsonText(root["competition"]["name"]);
    reading.setPitch(jsonNumber(root["stadium"]["pitch_length"]), jsonNumber(root["stadium"]["pitch_width"]));
    setFrameRate(reading, jsonNumber(root["meta"]["tracking"]["fps"]));
    readCdfTeam(root["teams"]["home"], Team::Home, reading);
    readCdfTeam(root["teams"]["away"], Team::Away, reading);
    for (const QJsonValue& period : root["match"]["periods"].toArray()) {
        const int number =
            parsePeriod(jsonText(period[period["period"].isUndefined() ? "type" : "period"]).toStdString());
        setPeriodFrames(reading, number, jsonNumber(period["start_frame_id"]), jsonNumber(period["end_frame_id"]));
        reading.periods[number].kickOffUtc = parseUtc(jsonText(period["start_time"]).toStdString());
        if (period["play_direction"].isString())
            reading.periods[number].homeAttacksRight = period["play_direction"] == "left_right";
    }
}

void readCdfFrames(const InputFile& file, Reading& reading) {
    static const JsonFrameKeys keys{.fields = {"period", "frame_id", "timestamp", "ball_status"},
                                    .groups = {"home", "away", "referees", "ball", "officials"},
                                    .wrappers = {"teams"},
                                    .details = {"id", "status"}};
    // Frame numbers count from a stated kick-off; without one, timestamps count from the period's first frame.
    const auto kickOffFrame = [&](int period) {
        const auto facts = reading.periods.find(period);
        return facts == reading.periods.end() || !reading.frameRate ? std::nullopt : facts->second.firstFrame;
    };
    const auto take = [&](const JsonFrame& frame, FrameBatch& batch) {
        const int period = parsePeriod(frame.fields[0]);
        if (const std::optional<double> first = kickOffFrame(period))
            batch.addFrame({period, checkedTime((quickNumber(frame.fields[1]) - *first) / *reading.frameRate)});
        else if (const std::optional<Micros> utc = parseUtc(frame.fields[2]))
            batch.addFrame({period, *utc});
        else
            throw BadRecord(Tr::tr("the time is missing"));
        for (const JsonFrame::Object& object : frame.objects) {
            const std::string_view id = object.details[0];
            const Team team = object.group < 2 ? Team(object.group) : Team::None;
            if (object.group == 3) {
                batch.setBall(object.place[0], object.place[1], object.place[2]);
                if (const std::string_view status = frame.fields[3].empty() ? object.details[1] : frame.fields[3];
                    !status.empty())
                    batch.setAlive(status == "true" || status == "1");
            } else if (!std::isnan(object.place[0])) {
                const auto makeKey = [&] { return reading.playerById(toText(id)).value_or(PlayerKey{team, {}}); };
                batch.add(batch.person(keys.groups[object.group], id, makeKey), object.place[0], object.place[1]);
            }
        }
    };
    readJsonFrames(file, keys, take, reading);
    for (const auto& [period, first, last] : reading.tracks().spans()) {
        if (!kickOffFrame(period)) {
            checkedTime(toSeconds(last - first));
            reading.tracks().restartClock({period, first});
            reading.periods[period].kickOffUtc = first;
        }
    }
}

} // namespace

Formats cdfFormats() {
    const QString metadata = "CDF metadata";
    const auto isMetadata = [](const InputFile& file) {
        return hasJsonKeys(file, {"kickoff_time", "teams", "stadium"});
    };
    const auto isFrames = [](const InputFile& file) {
        return hasJsonKeys(file, {"frame_id", "period", "teams", "ball"});
    };
    return {{.name = metadata,
             .stage = Format::Stage::Metadata,
             .recognises = isMetadata,
             .read = readEachFile<readCdfMetadata>},
            {.name = "CDF tracking", .recognises = isFrames, .read = readEachFile<readCdfFrames>, .needs = {metadata}}};
}

} // namespace rondo
