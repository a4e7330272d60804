#include "base/tr.h"
#include "io/read/events/readers.h"
#include "io/read/input/json_file.h"
#include "io/text/event_fields.h"
#include "io/text/values.h"
#include "match/names.h"

#include <QJsonArray>

namespace rondo {
namespace {

template <class Enum>
Enum jsonWord(const QJsonValue& value, Enum fallback) {
    if (const std::optional<Enum> word = value.isString() ? fromKey<Enum>(value.toString()) : fallback)
        return *word;
    throw BadRecord(Tr::tr("%1 is no word that Rondo knows here").arg(rondo::quoted(value.toString().toStdString())));
}

/// Flags and figures may have been turned into text by another tool.
std::optional<bool> jsonFlag(const QJsonValue& value) {
    const bool isGiven = value.isBool() || !jsonText(value).isEmpty();
    return isGiven ? std::optional(value.toVariant().toBool()) : std::nullopt;
}

std::optional<double> jsonFigure(const QJsonValue& value) {
    const double figure = parseTypedNumber(jsonText(value).toStdString(), '.');
    return std::isnan(figure) ? std::nullopt : std::optional(figure);
}

std::optional<Micros> jsonTime(const QJsonValue& value) {
    const std::optional<double> seconds = jsonFigure(value);
    return seconds ? std::optional(checkedTime(*seconds)) : std::nullopt;
}

Point jsonPlace(const QJsonValue& x, const QJsonValue& y) {
    const Point place{jsonFigure(x).value_or(unknownValue), jsonFigure(y).value_or(unknownValue)};
    return place.known() ? place : Point{};
}

ShotDetails shotOfJson(const QJsonValue& shot) {
    ShotDetails details{.bodyPart = shot["body_part"].toString(),
                        .technique = shot["technique"].toString(),
                        .playPattern = shot["play_pattern"].toString(),
                        .position = shot["position"].toString(),
                        .aerialWon = jsonFlag(shot["aerial_won"]),
                        .firstTime = jsonFlag(shot["first_time"]),
                        .oneOnOne = jsonFlag(shot["one_on_one"]),
                        .underPressure = jsonFlag(shot["under_pressure"]),
                        .providerXg = jsonFigure(shot["provider_xg"])};
    const QJsonArray frame = shot["freeze_frame"].toArray();
    for (const QJsonValue player : frame)
        details.freezeFrame.push_back({jsonPlace(player["x"], player["y"]),
                                       jsonFlag(player["teammate"]).value_or(false),
                                       jsonFlag(player["goalkeeper"]).value_or(false)});
    return details;
}

Event eventOfJson(const QJsonValue& entry) {
    Event event{.at = {checkedPeriod(jsonNumber(entry["period"])), checkedTime(jsonNumber(entry["time"]))},
                .type = jsonWord(entry["type"], EventType::Other),
                .team = jsonWord(entry["team"], Team::None),
                .player = jsonText(entry["player"]),
                .source = jsonWord(entry["source"], Source::Labelled),
                .place = jsonPlace(entry["x"], entry["y"]),
                .endTime = jsonTime(entry["end_time"]),
                .endPlace = jsonPlace(entry["end_x"], entry["end_y"]),
                .receiver = jsonText(entry["receiver"]),
                .outcome = jsonWord(entry["outcome"], Outcome::Unknown),
                .setPiece = jsonWord(entry["set_piece"], SetPiece::None),
                .cross = jsonFlag(entry["cross"]).value_or(false),
                .code = entry["code"].toString(),
                .confidence = jsonFigure(entry["confidence"]),
                .review = jsonWord(entry["review"], Review::Pending),
                .note = entry["note"].toString(),
                .providerId = jsonText(entry["provider_id"]),
                .originalTime = jsonTime(entry["original_time"])};
    const QJsonArray labels = entry["labels"].toArray();
    for (const QJsonValue label : labels)
        event.labels.push_back({label["group"].toString(), jsonText(label["text"])});
    if (entry["shot"].isObject())
        event.shot = shotOfJson(entry["shot"]);
    return event;
}

void addJsonTeam(Team side, const QJsonValue& team, Reading& reading) {
    reading.addTeam(side,
                    {team["name"].toString(), parseColour(team["colour"].toString()), jsonText(team["provider_id"])});
    const QJsonArray players = team["players"].toArray();
    for (const QJsonValue player : players)
        reading.addPlayer({{side, jsonText(player["number"])},
                           player["name"].toString(),
                           player["position"].toString(),
                           jsonText(player["provider_id"]),
                           jsonFlag(player["goalkeeper"]).value_or(false)});
}

/// Facts that the tracking's files have already given are not overwritten.
void addJsonSetup(const QJsonValue& setup, Reading& reading) {
    Match& match = reading.match;
    for (const auto& [key, text] : {std::pair("title", &match.title), std::pair("competition", &match.competition),
                                    std::pair("date", &match.date), std::pair("provider_id", &match.providerId)})
        if (text->isEmpty())
            *text = jsonText(setup[key]);
    match.credits << setup["credits"].toVariant().toStringList();
    match.credits.removeDuplicates();
    match.simulated |= jsonFlag(setup["simulated"]).value_or(false);
    addJsonTeam(Team::Home, setup["home"], reading);
    addJsonTeam(Team::Away, setup["away"], reading);
    if (match.tracking)
        return;
    reading.setPitch(jsonNumber(setup["pitch_length"]), jsonNumber(setup["pitch_width"]));
    const QJsonArray periods = setup["periods"].toArray();
    for (const QJsonValue period : periods) {
        const Stretch span{checkedPeriod(jsonNumber(period["period"])), checkedTime(jsonNumber(period["start"])),
                           checkedTime(jsonNumber(period["end"]))};
        reading.periods[span.period].homeAttacksRight = period["home_attacks"] != "left";
        if (span.end > span.begin && (match.periods.empty() || match.periods.back().number() < span.period))
            match.periods.push_back({span});
    }
}

void readRondoJson(const InputFiles& files, Reading& reading) {
    const QJsonValue root = readJson(files.front());
    if (jsonNumber(root["version"]) > eventsJsonVersion)
        throw files.front().error(Tr::tr("this file was written by a newer Rondo"));
    try {
        addJsonSetup(root["match"], reading);
    } catch (const BadRecord& bad) {
        throw BadRecord("match.periods: " + bad.message());
    }
    std::vector<Event> events;
    const QJsonArray entries = root["events"].toArray();
    for (const QJsonValue entry : entries) {
        reading.progress.checkpoint();
        try {
            checkEventCount(events.size());
            events.push_back(eventOfJson(entry));
        } catch (const BadRecord& bad) {
            throw inEvent(events.size(), bad);
        }
    }
    reading.addEvents(std::move(events));
}

} // namespace

Format rondoJsonFormat() {
    // A tool that sorts keys moves "format" behind the events, out of the head.
    const auto recognises = [](const InputFile& file) {
        return file.firstCharacter() == '{' &&
               (file.headHas(eventsJsonFormat) ||
                (file.headHas("\"events\"") && file.headHas("\"source\"") && file.headHas("\"period\"") &&
                 (file.headHas("\"labelled\"") || file.headHas("\"detected\"") || file.headHas("\"provider_id\""))));
    };
    return {"Rondo events JSON", Format::Stage::Events, recognises, readRondoJson};
}

} // namespace rondo
