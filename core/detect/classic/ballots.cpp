#include "detect/classic/ballots.h"

namespace rondo::classic {
namespace {

/// Frames of one type this close together are one event.
constexpr Micros mergeReach = oneSecond * 45 / 100;
constexpr Micros longestFlight = 6 * oneSecond;

struct VotedTouch {
    const Ballot* ballot = nullptr;
    EventType type = EventType::Touch;
    double support = 0;
};

bool isKick(EventType type) {
    return type == EventType::Pass || type == EventType::Shot || type == EventType::Clearance;
}

VotedTouch countVotes(const Ballot& ballot, const Vote& vote) {
    VotedTouch best{&ballot};
    for (std::size_t i = 0; i < votedTypes.size(); ++i) {
        const double support = vote.rules[i].support(ballot.opinions, votedTypes[i]);
        if (support > best.support && (votedTypes[i] != EventType::Touch || best.support == 0))
            best = {&ballot, votedTypes[i], support};
    }
    return best;
}

/// A touch between two samples shows in both, and in one of them the ball may be passing another player.
bool areBothAtBall(const Ballot& a, const Ballot& b) {
    constexpr double atTheFeet = 0.5; // metres
    return a.gap < atTheFeet && b.gap < atTheFeet;
}

std::vector<VotedTouch> mergedTouches(const Ballots& ballots, const Vote& vote) {
    std::vector<VotedTouch> touches;
    Micros lastFrame = 0;
    for (const Ballot& ballot : ballots) {
        const VotedTouch touch = countVotes(ballot, vote);
        if (touch.support == 0)
            continue;
        VotedTouch* last = touches.empty() ? nullptr : &touches.back();
        const bool adjoins = last && last->ballot->spell == ballot.spell &&
                             ballot.at.time - lastFrame <= std::max(mergeReach, ballot.interval);
        const bool samePlayer = adjoins && last->ballot->player == ballot.player;
        if (adjoins && last->type == touch.type && (samePlayer || !areBothAtBall(*last->ballot, ballot))) {
            const bool fitsBetter =
                samePlayer ? ballot.impulse > last->ballot->impulse : ballot.gap < last->ballot->gap;
            *last = {fitsBetter ? &ballot : last->ballot, touch.type, std::max(last->support, touch.support)};
        } else if (adjoins && last->type == EventType::Touch) {
            *last = touch;
        } else if (!adjoins || touch.type != EventType::Touch) {
            touches.push_back(touch);
        }
        lastFrame = ballot.at.time;
    }
    return touches;
}

/// A kick after which the same player is the next to kick the ball was only a step of a dribble.
void demoteDribbles(std::vector<VotedTouch>& touches) {
    VotedTouch* kick = nullptr;
    for (VotedTouch& touch : touches) {
        if (kick && (kick->ballot->spell != touch.ballot->spell || kick->ballot->player != touch.ballot->player ||
                     touch.ballot->at > kick->ballot->at + longestFlight))
            kick = nullptr;
        if (!isKick(touch.type))
            continue;
        if (kick && !kick->ballot->player.number.isEmpty())
            kick->type = EventType::Reception;
        kick = &touch;
    }
}

Event eventOf(const VotedTouch& touch, EventType type) {
    return {.at = touch.ballot->at,
            .type = type,
            .team = touch.ballot->player.team,
            .player = touch.ballot->player.number,
            .source = Source::Detected,
            .place = touch.ballot->place,
            .confidence = touch.support};
}

void endPass(Event& pass, const Ballot& end) {
    if (end.at.time - pass.at.time > longestFlight)
        return;
    pass.endTime = end.at.time;
    pass.endPlace = end.place;
    pass.outcome = end.player.team == pass.team ? Outcome::Complete : Outcome::Lost;
    if (pass.outcome == Outcome::Complete)
        pass.receiver = end.player.number;
}

} // namespace

std::vector<Event> eventsOf(const Ballots& ballots, const Vote& vote) {
    std::vector<Event> events;
    const Ballot* holder = nullptr;
    std::size_t holderEvent = 0;
    std::vector<VotedTouch> touches = mergedTouches(ballots, vote);
    demoteDribbles(touches);
    for (const VotedTouch& touch : touches) {
        const Ballot& ballot = *touch.ballot;
        if (holder && holder->spell != ballot.spell)
            holder = nullptr;
        const bool changesHands = holder && holder->player != ballot.player;
        const EventType gain =
            holder && holder->player.team != ballot.player.team ? EventType::Recovery : EventType::Reception;
        if (touch.type == EventType::Touch) {
            events.push_back(eventOf(touch, EventType::Touch));
            continue;
        }
        if (changesHands && events[holderEvent].type == EventType::Pass)
            endPass(events[holderEvent], ballot);
        if (changesHands)
            events.push_back(eventOf(touch, gain));
        if (isKick(touch.type))
            events.push_back(eventOf(touch, touch.type));
        else if (!changesHands)
            events.push_back(eventOf(touch, holder ? EventType::Touch : gain));
        holder = &ballot;
        holderEvent = events.size() - 1;
    }
    return events;
}

} // namespace rondo::classic
