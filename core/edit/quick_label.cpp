#include "edit/quick_label.h"

#include "detect/touch/touches.h"
#include "edit/event_edits.h"
#include "match/complete_events.h"
#include "match/counted_events.h"
#include "match/counted_match.h"

namespace rondo {
namespace {

constexpr double reactionSeconds = 0.35;
constexpr double snapReachSeconds = 1.5;
constexpr Micros longestFlight = 8 * oneSecond;
constexpr Micros sameInstant = oneSecond / 50;

bool gainsTheBall(EventType type) {
    return type == EventType::Reception || type == EventType::Recovery || type == EventType::Save;
}

bool snapsToATouch(EventType type) {
    return canRestartPlay(type) || gainsTheBall(type) || type == EventType::OwnGoal || type == EventType::Touch ||
           type == EventType::Unclear;
}

/// The nearest touch, where one that is doubtful or of the wrong kind counts as further away.
const Touch* bestTouch(const std::vector<Touch>& touches, EventType type, Moment meant, double reachSeconds) {
    const Touch* best = nullptr;
    double leastCost = std::numeric_limits<double>::infinity();
    for (const Touch& touch : touches) {
        const double away = std::abs(toSeconds(touch.at.time - meant.time));
        const bool suits = gainsTheBall(type) ? touch.first : canRestartPlay(type) ? touch.last : touch.chosen;
        const double cost = away + (suits ? 0 : 0.6) + (touch.chosen ? 0 : 1 - touch.confidence);
        if (away <= reachSeconds && cost < leastCost) {
            leastCost = cost;
            best = &touch;
        }
    }
    return best;
}

bool isBallDead(const PeriodTracks& tracks, const Pitch& pitch, std::size_t frame) {
    const Point ball = tracks.ball.at(frame);
    return (frame < tracks.ball.status.size() && tracks.ball.status[frame] == BallStatus::Dead) ||
           (ball.known() && !pitch.contains(ball, 0.5));
}

/// Follows a kicked ball to the next player who has it, or out of play.
void followBall(Event& kick, const std::vector<Touch>& touches, const PeriodTracks& tracks, const Pitch& pitch) {
    const auto next = std::ranges::find_if(touches, [&](const Touch& touch) {
        return touch.chosen && touch.at > kick.at && touch.player != kick.playerKey();
    });
    const Micros until = next == touches.end() ? kick.at.time + longestFlight : next->at.time;
    bool wasInPlay = false; // a restart begins with the ball dead or outside
    for (std::size_t frame = tracks.frameAt(kick.at.time); frame < tracks.frameAt(until); ++frame) {
        const bool dead = isBallDead(tracks, pitch, frame);
        if (wasInPlay && dead) {
            kick.endTime = tracks.times[frame];
            kick.endPlace = tracks.ball.at(frame).known() ? tracks.ball.at(frame) : tracks.ball.at(frame - 1);
            if (!pitch.contains(kick.endPlace, -1))
                setEventOutcome(kick, Outcome::Out);
            return;
        }
        wasInPlay = !dead;
    }
    if (next == touches.end())
        return;
    kick.endTime = next->at.time;
    kick.endPlace = next->place;
    if (kick.type == EventType::Pass && next->player.team == kick.team)
        setEventReceiver(kick, next->player.number);
    setEventOutcome(kick, next->player.team == kick.team ? Outcome::Complete : Outcome::Lost);
}

} // namespace

Event quickLabel(const Match& match, const Code& code, Moment pressed, double speed) {
    Event event{.at = pressed, .type = code.type, .outcome = code.outcome, .code = code.name};
    const PeriodTracks* tracks = match.tracks(pressed.period);
    if (!tracks || code.type == EventType::Card || code.type == EventType::Substitution)
        return event;
    event.place = tracks->placeAt(tracks->ball, pressed.time);
    if (code.type == EventType::Out || code.type == EventType::Foul || code.type == EventType::Offside)
        return event;

    // A goal is known for one only once the ball is in the net.
    const double reach = snapReachSeconds * (code.outcome == Outcome::Goal || code.type == EventType::OwnGoal ? 3 : 1);
    const Moment meant = pressed - fromSeconds(reactionSeconds * speed);
    const std::vector<Touch> touches = findTouches(
        match, {meant.period, meant.time - fromSeconds(reach), meant.time + fromSeconds(reach) + longestFlight});
    const Touch* touch = bestTouch(touches, code.type, meant, reach);
    if (!touch)
        return event;
    setEventPlayer(event, touch->player);
    if (!snapsToATouch(code.type))
        return event;
    event.at = touch->at;
    event.place = touch->place;
    if (canRestartPlay(code.type))
        followBall(event, touches, *tracks, match.pitch);
    return event;
}

const Event* findSameLabel(const Match& match, const Event& event) {
    const auto found = std::ranges::find_if(match.events, [&](const Event& other) {
        return other.confirmed() && sameOccurrence(event, other) &&
               std::abs(other.at.time - event.at.time) < sameInstant && !event.player.isEmpty() &&
               other.player == event.player;
    });
    return found == match.events.end() ? nullptr : &*found;
}

std::optional<Moment> neighbouringTouch(const Match& match, Moment from, int direction) {
    for (const Micros reach : {10 * oneSecond, 120 * oneSecond, 1200 * oneSecond}) {
        const Micros begin = direction > 0 ? from.time + sameInstant : from.time - sameInstant - reach;
        std::vector<Touch> touches = findTouches(match, {from.period, begin, begin + reach});
        std::erase_if(touches, [](const Touch& touch) { return !touch.first && !touch.last; });
        if (!touches.empty())
            return direction > 0 ? touches.front().at : touches.back().at;
    }
    return std::nullopt;
}

} // namespace rondo
