#pragma once

#include "detect/touch/candidates.h"
#include "detect/touch/feature_rows.h"

#include <array>

// The columns from which each second of play is judged live or dead, in their stored order. Units and words are those
// of touch_columns.h.
namespace rondo::possession {

/// A signal's means over the second itself, 1 to 2 s before and after it, and 3 to 7 s before and after it.
using NearMeans = std::array<double, 5>;
/// Its means over 8 to 20 s before and after.
using FarMeans = std::array<double, 2>;

/// The time for which the ball is unseen around this second. All but `duration` are NaN while it is seen.
struct GapFeatures {
    double duration;
    double sinceLost;
    double untilFound;
    double lostOutsidePitch; ///< of where the ball's last flight would be half a second later
    double lostToFound;
    double foundToRestartPlace;
};

struct DeadBallFeatures {
    NearMeans pace;
    NearMeans ballSeen;
    NearMeans ballSpeed;
    NearMeans outsidePitch;
    NearMeans markedDead;    ///< by the source's ball status
    NearMeans nearestPlayer; ///< to the ball
    NearMeans nearestRival;  ///< the nearest of the other team, who keep their distance at a restart
    NearMeans chaserSpeed;   ///< of the quickest player within 15 m of the ball
    NearMeans touchChance;   ///< of the second's best candidate
    FarMeans farPace;
    FarMeans farBallSpeed;
    FarMeans farTouchChance;
    GapFeatures gap;
    double toRestartPlace; ///< from the ball to the nearest touchline, goal area or centre spot
    double ballKink;       ///< between this second's mean velocity and the last one's
    double sinceOutside;   ///< since the ball was off the pitch; this and the next two are at most 40 s
    double sinceAtRest;
    double untilAtRest;
    double shareInOwnHalf;
};

constexpr std::size_t deadBallColumns = columnCount<DeadBallFeatures>;
static_assert(deadBallColumns == 63, "stored models have these columns");

/// Returns a time for each second of `play`. The middle of a long break in the recording is left out.
std::vector<double> secondsOf(const TrackedPlay& play);

/// Returns a row of DeadBallFeatures for each of `seconds`. The candidates must have been scored.
FeatureRows deadBallFeatures(const TrackedPlay& play, const std::vector<double>& seconds,
                             const std::vector<Candidate>& candidates);

} // namespace rondo::possession
