#pragma once
// Private to this folder: it includes OpenCV.

#include "match/camera.h"

#include <opencv2/core.hpp>

namespace rondo {

/// A change of a pose. The first eight numbers, added row by row to the identity, are a homography of the straightened
/// picture; the others are added to the bend and the lens's centre.
using PoseStep = cv::Matx<double, 11, 1>;
using PoseCovariance = cv::Matx<double, 11, 11>;
constexpr int bendEntry = 8;

CameraPose stepped(const CameraPose& pose, const PoseStep& step);
cv::Matx33d homographyOf(const CameraPose& pose);
/// `pose` with the lens that it has, and another homography.
CameraPose withHomography(CameraPose pose, const cv::Matx33d& ground);

/// A pose, and how sure it is.
struct PoseEstimate {
    CameraPose pose;
    PoseCovariance covariance;
};

/// One measurement in one direction of the picture. A point gives two, and a place on a line one.
struct Sighting {
    Point place;
    QPointF seen;
    QPointF gauge; ///< the direction, divided by the measurement's standard deviation

    /// In standard deviations; NaN where `pose` cannot see the place.
    double missBy(const CameraPose& pose) const { return QPointF::dotProduct(gauge, pose.toPicture(place) - seen); }
};

/// How the misses of sightings change with each entry of a step.
class PoseSlopes {
public:
    /// Around stepped(pose, step).
    explicit PoseSlopes(const CameraPose& pose, const PoseStep& step = {});

    PoseStep of(const Sighting& sighting) const;

private:
    CameraPose pose_;
    std::array<CameraPose, PoseStep::rows> nudged_;
};

/// The standard deviation, in picture units along `direction`, of where the estimate puts `place`.
double doubtOf(const PoseEstimate& estimate, const PoseSlopes& slopes, Point place, QPointF direction);

struct Refinement {
    PoseEstimate estimate;
    PoseStep step;   ///< from the prior's pose
    double cost = 0; ///< twice the negative log likelihood, with the prior's
};

/// The likeliest pose given `prior` and the sightings, searched from stepped(prior.pose, start). Sightings that miss by
/// more than `trusted` standard deviations count for less and less.
Refinement refine(const PoseEstimate& prior, std::span<const Sighting> sightings, double trusted,
                  const PoseStep& start = {});

} // namespace rondo
