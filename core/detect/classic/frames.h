#pragma once

#include "detect/classic/ball_features.h"
#include "detect/evaluate/gold.h"

namespace rondo::classic {

/// Stored in model files: never renumber. Reception stands for any gaining of the ball, which looks the same whoever
/// played it.
enum class FrameClass : std::uint8_t { NoEvent, Pass, Reception, Shot, Clearance };
constexpr std::size_t frameClassCount = 5;

/// Frames with the ball in play, and what happens in each.
struct Frames {
    std::vector<FeatureRow> rows;
    std::vector<FrameClass> classes;

    void add(const FeatureRow& row, FrameClass frameClass);
    std::array<std::size_t, frameClassCount> classSizes() const;
};

/// Returns the paper's 10 Hz, or the rate of the fastest of `matches` where that is lower.
double samplingRate(const std::vector<GoldMatch>& matches);

/// Returns the frames of the gold stretches, without those of Unclear labels. A frame with both a kick and a reception
/// counts as the kick.
Frames labelledFrames(const std::vector<GoldMatch>& matches, double rate);

/// Returns how sharply the ball's movement changes, in m/s. That picks the frame of a touch among its neighbours.
double impulseOf(const FeatureRow& row, double rate);

} // namespace rondo::classic
