#pragma once

#include "detect/touch/tracked_play.h"

namespace rondo::possession {

/// A time at which a player may have touched the ball.
struct Candidate {
    double time = 0;
    const TrackedPlayer* player = nullptr;
    Point place;         ///< of the ball, continued from the samples on either side where it lies between them
    double distance = 0; ///< from the player to `place`
    std::size_t in = 0;  ///< the ball's last sample up to `time`, or its first
    std::size_t out = 0; ///< its first sample from `time` on, or its last
    double score = 0;    ///< log-odds that the player has the ball, once scored
};

/// Returns a candidate wherever the ball's flight breaks near a player or comes closest to one, in order of time. It
/// proposes generously, since a touch that is missed here is never found. The candidates point into `play`.
std::vector<Candidate> proposeTouches(const TrackedPlay& play);

/// Returns how far this source usually puts the ball from a player who touches it: near 0 where the ball's path was
/// drawn from event labels, 0.6 m in optical tracking, over 1 m from broadcast pictures.
double usualReach(const TrackedPlay& play, const std::vector<Candidate>& candidates);

constexpr double strongKink = 4; ///< m/s: more than a tracker's noise, and less than most passes

/// Returns the size of the change of the ball's velocity at a sample in m/s, or NaN beside a gap.
inline double kinkOf(const BallSample& sample) {
    return distance(sample.before, sample.after);
}

} // namespace rondo::possession
