#include "base/tr.h"
#include "io/read/input/json_file.h"
#include "io/read/providers/pff_tables.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/json_frames.h"
#include "io/read/tracking/tracking_builder.h"

#include <QRegularExpression>

namespace rondo {
namespace {

struct PffMatch {
    QString id;
    // A table tells of many matches, so it waits for the frames to say which one this is.
    std::optional<InputFile> metadataTable;
    std::optional<InputFile> roster;
};

void takePffMetadata(const QJsonValue& root, Reading& reading) {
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

/// The rows of match `id`, or where that is empty of the table's only match.
QJsonArray pffRowsOf(const InputFile& table, const QString& id, Reading& reading) {
    QStringList warnings;
    const std::map<QString, QJsonArray> matches = readPffTable(table, warnings);
    reading.warnOfAll(warnings);
    const auto found = id.isEmpty() && matches.size() == 1 ? matches.begin() : matches.find(id);
    if (found == matches.end())
        throw table.error(id.isEmpty() ? Tr::tr("the tracking does not say which of this table's matches it is of")
                                       : Tr::tr("the table does not list match %1, which the tracking is of").arg(id));
    return found->second;
}

void readPffMetadata(const InputFile& file, Reading& reading) {
    if (isPffMetadataTable(file)) {
        reading.providerData<PffMatch>().metadataTable = file;
        return;
    }
    const QJsonValue whole = readJson(file);
    takePffMetadata(whole.isArray() ? whole[0] : whole, reading);
}

void notePffRoster(const InputFile& file, Reading& reading) {
    reading.providerData<PffMatch>().roster = file;
}

void readPffRoster(const InputFile& file, const QString& id, Reading& reading) {
    const QJsonArray entries = isPffRosterTable(file) ? pffRowsOf(file, id, reading) : readJson(file).toArray();
    const auto started = [](const QJsonValue& entry) { return entry["started"].toVariant().toBool(); };
    for (const QJsonValue& entry : playersFirst(entries, started))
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
    const QString statedId = gameId.match(toText(file.head().substr(0, 4096))).captured(1);
    const PffMatch& match = reading.providerData<PffMatch>();
    if (match.metadataTable)
        takePffMetadata(pffRowsOf(*match.metadataTable, statedId, reading).first(), reading);
    checkSameMatch(file, statedId, match.id);
    if (match.roster)
        readPffRoster(*match.roster, match.id, reading);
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
        return (hasJsonKeys(file, {"homeTeam", "homeTeamStartLeft"}) && !file.headHas("\"gameEventId\"")) ||
               isPffMetadataTable(file);
    };
    const auto isRoster = [](const InputFile& file) {
        return hasJsonKeys(file, {"positionGroupType", "shirtNumber", "started"}) || isPffRosterTable(file);
    };
    const auto isFrames = [](const InputFile& file) { return hasJsonKeys(file, {"frameNum", "periodElapsedTime"}); };
    return {{.name = metadata,
             .stage = Format::Stage::Metadata,
             .recognises = isMetadata,
             .read = readEachFile<readPffMetadata>},
            {.name = roster,
             .stage = Format::Stage::Metadata,
             .recognises = isRoster,
             .read = readEachFile<notePffRoster>,
             .needs = {metadata}},
            {.name = "PFF tracking",
             .recognises = isFrames,
             .read = readEachFile<readPffFrames>,
             .needs = {metadata},
             .wants = {roster}}};
}

} // namespace rondo
