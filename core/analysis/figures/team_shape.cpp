#include "analysis/figures/team_shape.h"

#include "analysis/figures/tracked_play.h"
#include "match/ball_seen.h"
#include "match/complete_events.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr int fewestInView = 7;
/// No stoppage lasts longer, so between touches that lie further apart the play was not recorded.
constexpr Micros longestPause = oneSecond * 60 * 5;

constexpr double shapeLineMargin = 0.5; // metres: the ball's size and the tracker's error

std::vector<std::size_t> framesWithBall(const PeriodTracks& tracks, const Pitch& pitch) {
    const BallTrack& ball = tracks.ball;
    std::vector<std::size_t> frames;
    for (std::size_t frame = 0; frame < tracks.frameCount(); frame += std::size_t(std::max(1.0, tracks.rate)))
        if (pitch.contains(ball.at(frame), shapeLineMargin) &&
            (ball.status.empty() || ball.status[frame] != BallStatus::Dead))
            frames.push_back(frame);
    return frames;
}

/// Around the players who are in view, with their team attacking right.
struct PlayersBox {
    Point low{INFINITY, INFINITY};
    Point high{-INFINITY, -INFINITY};
    int players = 0;

    void add(Point place) {
        low = {std::min(low.x, place.x), std::min(low.y, place.y)};
        high = {std::max(high.x, place.x), std::max(high.y, place.y)};
        ++players;
    }
    void addTo(TeamShape& shape, const Pitch& pitch) const {
        ++shape.samples;
        shape.lineHeight += low.x + pitch.length / 2;
        shape.length += high.x - low.x;
        shape.width += high.y - low.y;
    }
};

std::vector<PlayersBox> outfieldBoxes(const Match& match, const PeriodTracks& tracks, Team team,
                                      const std::vector<std::size_t>& frames, bool onlyOnPitch) {
    const int sign = match.attackSign(team, tracks.period);
    std::vector<PlayersBox> boxes(frames.size());
    for (const PlayerTrack& track : tracks.players) {
        if (track.key.team != team || keepsGoal(match, tracks, track))
            continue;
        for (auto frame = std::ranges::lower_bound(frames, track.first);
             frame != frames.end() && *frame < track.endFrame(); ++frame)
            if (const Point place = track.at(*frame);
                onlyOnPitch ? match.pitch.contains(place, shapeLineMargin) : place.known())
                boxes[std::size_t(frame - frames.begin())].add(place * sign);
    }
    return boxes;
}

} // namespace

std::vector<TeamShape> measureTeamShapes(const CountedMatch& match) {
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
    std::vector<TeamShape> shapes;
    for (const Period& period : match.periods) {
        const PeriodTracks* tracks = match.tracks(period.number());
        if (!tracks || period.number() == shootOutPeriod)
            continue;
        // Tracking with no ball is that of vests, which substitutes wear on the bench too.
        const bool isOfVests = !seesBall(*tracks);
        const std::vector<std::size_t> frames =
            isOfVests ? framesInPlay(*tracks, match.pitch, oneSecond) : framesWithBall(*tracks, match.pitch);
        for (const Team team : {Team::Home, Team::Away}) {
            const std::vector<PlayersBox> boxes = outfieldBoxes(match, *tracks, team, frames, isOfVests);
            TeamShape all{team, period.number(), ShapePhase::All};
            TeamShape with{team, period.number(), ShapePhase::WithBall};
            TeamShape without{team, period.number(), ShapePhase::WithoutBall};
            for (std::size_t index = 0; index < frames.size(); ++index) {
                const Team owner = teamOnBall({period.number(), tracks->times[frames[index]]});
                const PlayersBox& box = boxes[index];
                if (box.players < fewestInView)
                    continue;
                box.addTo(all, match.pitch);
                if (owner != Team::None)
                    box.addTo(owner == team ? with : without, match.pitch);
            }
            shapes.insert(shapes.end(), {all, with, without});
        }
    }
    return shapes;
}

} // namespace rondo
