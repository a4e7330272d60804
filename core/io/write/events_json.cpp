#include "io/write/events_json.h"

#include "io/text/event_json.h"
#include "match/names.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rondo {
namespace {

/// Leaves out empty texts and lists.
QJsonObject knownOnly(std::initializer_list<std::pair<const char*, QJsonValue>> members) {
    QJsonObject object;
    for (const auto& [key, value] : members)
        if (!(value.isString() && value.toString().isEmpty()) && !(value.isArray() && value.toArray().isEmpty()))
            object.insert(QLatin1String(key), value);
    return object;
}

QJsonObject teamJson(const MatchSetup& match, Team team) {
    QJsonArray players;
    for (const Player& player : match.roster)
        if (player.key.team == team)
            players.append(knownOnly({{"id", player.id},
                                      {"number", player.key.number},
                                      {"name", player.name},
                                      {"position", player.position},
                                      {"provider_id", player.providerId},
                                      {"goalkeeper", player.goalkeeper}}));
    const TeamInfo& info = match.teams[std::size_t(team)];
    return knownOnly({{"id", info.id},
                      {"name", info.name},
                      {"colour", info.colour ? QString("#%1").arg(*info.colour, 6, 16, QChar('0')) : QString()},
                      {"provider_id", info.providerId},
                      {"players", players}});
}

QJsonObject setupJson(const MatchSetup& match) {
    QJsonArray periods;
    for (const Period& period : match.periods)
        periods.append(knownOnly({{"period", period.number()},
                                  {"start", toSeconds(period.span.begin)},
                                  {"end", toSeconds(period.span.end)},
                                  {"home_attacks", period.homeAttacksRight ? "right" : "left"},
                                  {"kick_off", period.kickOff ? toSeconds(*period.kickOff) : QJsonValue("")}}));
    return knownOnly({{"id", match.id},
                      {"title", match.title},
                      {"competition", match.competition},
                      {"date", match.date},
                      {"provider_id", match.providerId},
                      {"credits", QJsonArray::fromStringList(match.credits)},
                      {"simulated", match.simulated},
                      {"pitch_length", match.pitch.length},
                      {"pitch_width", match.pitch.width},
                      {"home", teamJson(match, Team::Home)},
                      {"away", teamJson(match, Team::Away)},
                      {"periods", periods}});
}

} // namespace

QByteArray eventsJson(const MatchSetup& match, const EventList& events, Filtered filtered) {
    // Put together by hand because QJsonObject sorts its keys, and "format" must come first to be recognised.
    QByteArrayList lines;
    for (const Event* event : events)
        lines << QJsonDocument(eventToJson(*event, JsonUse::Export)).toJson(QJsonDocument::Compact);
    return QByteArray("{\"format\":\"") + eventsJsonFormat + "\",\"version\":" + QByteArray::number(eventsJsonVersion) +
           (filtered == Filtered::Yes ? QByteArray(",") + filteredJsonMark : QByteArray()) +
           ",\n\"match\":" + QJsonDocument(setupJson(match)).toJson(QJsonDocument::Compact) + ",\n\"events\":[\n" +
           lines.join(",\n") + "\n]}\n";
}

} // namespace rondo
