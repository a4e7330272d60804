#include "base/tr.h"
#include "io/read/input/json_file.h"
#include "io/read/providers/cdf_metadata.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/json_frames.h"
#include "io/read/tracking/tracking_builder.h"
#include "io/text/export_marks.h"

namespace rondo {
namespace {

void readCdfTeam(const QJsonValue& side, Team team, Reading& reading) {
    reading.addTeam(team, {jsonText(side["name"]), parseColour(jsonText(side["jersey_colour"])), jsonText(side["id"])});
    for (const QJsonValue& player : side["players"].toArray())
        reading.addPlayer(rosterEntry({team, jsonText(player["jersey_number"])},
                                      fullName(jsonText(player["first_name"]), jsonText(player["last_name"])),
                                      jsonText(player["position_group"]), jsonText(player["id"])));
}

void readCdfPeriod(const QJsonValue& period, Reading& reading) {
    // The key of version 0.2.3 comes first. Other versions, kloppy and Rondo 0.1.0 write the other.
    const auto field = [&](const char* key, const char* otherKey) {
        return period[period[key].isUndefined() ? otherKey : key];
    };
    const int number = parsePeriod(jsonText(field("period", "type")).toStdString());
    setPeriodFrames(reading, number, jsonNumber(field("frame_id_start", "start_frame_id")),
                    jsonNumber(field("frame_id_end", "end_frame_id")));
    PeriodFacts& facts = reading.periods[number];
    facts.kickOffUtc = parseUtc(jsonText(field("time_start", "start_time")).toStdString());
    if (!period["play_direction"].isString())
        return;
    // The direction is that of the files' places, and the teams' sides are those in the stadium.
    const bool rightInFiles = period["play_direction"] == "left_right";
    const Team left = reading.teamById(jsonText(period["left_team_id"]));
    const Team right = reading.teamById(jsonText(period["right_team_id"]));
    facts.homeAttacksRight = left == right ? rightInFiles : left == Team::Home || right == Team::Away;
    if (facts.homeAttacksRight != rightInFiles)
        reading.providerData<CdfMetadata>().turnedPeriods.insert(number);
}

void readCdfMetadata(const InputFile& file, Reading& reading) {
    const QJsonValue root = readJson(file);
    reading.match.providerId = jsonText(root["match"]["id"]);
    if (const QString date = isoDate(jsonText(root["match"]["kickoff_time"])); date != cdfUnknownDate)
        reading.setDate(date);
    reading.match.competition = jsonText(root["competition"]["name"]);
    reading.setPitch(jsonNumber(root["stadium"]["pitch_length"]), jsonNumber(root["stadium"]["pitch_width"]));
    setFrameRate(reading, jsonNumber(root["meta"]["tracking"]["fps"]));
    setFrameRate(reading, jsonNumber(root["meta"]["tracking"][cdfExactRateKey]));
    readCdfTeam(root["teams"]["home"], Team::Home, reading);
    readCdfTeam(root["teams"]["away"], Team::Away, reading);
    for (const QJsonValue& period : root["match"]["periods"].toArray())
        readCdfPeriod(period, reading);
    reading.providerData<CdfMetadata>().unplacedEvents = root[cdfUnplacedEventsKey].toArray();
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
    const CdfMetadata& metadata = reading.providerData<CdfMetadata>();
    RosterCheck roster(reading);
    const auto take = [&](const JsonFrame& frame, FrameBatch& batch) {
        const int period = parsePeriod(frame.fields[0]);
        if (const std::optional<double> first = kickOffFrame(period))
            batch.addFrame({period, checkedTime((quickNumber(frame.fields[1]) - *first) / *reading.frameRate)});
        else if (const std::optional<Micros> utc = parseUtc(frame.fields[2]))
            batch.addFrame({period, *utc});
        else
            throw BadRecord(Tr::tr("the time is missing"));
        const double sign = metadata.sign(period);
        for (const JsonFrame::Object& object : frame.objects) {
            const Point place = Point{object.place[0], object.place[1]} * sign;
            const std::string_view id = object.details[0];
            const Team team = object.group < 2 ? Team(object.group) : Team::None;
            if (object.group == 3) {
                batch.setBall(place.x, place.y, object.place[2]);
                if (const std::string_view status = frame.fields[3].empty() ? object.details[1] : frame.fields[3];
                    !status.empty())
                    batch.setAlive(status == "true" || status == "1");
            } else if (!std::isnan(place.x)) {
                const auto makeKey = [&] { return roster.find(team, id).value_or(PlayerKey{team, {}}); };
                batch.add(batch.person(keys.groups[object.group], id, makeKey), place.x, place.y);
            }
        }
    };
    readJsonFrames(file, keys, take, reading);
    roster.finish(file);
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
