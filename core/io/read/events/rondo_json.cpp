#include "base/tr.h"
#include "io/read/events/readers.h"
#include "io/read/input/json_file.h"
#include "io/text/event_json.h"
#include "io/text/values.h"
#include "match/names.h"

#include <QJsonArray>

namespace rondo {
namespace {

void addJsonTeam(Team side, const QJsonValue& team, Reading& reading) {
    reading.addTeam(side, {team["name"].toString(), parseColour(team["colour"].toString()),
                           jsonText(team["provider_id"]), team["id"].toString()});
    const QJsonArray players = team["players"].toArray();
    for (const QJsonValue player : players)
        reading.addPlayer({{side, jsonText(player["number"])},
                           player["name"].toString(),
                           player["position"].toString(),
                           jsonText(player["provider_id"]),
                           jsonFlag(player["goalkeeper"]).value_or(false),
                           player["id"].toString()});
}

/// Facts that the tracking's files have already given are not overwritten.
void addJsonSetup(const QJsonValue& setup, Reading& reading) {
    Match& match = reading.match;
    for (const auto& [key, text] : {std::pair("title", &match.title), std::pair("competition", &match.competition),
                                    std::pair("date", &match.date), std::pair("provider_id", &match.providerId)})
        if (text->isEmpty())
            *text = jsonText(setup[key]);
    if (!match.tracking)
        match.id = setup["id"].toString();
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
        if (period["home_attacks"].isString())
            reading.periods[span.period].homeAttacksRight = period["home_attacks"] != "left";
        const double kickOff = jsonNumber(period["kick_off"]);
        if (span.end > span.begin && (match.periods.empty() || match.periods.back().number() < span.period))
            match.periods.push_back(
                {.span = span, .kickOff = std::isnan(kickOff) ? std::nullopt : std::optional(checkedTime(kickOff))});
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
            events.push_back(eventFromJson(entry.toObject(), JsonUse::Export));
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
