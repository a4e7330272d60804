#pragma once

#include "detect/touch/ball_path.h"
#include "match/match.h"

namespace rondo::possession {

/// A time, located among the frames once so that many players can be looked up at it.
struct Instant {
    std::size_t frame = 0;
    double share = 0; ///< of the way to the next frame; NaN far from any frame
};

/// A player of either team who may touch the ball.
struct Actor {
    const PlayerTrack* track = nullptr;
    int sign = 1; ///< 1 where they attack towards +x
    bool keeper = false;

    Team team() const { return track->key.team; }
    Point at(Instant instant) const {
        const Point place = track->at(instant.frame);
        if (instant.share == 0)
            return place;
        const Point next = track->at(instant.frame + 1);
        return !next.known()   ? place + Point{0, 0} * instant.share
               : place.known() ? place + (next - place) * instant.share
                               : next;
    }
};

struct Nearest {
    const Actor* actor = nullptr;
    double distance = unknownValue;
};

/// Part of a period as the detector sees it. Times are seconds. It refers to the match, which must outlive it.
class Scene {
public:
    Scene(const Match& match, const PeriodTracks& tracks, const Stretch& window);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    const PeriodTracks& tracks;
    const Pitch pitch;
    const BallPath ball;

    double start() const { return toSeconds(tracks.times[firstFrame_]); }
    Moment moment(double time) const { return {tracks.period, fromSeconds(time)}; }
    Instant instant(double time) const;
    /// Those whose tracks reach near `instant`, so that thousands of short tracks cost no more than 22 long ones.
    const std::vector<const Actor*>& actorsAround(Instant instant) const;
    Point velocity(const Actor& actor, double from, double to) const;
    /// The nearest to `place` of `team`, other than `except`.
    Nearest nearest(Instant instant, Point place, Team team, const Actor* except = nullptr) const;
    /// The players' mean speed in the second around `time`: about 1 m/s in a stoppage, over 2 in play.
    double pace(double time) const;
    /// The share of [from, to] that the source marks as dead; NaN where it has no status.
    double deadShare(double from, double to) const;
    /// Metres beyond the nearest line; negative inside the pitch.
    double outside(Point place) const;

private:
    static constexpr std::size_t blockFrames = 256;

    std::size_t firstFrame_;
    bool marksStoppages_;
    std::vector<Actor> actors_;
    std::vector<std::vector<const Actor*>> blocks_;
};

} // namespace rondo::possession
