#pragma once

#include "match/tracking.h"

#include <array>

namespace rondo::classic {

/// The ball at even steps of time; unknown where it is lost, dead, off the pitch or an outlier.
struct BallSamples {
    double rate = 10; ///< samples a second
    Micros start = 0;
    std::vector<Point> places;

    Micros timeOf(std::size_t sample) const { return start + fromSeconds(double(sample) / rate); }
};

/// Resamples faster data to `maxRate`, and takes slower data as it is.
BallSamples sampleBall(const PeriodTracks& tracks, const Pitch& pitch, double maxRate);

/// With d(t) the ball's step from sample t to the next:
enum Feature : std::uint8_t {
    Velocity,          ///< m/s: the length of d(t), times the rate
    Acceleration,      ///< m/s²: velocity(t) - velocity(t - 1), times the rate
    PositivePeak,      ///< the positive accelerations at t - 1 and t, summed; 0 unless larger than both neighbours
    NegativePeak,      ///< the same for negative ones. Of two equal neighbours, the earlier is the peak.
    DirectionChange,   ///< degrees between d(t - 1) and d(t); 0 where either has no length
    DistanceToTarget,  ///< metres to the middle of the goal that the ball moves towards along x
    CrossOnTargetLine, ///< metres from that goal's middle to where the ball's line crosses the goal line
    FeatureCount,
};

/// Metres. Caps the last two features, and stands for them where the ball has no movement along x.
constexpr double targetCap = 120;

using FeatureRow = std::array<float, FeatureCount>;

/// Returns one row for each sample. Its velocity is NaN where there is no step. A ball that returns after a stoppage
/// was at rest.
std::vector<FeatureRow> ballFeatures(const BallSamples& samples, const Pitch& pitch);

} // namespace rondo::classic
