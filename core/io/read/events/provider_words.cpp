#include "io/read/events/provider_words.h"

#include "match/complete_events.h"

namespace rondo {

QString sentenceCase(const QString& name) {
    QString words;
    words.reserve(name.size() + 4);
    for (qsizetype index = 0; index < name.size(); ++index) {
        if (index > 0 && name[index - 1].isLower() && name[index].isUpper())
            words += ' ';
        words += index == 0 ? name[index].toUpper() : name[index].toLower();
    }
    return words;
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
