#include "io/write/events_json.h"

#include "io/text/event_fields.h"
#include "match/names.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rondo {
namespace {

/// Leaves out what is unknown.
QJsonObject knownOnly(std::initializer_list<std::pair<const char*, QJsonValue>> members) {
    QJsonObject object;
    for (const auto& [key, value] : members) {
        const bool unknown = value.isNull() || value == QString() || value == QJsonArray() ||
                             (value.isDouble() && !std::isfinite(value.toDouble()));
        if (!unknown)
            object.insert(QLatin1String(key), value);
    }
    return object;
}

template <class Value>
QJsonValue orNull(const std::optional<Value>& value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue secondsOrNull(std::optional<Micros> time) {
    return time ? QJsonValue(toSeconds(*time)) : QJsonValue();
}

double toMillimetre(double metres) {
    return std::round(metres * 1000) / 1000;
}

QJsonObject shotJson(const ShotDetails& shot) {
    QJsonArray frame;
    for (const FramePlayer& player : shot.freezeFrame)
        frame.append(knownOnly({{"x", toMillimetre(player.place.x)},
                                {"y", toMillimetre(player.place.y)},
                                {"teammate", player.teammate},
                                {"goalkeeper", player.goalkeeper}}));
    return knownOnly({{"body_part", shot.bodyPart},
                      {"technique", shot.technique},
                      {"play_pattern", shot.playPattern},
                      {"position", shot.position},
                      {"aerial_won", orNull(shot.aerialWon)},
                      {"first_time", orNull(shot.firstTime)},
                      {"one_on_one", orNull(shot.oneOnOne)},
                      {"under_pressure", orNull(shot.underPressure)},
                      {"provider_xg", orNull(shot.providerXg)},
                      {"freeze_frame", frame}});
}

QJsonObject eventJson(const Event& event) {
    QJsonArray labels;
    for (const Label& label : event.labels)
        labels.append(QJsonObject{{"group", label.group}, {"text", label.text}});
    return knownOnly({{"period", event.at.period},
                      {"time", toSeconds(event.at.time)},
                      {"type", keyOf(event.type)},
                      {"team", keyOf(event.team)},
                      {"player", event.player},
                      {"set_piece", keyOf(event.setPiece)},
                      {"x", toMillimetre(event.place.x)},
                      {"y", toMillimetre(event.place.y)},
                      {"end_time", secondsOrNull(event.endTime)},
                      {"end_x", toMillimetre(event.endPlace.x)},
                      {"end_y", toMillimetre(event.endPlace.y)},
                      {"receiver", event.receiver},
                      {"outcome", keyOf(event.outcome)},
                      {"confidence", orNull(event.confidence)},
                      {"source", keyOf(event.source)},
                      {"cross", event.cross ? QJsonValue(true) : QJsonValue()},
                      {"code", event.code},
                      {"labels", labels},
                      {"note", event.note},
                      {"review", event.review == Review::Pending ? QString() : keyOf(event.review)},
                      {"provider_id", event.providerId},
                      {"original_time", secondsOrNull(event.originalTime)},
                      {"shot", event.shot ? QJsonValue(shotJson(*event.shot)) : QJsonValue()}});
}

QJsonObject teamJson(const MatchSetup& match, Team team) {
    QJsonArray players;
    for (const Player& player : match.roster)
        if (player.key.team == team)
            players.append(knownOnly({{"number", player.key.number},
                                      {"name", player.name},
                                      {"position", player.position},
                                      {"provider_id", player.providerId},
                                      {"goalkeeper", player.goalkeeper}}));
    const TeamInfo& info = match.teams[std::size_t(team)];
    return knownOnly({{"name", info.name},
                      {"colour", info.colour ? QString("#%1").arg(*info.colour, 6, 16, QChar('0')) : QString()},
                      {"provider_id", info.providerId},
                      {"players", players}});
}

QJsonObject setupJson(const MatchSetup& match) {
    QJsonArray periods;
    for (const Period& period : match.periods)
        periods.append(QJsonObject{{"period", period.number()},
                                   {"start", toSeconds(period.span.begin)},
                                   {"end", toSeconds(period.span.end)},
                                   {"home_attacks", period.homeAttacksRight ? "right" : "left"}});
    return knownOnly({{"title", match.title},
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

QByteArray eventsJson(const MatchSetup& match, const EventList& events) {
    // Put together by hand because QJsonObject sorts its keys, and "format" must come first to be recognised.
    QByteArrayList lines;
    for (const Event* event : events)
        lines << QJsonDocument(eventJson(*event)).toJson(QJsonDocument::Compact);
    return QByteArray("{\"format\":\"") + eventsJsonFormat + "\",\"version\":" + QByteArray::number(eventsJsonVersion) +
           ",\n\"match\":" + QJsonDocument(setupJson(match)).toJson(QJsonDocument::Compact) + ",\n\"events\":[\n" +
           lines.join(",\n") + "\n]}\n";
}

} // namespace rondo
