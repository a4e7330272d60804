#pragma once

#include "detect/touch/possession_model.h"

namespace rondo {

/// A moment at which a player may have played the ball.
struct Touch {
    Moment at;
    PlayerKey player;
    Point place;            ///< of the ball
    double confidence = 0;  ///< 0 to 1, that the player has or plays the ball then
    double speedBefore = 0; ///< of the ball in m/s; NaN where it is not seen
    double speedAfter = 0;
    bool chosen = false; ///< part of the likeliest sequence of touches
    bool first = false;  ///< chosen, and the player gains the ball with it
    bool last = false;   ///< chosen, and the player parts with the ball: a first-time pass is both first and last
    // The chances that the player gains or plays the ball in that way with this touch.
    double reception = 0;
    double recovery = 0;
    double pass = 0;
    double shot = 0;
    double clearance = 0;
};

/// Returns every touch that `model` scores in `window`, unlikely ones too, in order of time. There are none without
/// tracking. A few seconds cost about a millisecond, a whole half about 0.1 s.
std::vector<Touch> findTouches(const Match& match, const Stretch& window,
                               const PossessionModel& model = PossessionModel::builtIn());

struct BallMotion {
    Micros time = 0;
    double speed = 0;        ///< m/s
    double acceleration = 0; ///< m/s², the size of the change of velocity, so that a turn counts too
};

/// Returns the cleaned ball's motion in `window`, at up to 30 Hz. A gap in the ball's track is marked by an entry of
/// NaNs.
std::vector<BallMotion> ballMotion(const Match& match, const Stretch& window);

} // namespace rondo
