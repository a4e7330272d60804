#include "media/camera/pose_estimate.h"

namespace rondo {
namespace {

constexpr double slopeStep = 1e-7;

} // namespace

cv::Matx33d homographyOf(const CameraPose& pose) {
    return cv::Matx33d(pose.ground.data());
}

CameraPose withHomography(CameraPose pose, const cv::Matx33d& ground) {
    std::ranges::copy((ground * (1 / cv::norm(ground))).val, pose.ground.begin());
    return pose;
}

CameraPose stepped(const CameraPose& pose, const PoseStep& step) {
    const cv::Matx33d change(1 + step(0), step(1), step(2), step(3), 1 + step(4), step(5), step(6), step(7), 1);
    CameraPose moved = withHomography(pose, change * homographyOf(pose));
    moved.bend += step(bendEntry);
    moved.lensCentre += QPointF(step(bendEntry + 1), step(bendEntry + 2));
    return moved;
}

PoseSlopes::PoseSlopes(const CameraPose& pose, const PoseStep& step) : pose_(stepped(pose, step)) {
    for (int entry = 0; entry < PoseStep::rows; ++entry) {
        PoseStep further = step;
        further(entry) += slopeStep;
        nudged_[std::size_t(entry)] = stepped(pose, further);
    }
}

PoseStep PoseSlopes::of(const Sighting& sighting) const {
    const double miss = sighting.missBy(pose_);
    PoseStep slopes;
    for (int entry = 0; entry < PoseStep::rows; ++entry)
        slopes(entry) = (sighting.missBy(nudged_[std::size_t(entry)]) - miss) / slopeStep;
    return slopes;
}

double doubtOf(const PoseEstimate& estimate, const PoseSlopes& slopes, Point place, QPointF direction) {
    const PoseStep slope = slopes.of({place, {}, direction});
    return std::sqrt(std::abs(slope.dot(estimate.covariance * slope)));
}

Refinement refine(const PoseEstimate& prior, std::span<const Sighting> sightings, double trusted,
                  const PoseStep& start) {
    constexpr int mostRounds = 25;
    constexpr double unseenMiss = 1e4;
    const PoseCovariance priorWeight = prior.covariance.inv(cv::DECOMP_LU);
    const auto costOf = [&](const PoseStep& step) {
        const CameraPose pose = stepped(prior.pose, step);
        double cost = step.dot(priorWeight * step);
        for (const Sighting& sighting : sightings) {
            const double miss = sighting.missBy(pose) / trusted;
            cost += trusted * trusted * std::log1p(std::isnan(miss) ? unseenMiss * unseenMiss : miss * miss);
        }
        return cost;
    };

    // Gauss-Newton with weights by Cauchy's loss, and shorter steps where the full one is no better.
    Refinement best{prior, start, costOf(start)};
    PoseCovariance weight = priorWeight;
    for (int round = 0; round < mostRounds; ++round) {
        const CameraPose pose = stepped(prior.pose, best.step);
        const PoseSlopes slopes(prior.pose, best.step);
        weight = priorWeight;
        PoseStep pull = priorWeight * best.step;
        for (const Sighting& sighting : sightings) {
            const double miss = sighting.missBy(pose);
            const PoseStep slope = slopes.of(sighting);
            if (std::isnan(slope.dot(slope)))
                continue;
            const PoseStep weighted = slope * (1 / (1 + miss * miss / (trusted * trusted)));
            weight += weighted * slope.t();
            pull += weighted * miss;
        }
        const PoseStep full = weight.solve(pull, cv::DECOMP_LU);
        const double before = best.cost;
        for (double share = 1; share > 0.002 && best.cost == before; share /= 3)
            if (const double cost = costOf(best.step - full * share); cost < before)
                best = {prior, best.step - full * share, cost};
        if (before - best.cost < 0.005)
            break;
    }
    best.estimate = {stepped(prior.pose, best.step), weight.inv(cv::DECOMP_LU)};
    return best;
}

} // namespace rondo
