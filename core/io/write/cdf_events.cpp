#include "io/write/cdf.h"
#include "io/write/event_facts.h"
#include "match/names.h"

#include <QJsonDocument>

namespace rondo {
namespace {

struct CdfKind {
    QString type;
    QString subType;
    QString outcome = "successful";
};

CdfKind cdfKindOf(const Event& event) {
    constexpr std::array setPieces{"", "kick_off", "throw_in", "corner_kick", "free_kick", "goal_kick", "penalty_kick"};
    constexpr std::array outcomes{"unknown",    "successful", "intercepted", "out_of_play",
                                  "successful", "saved",      "blocked",     "wide"};
    constexpr std::array cards{"unknown", "yellow_card", "second_yellow_card", "red_card"};
    switch (event.type) {
    case EventType::Pass:
    case EventType::Shot:
        return {keyOf(event.type),
                event.cross && event.setPiece == SetPiece::None ? "cross" : setPieces[std::size_t(event.setPiece)],
                outcomes[std::size_t(event.outcome)]};
    case EventType::OwnGoal: return {"shot", "", "own_goal"};
    case EventType::Card: return {"referee", "caution", cards[std::size_t(cardColourOf(event))]};
    case EventType::Foul:
    case EventType::Offside:
    case EventType::Substitution: return {"referee", keyOf(event.type), keyOf(event.type)};
    default: return {"misc", event.type == EventType::Other && !event.code.isEmpty() ? event.code : keyOf(event.type)};
    }
}

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

} // namespace

QByteArray cdfEvents(const Match& match, const EventList& events, const CdfClock& clock) {
    constexpr std::array bodyParts{"other", "left_foot", "right_foot", "other", "head", "other"};
    const auto rounded = [](double metres) { return std::round(metres * 1000) / 1000; };
    QByteArray lines;
    for (const Event* event : events) {
        const CdfKind kind = cdfKindOf(*event);
        const Point start = homeRightStart(*event, match);
        const Point end = homeRightEnd(*event, match);
        const bool received = event->type == EventType::Pass && !event->receiver.isEmpty() && event->endTime;
        QJsonObject fields{
            {"id", QString::number(event->id)},
            {"time", clock.timestamp(event->at)},
            {"period", CdfClock::periodName(event->at.period)},
            {"type", kind.type},
            {"sub_type", textOrNull(kind.subType)},
            {"is_successful", kind.outcome == "successful"},
            {"outcome_type", kind.outcome},
            {"player_id", playerIdOf(event->playerKey(), match)},
            {"team_id", teamIdOf(event->team, match)},
            {"receiver_id", textOrNull(playerIdOf({event->team, event->receiver}, match))},
            {"receiver_time", textOrNull(received ? clock.timestamp({event->at.period, *event->endTime}) : QString())},
            {"x", rounded(start.x)},
            {"y", rounded(start.y)},
            {"x_end", rounded(end.x)},
            {"y_end", rounded(end.y)},
            {"body_part", bodyParts[std::size_t(bodyPartOf(*event))]},
            {"related_event_ids", QJsonValue()}};
        if (event->shot && event->shot->providerXg)
            fields["metrics"] = QJsonObject{{"xg", *event->shot->providerXg}};

        const PeriodTracks* tracks = match.tracks(event->at.period);
        const bool synced =
            tracks && tracks->span().contains(event->at) && (event->source != Source::Provider || event->originalTime);
        QJsonObject line{{"match", QJsonObject{{"id", matchIdOf(match)}}},
                         {"meta", QJsonObject{{"is_synced", synced}}},
                         {"event", fields}};
        if (synced)
            line["tracking"] =
                QJsonObject{{"frame_id", clock.frameIds(event->at.period)[tracks->nearestFrame(event->at.time)]}};
        lines += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    }
    return lines;
}

} // namespace rondo
