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
/// positions and frames marked as dead. Times are seconds. A lookup by time takes nearly constant time, and
/// needs a path that is not empty.
class BallPath {
public:
    /// Velocities are measured over this long, which evens out jitter and still parts two quick touches.
    static constexpr double velocityWindow = 0.2;
    /// A touch can hide between samples that are this far apart, as they are below 8 Hz.
    static constexpr double wideStep = 0.13;
    /// A ball that is unseen for this long may have been out of play.
    static constexpr double longGap = 1.3;

    /// Cleans the ball's track in the frames [first, end).
    BallPath(const PeriodTracks& tracks, std::size_t first, std::size_t end);

    const std::vector<BallSample>& samples() const { return samples_; }
    const BallSample& operator[](std::size_t index) const { return samples_[index]; }
    std::size_t size() const { return samples_.size(); }
    /// Returns the usual time between samples.
    double interval() const { return interval_; }

    /// Returns the last sample at or before `time`, or the first where there is none.
    std::size_t indexAt(double time) const;
    /// Interpolates between linked samples. The place is unknown in a gap and beyond either end.
    Point at(double time) const;
    /// Returns the nearest sample's height, or NaN in a gap and where the source has no heights.
    double heightAt(double time) const;
    /// Works as at(), but in a gap returns the place where the ball was last seen.
    Point lastSeen(double time) const;

private:
    void dropFrozen();
    void dropOutliers();
    void link();
    void smoothSpikes();
    void measureVelocities();
    void indexTimes();
    std::size_t slotOf(double time) const;

    std::vector<BallSample> samples_;
    double interval_;
    /// The path's time is cut into equal slots, and this holds the first sample of each, and then size().
    std::vector<std::size_t> slotStarts_;
    double slotsASecond_ = 0;
};

} // namespace rondo::possession
