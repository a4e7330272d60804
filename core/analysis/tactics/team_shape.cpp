#include "analysis/tactics/team_shape.h"

#include "analysis/tactics/tracked_play.h"
#include "match/ball_seen.h"
#include "match/complete_events.h"
#include "match/event_context.h"
#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo {
namespace {

/// No stoppage lasts longer, so between touches that lie further apart the play was not recorded.
constexpr Micros longestPause = oneSecond * 60 * 5;

std::vector<std::size_t> framesWithBall(const PeriodTracks& tracks, const Pitch& pitch) {
    const BallTrack& ball = tracks.ball;
    std::vector<std::size_t> frames;
    for (std::size_t frame = 0; frame < tracks.frameCount(); frame += std::size_t(std::max(1.0, tracks.rate)))
        if (pitch.contains(ball.at(frame), lineMargin) &&
            (ball.status.empty() || ball.status[frame] != BallStatus::Dead))
            frames.push_back(frame);
    return frames;
}

/// From each whistle or goal to its restart. After an advantage the next touch is no restart, and play goes on.
Stretches stoppagesOf(const CountedMatch& match) {
    Stretches stoppages;
    const Event* whistle = nullptr;
    for (const Event* event : match.counted) {
        if (isOnBall(*event)) {
            if (whistle && event->setPiece != SetPiece::None && whistle->at.period == event->at.period)
                stoppages.add({event->at.period, whistle->at.time, event->at.time});
            whistle = nullptr;
        }
        if (!whistle && (stopsPlay(*event) || event->isGoal()))
            whistle = event;
    }
    return stoppages;
}

std::optional<ShapeSample> shapeOf(const Positions& positions, Team team) {
    const std::optional<TeamUnits> units = unitsOf(positions, team);
    if (!units)
        return std::nullopt;
    const int sign = positions.attackSign(team);
    Point low{INFINITY, INFINITY};
    Point high{-INFINITY, -INFINITY};
    for (const TeamUnit& unit : *units) {
        for (const MovingPlayer* player : unit.players) {
            const Point place = player->place * sign;
            low = {std::min(low.x, place.x), std::min(low.y, place.y)};
            high = {std::max(high.x, place.x), std::max(high.y, place.y)};
        }
    }
    return ShapeSample{.team = team,
                       .lineHeight = float(low.x + positions.pitch.length / 2),
                       .length = float(high.x - low.x),
                       .width = float(high.y - low.y),
                       .defenceGap = float(std::abs((*units)[1].x - (*units)[0].x)),
                       .attackGap = float(std::abs((*units)[2].x - (*units)[1].x))};
}

} // namespace

std::vector<ShapeSample> measureTeamShapes(const CountedMatch& match, const PositionSource& source,
                                           const Visibility& visibility, const std::vector<PhaseSpan>& phases) {
    EventList touches = match.counted;
    std::erase_if(touches, [](const Event* event) { return !isOnBall(*event) || event->team == Team::None; });
    const auto teamOnBall = [&](Moment moment) {
        const auto next = std::ranges::upper_bound(touches, moment, {}, &Event::at);
        if (next == touches.begin() || next[-1]->at.period != moment.period)
            return Team::None;
        const Event& last = *next[-1];
        const bool endsPeriod = next == touches.end() || (*next)->at.period != moment.period;
        const Micros until = endsPeriod ? match.findPeriod(moment.period)->span.end : (*next)->at.time;
        return until - last.at.time <= longestPause ? last.team : Team::None;
    };
    const Stretches stoppages = stoppagesOf(match);
    std::vector<ShapeSample> shapes;
    for (const Period& period : match.periods) {
        const PeriodTracks* tracks = match.tracks(period.number());
        if (!tracks || period.number() == shootOutPeriod)
            continue;
        // Tracking with no ball is that of vests, which substitutes wear on the bench too.
        const bool isOfVests = !seesBall(*tracks);
        const std::vector<std::size_t> frames =
            isOfVests ? framesInPlay(*tracks, match.pitch, oneSecond) : framesWithBall(*tracks, match.pitch);
        for (const std::size_t frame : frames) {
            const Moment moment{period.number(), tracks->times[frame]};
            if (stoppages.contains(moment))
                continue;
            Positions positions = source.at(moment);
            if (isOfVests)
                std::erase_if(positions.players, [&](const MovingPlayer& player) {
                    return !match.pitch.contains(player.place, lineMargin);
                });
            for (const Team team : {Team::Home, Team::Away}) {
                std::optional<ShapeSample> sample = shapeOf(positions, team);
                if (!sample || !visibility.showsTeam(moment.period, team) ||
                    !visibility.showsTeam(positions, moment, team))
                    continue;
                sample->at = moment;
                sample->lastTouch = teamOnBall(moment);
                if (const PhaseSpan* phase = phaseAt(phases, moment))
                    sample->phase = phase->onBall == team ? phase->withBall : phase->withoutBall;
                shapes.push_back(*sample);
            }
        }
    }
    return shapes;
}

} // namespace rondo
