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
struct TrackedPlayer {
    const PlayerTrack* track = nullptr;
    int sign = 1; ///< 1 where they attack towards +x
    bool keeper = false;

    Team team() const { return track->key.team; }
    /// Interpolates between two frames. Where only one of them has the player, it returns that one's place.
    Point at(Instant instant) const {
        const Point place = track->at(instant.frame);
        if (instant.share == 0)
            return place;
        const Point next = track->at(instant.frame + 1);
        if (!next.known())
            return std::isnan(instant.share) ? Point{} : place;
        return place.known() ? place + (next - place) * instant.share : next;
    }
};

/// Returns 0 for opponents, 1 for teammates and 2 for one and the same player.
inline double relationOf(const TrackedPlayer& a, const TrackedPlayer& b) {
    return int(a.team() == b.team()) + int(&a == &b);
}

struct Nearest {
    const TrackedPlayer* player = nullptr;
    double distance = unknownValue;
};

/// Part of a period as the detector sees it. Times are seconds. It refers to the match, which must outlive it.
class TrackedPlay {
public:
    TrackedPlay(const Match& match, const PeriodTracks& tracks, const Stretch& window);
    TrackedPlay(const TrackedPlay&) = delete;
    TrackedPlay& operator=(const TrackedPlay&) = delete;

    const PeriodTracks& tracks;
    const Pitch pitch;
    const BallPath ball;
    const double kickOff; ///< when play began, where the recording starts well before that; else start()

    double start() const { return toSeconds(tracks.times[firstFrame_]); }
    double end() const { return toSeconds(tracks.times[lastFrame_]); }
    Moment moment(double time) const { return {tracks.period, fromSeconds(time)}; }
    /// Returns the team that attacks the goal at the right (`end` 1) or left (-1) end.
    Team teamAttacking(int end) const { return end == homeSign_ ? Team::Home : Team::Away; }
    Instant instant(double time) const;
    /// Returns the players whose tracks reach near `instant`, so thousands of short tracks cost no more than 22 long
    /// ones.
    const std::vector<const TrackedPlayer*>& playersAround(Instant instant) const;
    /// Returns the player's mean velocity between two times. It is unknown where they are unseen at either.
    Point velocity(const TrackedPlayer& player, double from, double to) const;
    /// Finds the player of `team` who is nearest to `place`, other than `except`. It is null where none is seen.
    Nearest nearest(Instant instant, Point place, Team team, const TrackedPlayer* except = nullptr) const;
    /// Returns the outfield players' mean speed in the second around `time`: about 1 m/s in a stoppage, over 2 in play.
    double pace(double time) const;
    /// Returns the share of the players in view who are in their own half: near 1 at a kick-off.
    double shareInOwnHalf(double time) const;
    /// Returns the share of [from, to] that the source marks as dead, or NaN where it has no ball status.
    double deadShare(double from, double to) const;
    /// Returns how many metres `place` is beyond the lines. It is negative inside the pitch.
    double outside(Point place) const;

private:
    static constexpr std::size_t blockFrames = 256;

    double measurePace(double time) const;

    std::size_t firstFrame_;
    std::size_t lastFrame_;
    int homeSign_;
    bool marksStoppages_;
    std::vector<TrackedPlayer> players_;
    std::vector<std::vector<const TrackedPlayer*>> blocks_;
    std::size_t paceStride_;    ///< frames in about a second
    std::vector<double> paces_; ///< at every paceStride_ frames from firstFrame_
};

} // namespace rondo::possession
