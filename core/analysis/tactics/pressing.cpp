#include "analysis/tactics/pressing.h"

#include "match/action_kinds.h"
#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo {
namespace {

/// One defender's pressure on one hold.
struct Approach {
    const PlayerTrack* track = nullptr;
    Micros begin = 0;
    Micros end = 0;
    int frames = 0;
    Point ball;
    double leastSeconds = INFINITY;
};

std::vector<Approach> approachesTo(const Attack& attack, const Hold& hold) {
    // A defender who arrives with the ball presses a first-time pass.
    constexpr Micros arrival = oneSecond / 2;
    std::vector<Approach> approaches;
    for (const AttackFrame& frame : attack.framesBetween(hold.begin - (hold.isReceived ? arrival : 0), hold.end)) {
        const MovingPlayer* holder = attack.holder(hold, frame);
        // After the last touch, only the tracking tells whether they still have the ball.
        if (!holder ||
            (frame.time > hold.last->at.time && distance(frame.positions.ball, holder->place) > playingDistance))
            continue;
        const Point target = holder->place + holder->velocity * reactionSeconds;
        for (const MovingPlayer& player : frame.positions.players) {
            const double seconds = player.team == attack.defenders() ? timeToReach(player, target) : INFINITY;
            if (seconds > pressingSeconds)
                continue;
            auto approach = std::ranges::find(approaches, player.track, &Approach::track);
            if (approach == approaches.end())
                approach =
                    approaches.insert(approach, {.track = player.track, .begin = frame.time, .ball = holder->place});
            approach->end = frame.time + Attack::step;
            approach->leastSeconds = std::min(approach->leastSeconds, seconds);
            ++approach->frames;
        }
    }
    std::erase_if(approaches, [](const Approach& approach) { return approach.frames < 2; });
    return approaches;
}

} // namespace

Pressing pressingOf(const Attack& attack) {
    constexpr Micros latestEffect = oneSecond;
    Pressing pressing;
    if (attack.frames.empty() || !attack.match.tracks(attack.period()))
        return pressing;
    for (const Spell& spell : attack.possession.spells) {
        for (const Hold& hold : spell.holds) {
            // Marking at a delivery is no pressing.
            if (hold.first->setPiece != SetPiece::None ||
                (attack.phaseAt(hold.begin) == Phase::SetPlay && inRightPenaltyArea(hold.from, attack.match.pitch)))
                continue;
            const bool losesBall = attack.possession.endsInTurnover && &hold == &attack.possession.lastHold();
            double nearest = INFINITY;
            for (const Approach& approach : approachesTo(attack, hold)) {
                Event& pressure = pressing.pressures.emplace_back(attack.moment(
                    MomentKind::Pressure, approach.track->key, approach.begin, approach.end, approach.ball));
                pressure.labels = {thirdLabel(-approach.ball.x, attack.match.pitch)};
                if (!losesBall || approach.end < hold.end - latestEffect)
                    continue;
                pressure.labels.push_back(labelOf(MomentLabel::WonTheBall));
                if (approach.leastSeconds >= nearest)
                    continue;
                nearest = approach.leastSeconds;
                // Just before the end, so that it belongs to the move that it ended.
                const Micros at = std::min(hold.end, spell.span.end - 1);
                const Point place = hold.to.known() ? hold.to : approach.ball;
                pressing.forcedTurnover = attack.moment(MomentKind::ForcedTurnover, approach.track->key, at, at, place);
                pressing.forcedTurnover->labels = {thirdLabel(-place.x, attack.match.pitch)};
            }
        }
    }
    return pressing;
}

void addWinningBack(const Match& match, const std::vector<Possession>& possessions, std::vector<Event>& moments) {
    constexpr Micros quickRegain = 5 * oneSecond;
    std::array<const Spell*, 2> losses{};
    for (const Possession& possession : possessions) {
        const Spell*& loss = losses[std::size_t(possession.team)];
        for (const Spell& spell : possession.spells) {
            if (loss && loss->span.period == spell.span.period) {
                const Hold& winner = spell.holds.front();
                const bool isWon = winner.first->setPiece == SetPiece::None;
                Event& moment =
                    moments.emplace_back(newMoment(codeOf(MomentKind::WinningBack), {spell.span.period, loss->span.end},
                                                   {possession.team, isWon ? winner.player : QString()}));
                const Hold& loser = loss->holds.back();
                moment.endTime = spell.span.begin;
                moment.place = loser.last->endPlace.known() ? loser.last->endPlace : loser.last->place;
                moment.endPlace = winner.first->place;
                if (winner.from.known())
                    moment.labels = {thirdLabel(winner.from.x, match.pitch)};
                if (isWon && spell.span.begin - loss->span.end <= quickRegain)
                    moment.labels.push_back(labelOf(MomentLabel::WithinFiveSeconds));
            }
            loss = spell.endsInLoss ? &spell : nullptr;
        }
    }
}

EventList defensiveActions(const EventList& events, const EventList& all) {
    const bool namesInterceptions = std::ranges::any_of(all, [](const Event* event) {
        return event->type == EventType::Recovery && actionKindOf(*event) == ActionKind::Interception;
    });
    EventList actions = events;
    std::erase_if(actions, [&](const Event* event) {
        if (event->type != EventType::Recovery && event->type != EventType::Other)
            return event->type != EventType::Foul;
        const ActionKind kind = actionKindOf(*event);
        return !(isTackle(kind, wonDuel(*event)) || kind == ActionKind::DribbledPast ||
                 kind == ActionKind::Interception || kind == ActionKind::FailedInterception ||
                 (event->type == EventType::Recovery && !namesInterceptions));
    });
    return actions;
}

} // namespace rondo
