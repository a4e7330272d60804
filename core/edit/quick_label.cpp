#include "edit/quick_label.h"

#include "edit/event_edits.h"
#include "edit/meant_touch.h"
#include "match/complete_events.h"
#include "match/counted_events.h"
#include "match/counted_match.h"
#include "match/passes.h"
#include "match/pitch_zones.h"

namespace rondo {
namespace {

constexpr double leastRivalShare = 0.3; ///< of the likeliest player's weight
constexpr Micros sameInstant = oneSecond / 50;

bool gainsTheBall(EventType type) {
    return type == EventType::Reception || type == EventType::Recovery || type == EventType::Save;
}

bool snapsToATouch(EventType type) {
    return canRestartPlay(type) || gainsTheBall(type) || type == EventType::OwnGoal || type == EventType::Touch ||
           type == EventType::Unclear;
}

bool isBallDead(const PeriodTracks& tracks, const Pitch& pitch, std::size_t frame) {
    const Point ball = tracks.ball.at(frame);
    return (frame < tracks.ball.status.size() && tracks.ball.status[frame] == BallStatus::Dead) ||
           (ball.known() && !pitch.contains(ball, lineMargin));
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

QuickLabel quickLabel(const Match& match, const Code& code, Moment pressed, double speed) {
    Event event{.at = pressed, .type = code.type, .outcome = code.outcome, .code = code.name};
    const PeriodTracks* tracks = match.tracks(pressed.period);
    if (!tracks || code.type == EventType::Card || code.type == EventType::Substitution)
        return {event};
    event.place = tracks->placeAt(tracks->ball, pressed.time);
    if (code.type == EventType::Out || code.type == EventType::Foul || code.type == EventType::Offside)
        return {event};

    // A goal is known for one only once the ball is in the net.
    const KeyPress press{code.type, pressed, speed,
                         code.outcome == Outcome::Goal || code.type == EventType::OwnGoal ? 3.0 : 1.0};
    const Micros reach = press.reach() + longestFlight;
    const std::vector<Touch> touches = findTouches(match, {pressed.period, pressed.time - reach, pressed.time + reach});
    const std::vector<MeantTouch> meant = meantTouches(match, touches, press);
    const auto madeBy = [&](const Touch& touch) {
        Event made = event;
        setEventPlayer(made, touch.player);
        if (!snapsToATouch(code.type))
            return made;
        made.at = touch.at;
        made.place = touch.place;
        if (canRestartPlay(code.type))
            followBall(made, touches, *tracks, match.pitch);
        return made;
    };
    if (meant.empty())
        return {event};
    QuickLabel label{madeBy(*meant[0].touch)};
    if (meant.size() > 1 && meant[1].weight >= leastRivalShare * meant[0].weight)
        label.rival = madeBy(*meant[1].touch);
    return label;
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
