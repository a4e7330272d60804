#include "io/read/events/provider_words.h"

#include "match/complete_events.h"

#include <QRegularExpression>

namespace rondo {

QString sentenceCase(const QString& name) {
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z])");
    const QString words = QString(name).replace(wordStart, " ").toLower();
    return words.left(1).toUpper() + words.mid(1);
}

void addLabel(Event& event, const QString& group, const QString& text) {
    if (!text.isEmpty())
        event.labels.push_back({group, text});
}

Event followingEvent(const Event& cause, EventType type, Micros time, const PlayerKey& player, Point place) {
    return {.at = {cause.at.period, time},
            .type = type,
            .team = player.team,
            .player = player.number,
            .source = Source::Provider,
            .place = place,
            .providerId = cause.providerId.isEmpty() ? QString() : cause.providerId + '+'};
}

void markPassesThatWentOut(std::vector<Event>& events) {
    Event* last = nullptr;
    for (Event& event : events) {
        const bool bringsBallBack = event.setPiece == SetPiece::ThrowIn || event.setPiece == SetPiece::Corner ||
                                    event.setPiece == SetPiece::GoalKick;
        if (last && last->outcome == Outcome::Lost && last->at.period == event.at.period && bringsBallBack &&
            last->team != event.team)
            last->outcome = Outcome::Out;
        if (isOnBall(event) || event.type == EventType::Unclear)
            last = &event;
    }
}

} // namespace rondo
