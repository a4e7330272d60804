#pragma once

#include "match/tracking.h"

namespace rondo::possession {

struct BallSample {
    double time = 0; ///< seconds
    Point place;
    Point before; ///< velocity over the last velocityWindow, or the last step; unknown after a gap
    Point after;
    double z = unknownValue;
    bool linked = false; ///< the ball can be followed from here to the next sample
};

/// The ball's track, at up to 30 Hz, without what a tracker reports when it does not see a live ball: outliers, frozen
/// positions and frames marked as dead. Times are seconds.
class BallPath {
public:
    static constexpr double velocityWindow = 0.2;

    /// Of the frames [first, end).
    BallPath(const PeriodTracks& tracks, std::size_t first, std::size_t end);

    const std::vector<BallSample>& samples() const { return samples_; }
    const BallSample& operator[](std::size_t index) const { return samples_[index]; }
    std::size_t size() const { return samples_.size(); }
    /// The usual time between samples.
    double interval() const { return interval_; }

    /// The last sample at or before `time`; the first where there is none. The path must not be empty.
    std::size_t indexAt(double time) const;
    /// Linear between linked samples, else unknown.
    Point at(double time) const;
    double heightAt(double time) const;
    /// As at(), but in a gap the place where the ball was last seen.
    Point lastSeen(double time) const;

private:
    void dropFrozen();
    void dropOutliers();
    void link();
    void smoothSpikes();
    void measureVelocities();

    std::vector<BallSample> samples_;
    double interval_;
};

} // namespace rondo::possession
