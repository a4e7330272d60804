#include "io/write/cdf.h"
#include "io/write/event_facts.h"
#include "match/names.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <algorithm>

namespace rondo {
namespace {

struct CdfKind {
    QString type;
    QString subType;
    QString outcome = "successful";
};

/// "high_press" for "High press". The format's words have only a to z, digits and underscores, and start with a letter.
QString snakeCase(const QString& code) {
    static const QRegularExpression accents("\\p{M}");
    static const QRegularExpression separators("[^a-z0-9]+");
    const QString letters = code.normalized(QString::NormalizationForm_KD).remove(accents).toLower();
    QStringList words = letters.split(separators, Qt::SkipEmptyParts);
    if (words.isEmpty() || words.first().front().isDigit())
        words.prepend("code");
    return words.join('_');
}

bool isCoded(const Event& event) {
    return event.type == EventType::Other && !event.code.isEmpty();
}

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
    case EventType::Dispossession: return {"misc", keyOf(event.type), "unsuccessful"};
    case EventType::Card: return {"referee", "caution", cards[std::size_t(cardColourOf(event))]};
    case EventType::Foul:
    case EventType::Offside:
    case EventType::Substitution: return {"referee", keyOf(event.type), keyOf(event.type)};
    default:
        return {"misc", isCoded(event) ? snakeCase(event.code) : keyOf(event.type),
                isLabelledFailed(event) ? "unsuccessful" : "successful"};
    }
}

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

/// All but the places.
QJsonObject cdfFields(const Event& event, const Match& match, const CdfClock& clock) {
    constexpr std::array bodyParts{"other", "left_foot", "right_foot", "other", "head", "other"};
    const CdfKind kind = cdfKindOf(event);
    const bool received = event.type == EventType::Pass && !event.receiver.isEmpty() && event.endTime;
    QJsonObject fields{
        {"id", QString::number(event.id)},
        {"time", clock.timestamp(event.at)},
        {"period", CdfClock::periodName(event.at.period)},
        {"type", kind.type},
        {"sub_type", textOrNull(kind.subType)},
        {"is_successful", kind.outcome == "successful"},
        {"outcome_type", kind.outcome},
        {"player_id", playerIdOf(event.playerKey(), match)},
        {"team_id", teamIdOf(event.team, match)},
        {"receiver_id", textOrNull(playerIdOf({event.team, event.receiver}, match))},
        {"receiver_time", textOrNull(received ? clock.timestamp({event.at.period, *event.endTime}) : QString())},
        {"body_part", bodyParts[std::size_t(bodyPartOf(event))]},
        {"related_event_ids", QJsonValue()}};
    if (event.shot && event.shot->providerXg)
        fields["metrics"] = QJsonObject{{"xg", *event.shot->providerXg}};
    // The validator lets a name be any text, so the code stays as it was typed.
    if (isCoded(event))
        fields["code"] = QJsonObject{{"name", event.code}};
    return fields;
}

} // namespace

CdfEvents cdfEvents(const Match& match, const EventList& events, const CdfClock& clock) {
    const Point bounds = cdfBounds(match.pitch);
    const auto coordinate = [](double metres, double bound) {
        return std::round(std::clamp(metres, -bound, bound) * 1000) / 1000;
    };
    CdfEvents written;
    for (const Event* event : events) {
        QJsonObject fields = cdfFields(*event, match, clock);
        const Point start = homeRightStart(*event, match);
        const Point end = homeRightEnd(*event, match);
        if (const Point last = end.known() ? end : start; last.known()) {
            fields["x_end"] = coordinate(last.x, bounds.x);
            fields["y_end"] = coordinate(last.y, bounds.y);
        }
        if (!start.known()) {
            written.unplaced.append(fields);
            continue;
        }
        fields["x"] = coordinate(start.x, bounds.x);
        fields["y"] = coordinate(start.y, bounds.y);

        const PeriodTracks* tracks = match.tracks(event->at.period);
        const bool synced =
            tracks && tracks->span().contains(event->at) && (event->source != Source::Provider || event->originalTime);
        QJsonObject line{{"match", QJsonObject{{"id", matchIdOf(match)}}},
                         {"meta", QJsonObject{{"is_synced", synced}}},
                         {"event", fields}};
        if (synced)
            line["tracking"] =
                QJsonObject{{"frame_id", clock.frameIds(event->at.period)[tracks->nearestFrame(event->at.time)]}};
        written.lines += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    }
    return written;
}

} // namespace rondo
