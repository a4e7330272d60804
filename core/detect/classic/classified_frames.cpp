#include "detect/classic/classified_frames.h"

namespace rondo::classic {
namespace {

/// Frames of one type this close together are one event.
constexpr Micros mergeReach = oneSecond * 45 / 100;
constexpr Micros longestFlight = 6 * oneSecond;

struct VotedTouch {
    const ClassifiedFrame* classified = nullptr;
    EventType type = EventType::Touch;
    double support = 0;
};

bool isKick(EventType type) {
    return type == EventType::Pass || type == EventType::Shot || type == EventType::Clearance;
}

VotedTouch countVotes(const ClassifiedFrame& classified, const Vote& vote) {
    VotedTouch best{&classified};
    for (std::size_t i = 0; i < votedTypes.size(); ++i) {
        const double support = vote.rules[i].support(classified.predictions, votedTypes[i]);
        if (support > best.support && (votedTypes[i] != EventType::Touch || best.support == 0))
            best = {&classified, votedTypes[i], support};
    }
    return best;
}

/// A touch between two samples shows in both, and in one of them the ball may be passing another player.
bool areBothAtBall(const ClassifiedFrame& a, const ClassifiedFrame& b) {
    constexpr double atTheFeet = 0.5; // metres
    return a.gap < atTheFeet && b.gap < atTheFeet;
}

std::vector<VotedTouch> mergedTouches(const ClassifiedFrames& classifiedFrames, const Vote& vote) {
    std::vector<VotedTouch> touches;
    Micros lastFrame = 0;
    for (const ClassifiedFrame& classified : classifiedFrames) {
        const VotedTouch touch = countVotes(classified, vote);
        if (touch.support == 0)
            continue;
        VotedTouch* last = touches.empty() ? nullptr : &touches.back();
        const bool adjoins = last && last->classified->passage == classified.passage &&
                             classified.at.time - lastFrame <= std::max(mergeReach, classified.interval);
        const bool samePlayer = adjoins && last->classified->player == classified.player;
        if (adjoins && last->type == touch.type && (samePlayer || !areBothAtBall(*last->classified, classified))) {
            const bool fitsBetter =
                samePlayer ? classified.impulse > last->classified->impulse : classified.gap < last->classified->gap;
            *last = {fitsBetter ? &classified : last->classified, touch.type, std::max(last->support, touch.support)};
        } else if (adjoins && last->type == EventType::Touch) {
            *last = touch;
        } else if (!adjoins || touch.type != EventType::Touch) {
            touches.push_back(touch);
        }
        lastFrame = classified.at.time;
    }
    return touches;
}

/// A kick after which the same player is the next to kick the ball was only a step of a dribble.
void demoteDribbles(std::vector<VotedTouch>& touches) {
    VotedTouch* kick = nullptr;
    for (VotedTouch& touch : touches) {
        if (kick && (kick->classified->passage != touch.classified->passage ||
                     kick->classified->player != touch.classified->player ||
                     touch.classified->at > kick->classified->at + longestFlight))
            kick = nullptr;
        if (!isKick(touch.type))
            continue;
        if (kick && !kick->classified->player.number.isEmpty())
            kick->type = EventType::Reception;
        kick = &touch;
    }
}

Event eventOf(const VotedTouch& touch, EventType type) {
    return {.at = touch.classified->at,
            .type = type,
            .team = touch.classified->player.team,
            .player = touch.classified->player.number,
            .source = Source::Detected,
            .place = touch.classified->place,
            .confidence = touch.support};
}

void endPass(Event& pass, const ClassifiedFrame& end) {
    if (end.at.time - pass.at.time > longestFlight)
        return;
    pass.endTime = end.at.time;
    pass.endPlace = end.place;
    pass.outcome = end.player.team == pass.team ? Outcome::Complete : Outcome::Lost;
    if (pass.outcome == Outcome::Complete)
        pass.receiver = end.player.number;
}

} // namespace

std::vector<Event> eventsOf(const ClassifiedFrames& classifiedFrames, const Vote& vote) {
    std::vector<Event> events;
    const ClassifiedFrame* holder = nullptr;
    std::size_t holderEvent = 0;
    std::vector<VotedTouch> touches = mergedTouches(classifiedFrames, vote);
    demoteDribbles(touches);
    for (const VotedTouch& touch : touches) {
        const ClassifiedFrame& classified = *touch.classified;
        if (holder && holder->passage != classified.passage)
            holder = nullptr;
        const bool changesHands = holder && holder->player != classified.player;
        const EventType gain =
            holder && holder->player.team != classified.player.team ? EventType::Recovery : EventType::Reception;
        if (touch.type == EventType::Touch) {
            events.push_back(eventOf(touch, EventType::Touch));
            continue;
        }
        if (changesHands && events[holderEvent].type == EventType::Pass)
            endPass(events[holderEvent], classified);
        if (changesHands)
            events.push_back(eventOf(touch, gain));
        if (isKick(touch.type))
            events.push_back(eventOf(touch, touch.type));
        else if (!changesHands)
            events.push_back(eventOf(touch, holder ? EventType::Touch : gain));
        holder = &classified;
        holderEvent = events.size() - 1;
    }
    return events;
}

} // namespace rondo::classic
