#include "media/camera/motion.h"

#include "base/random.h"

#include <opencv2/imgproc.hpp>

#include <complex>

namespace rondo {
namespace {

using MotionVector = cv::Matx<double, 8, 1>;
using MotionMatrix = cv::Matx<double, 8, 8>;

/// In pixels of the pyramid's finest level: the usual miss of a patch, and the most for one that moved with the camera.
constexpr double patchError = 0.35;
constexpr double agreeingMiss = 1.2;

double squaredMiss(const FoundPatch& patch, QPointF miss) {
    const cv::Vec2d vector(miss.x(), miss.y());
    return std::abs(vector.dot(patch.grip * vector));
}

/// The squared misses, in pixels, from the shift, turn and zoom of the expected places that most patches agree with.
std::vector<double> missesFromConsensus(std::span<const FoundPatch> patches, double unit) {
    using Complex = std::complex<double>;
    constexpr int draws = 48;
    constexpr double tolerance = 2;
    const auto complexOf = [](QPointF point) { return Complex(point.x(), point.y()); };
    std::vector<const FoundPatch*> corners;
    for (const FoundPatch& patch : patches)
        if (patch.isCorner)
            corners.push_back(&patch);
    Random random(1);
    std::vector<double> best;
    std::vector<double> misses(patches.size());
    double leastCost = std::numeric_limits<double>::infinity();
    for (int draw = 0; draw <= (corners.empty() ? 0 : draws); ++draw) {
        Complex factor = 1;
        Complex shift = 0;
        if (draw > 0) {
            const FoundPatch& a = *corners[random.index(corners.size())];
            const FoundPatch& b = *corners[random.index(corners.size())];
            if ((a.expected - b.expected).manhattanLength() > 0.1)
                factor = complexOf(a.seen - b.seen) / complexOf(a.expected - b.expected);
            shift = complexOf(a.seen) - factor * complexOf(a.expected);
        }
        double cost = 0;
        for (std::size_t index = 0; index < patches.size(); ++index) {
            const FoundPatch& patch = patches[index];
            const Complex miss = (factor * complexOf(patch.expected) + shift - complexOf(patch.seen)) * unit;
            misses[index] = squaredMiss(patch, {miss.real(), miss.imag()});
            cost += patch.patch.weight * std::min(misses[index], tolerance * tolerance);
        }
        if (cost < leastCost) {
            leastCost = cost;
            best = misses;
        }
    }
    return best;
}

struct MotionFit {
    cv::Matx33d homography = cv::Matx33d::eye();
    MotionMatrix weight; ///< the inverse of the covariance of its first eight entries
    double cost = 0;
    int agreeing = 0;
};

/// What holds a homography to a shift, turn and zoom, to within a standard deviation of `freedom`.
MotionMatrix stiffnessOf(double freedom) {
    MotionMatrix weight;
    for (const MotionVector& departure :
         {MotionVector(1, 0, 0, 0, -1, 0, 0, 0), MotionVector(0, 1, 0, 1, 0, 0, 0, 0),
          MotionVector(0, 0, 0, 0, 0, 0, 0.3, 0), MotionVector(0, 0, 0, 0, 0, 0, 0, 0.3)})
        weight += departure * departure.t() * (1 / (freedom * freedom));
    return weight;
}

/// Fits the homography between the pictures as `lens` straightens them, trusting ever smaller misses.
MotionFit fitHomography(std::span<const FoundPatch> patches, std::vector<double> misses, const CameraPose& lens,
                        double freedom, double unit) {
    MotionFit fit;
    for (const double trusted : {2.0, 1.2, 0.7, patchError, patchError, patchError}) {
        fit.weight = stiffnessOf(freedom);
        MotionVector pull;
        for (std::size_t index = 0; index < patches.size(); ++index) {
            const QPointF from = lens.straightened(patches[index].patch.seen);
            const QPointF to = lens.straightened(patches[index].seen);
            // What misses by far, such as a player, must not pull at all.
            if (!(misses[index] < 16 * trusted * trusted) || std::isnan(from.x() + to.x()))
                continue;
            const double depth = fit.homography(2, 0) * from.x() + fit.homography(2, 1) * from.y() + 1;
            const cv::Matx<double, 2, 8> rows(from.x(), from.y(), 1, 0, 0, 0, -from.x() * to.x(), -from.y() * to.x(), 0,
                                              0, 0, from.x(), from.y(), 1, -from.x() * to.y(), -from.y() * to.y());
            const double weight = patches[index].patch.weight * std::pow(unit / patchError / depth, 2) /
                                  (1 + misses[index] / (trusted * trusted));
            const cv::Matx<double, 8, 2> weighted = rows.t() * patches[index].grip * weight;
            fit.weight += weighted * rows;
            pull += weighted * cv::Matx21d(to.x(), to.y());
        }
        std::ranges::copy(fit.weight.solve(pull, cv::DECOMP_LU).val, fit.homography.val);
        const PictureMap map(withHomography(lens, cv::Matx33d::eye()), withHomography(lens, fit.homography));
        for (std::size_t index = 0; index < patches.size(); ++index)
            misses[index] = squaredMiss(patches[index], (map(patches[index].patch.seen) - patches[index].seen) * unit);
    }
    for (std::size_t index = 0; index < patches.size(); ++index) {
        const bool agrees = misses[index] < agreeingMiss * agreeingMiss;
        fit.agreeing += int(agrees);
        fit.cost += patches[index].patch.weight *
                    std::log1p((agrees ? misses[index] : agreeingMiss * agreeingMiss) / (patchError * patchError));
    }
    return fit;
}

/// The pose after the picture was shifted, turned and zoomed by `similarity`, with the lens in it.
CameraPose movedWithLens(const CameraPose& pose, const cv::Matx33d& similarity) {
    CameraPose moved = withHomography(pose, similarity * homographyOf(pose));
    const cv::Vec3d centre = similarity * cv::Vec3d(pose.lensCentre.x(), pose.lensCentre.y(), 1);
    moved.lensCentre = {centre[0], centre[1]};
    moved.bend /= cv::determinant(similarity);
    return moved;
}

/// The estimate after `motion`, with the doubt that it had and that which the motion adds.
PoseEstimate carried(const PoseEstimate& from, const MotionFit& motion, bool lensMoves) {
    const cv::Matx33d& homography = motion.homography;
    const cv::Matx33d inverse = homography.inv();
    PoseCovariance change = PoseCovariance::eye();
    MotionMatrix ofMotion;
    for (int entry = 0; entry < MotionVector::rows; ++entry) {
        cv::Matx33d nudge;
        nudge.val[entry] = 1;
        const auto asStep = [](const cv::Matx33d& matrix) { return matrix - cv::Matx33d::eye() * matrix(2, 2); };
        const cv::Matx33d ofPose = asStep(homography * nudge * inverse);
        const cv::Matx33d ofHomography = asStep(nudge * inverse);
        for (int row = 0; row < MotionVector::rows; ++row) {
            change(row, entry) = ofPose.val[row];
            ofMotion(row, entry) = ofHomography.val[row];
        }
    }
    if (lensMoves) {
        change(bendEntry, bendEntry) = 1 / cv::determinant(homography);
        for (int entry = 0; entry < 4; ++entry)
            change(bendEntry + 1 + entry / 2, bendEntry + 1 + entry % 2) = homography(entry / 2, entry % 2);
    }
    PoseEstimate to{lensMoves ? movedWithLens(from.pose, homography)
                              : withHomography(from.pose, homography * homographyOf(from.pose)),
                    change * from.covariance * change.t()};

    // The patches' errors are not independent, so the fit is less sure than their number says.
    constexpr double sharedErrorVariance = 6;
    const MotionMatrix added = ofMotion * motion.weight.inv(cv::DECOMP_LU) * ofMotion.t() * sharedErrorVariance;
    for (int entry = 0; entry < MotionMatrix::channels; ++entry)
        to.covariance(entry / 8, entry % 8) += added.val[entry];
    // No lens is quite as modelled and no pitch quite flat, so the best pose changes as other parts come into view.
    // These are standard deviations for a move by the picture's width, or a zoom by a factor of e.
    const double zoom = std::abs(std::log(PictureMap(from.pose, to.pose).zoomAt({0, 0})));
    const double travel = std::hypot(homography(0, 2), homography(1, 2)) + zoom;
    constexpr double shape = 0.003;
    const double bend = lensMoves ? 0.05 * std::abs(to.pose.bend) + 0.002 : 0.02 + 0.1 * zoom / (travel + 1e-9);
    const double centre = lensMoves ? 0.03 : 0;
    const std::array<double, PoseStep::rows> perTravel{shape,     shape,     shape / 2, shape,  shape, shape / 2,
                                                       2 * shape, 2 * shape, bend,      centre, centre};
    for (int entry = 0; entry < PoseStep::rows; ++entry)
        to.covariance(entry, entry) += std::pow(perTravel[std::size_t(entry)], 2) * (std::isnan(travel) ? 1 : travel);
    return to;
}

std::optional<Motion> motionOf(const Reference& reference, const FoundPatches& patches, double unit) {
    constexpr int fewestAgreeing = 12;
    if (std::ssize(patches.found) < fewestAgreeing)
        return std::nullopt;
    const std::vector<double> misses = missesFromConsensus(patches.found, unit);
    const MotionFit turning = fitHomography(patches.found, misses, reference.estimate.pose, 0.05, unit);
    const MotionFit sliding = fitHomography(patches.found, misses, {}, 1e-6, unit);
    // With four more numbers to choose, turning always fits a little better.
    const bool slides = sliding.cost < 1.05 * turning.cost + 2;
    const MotionFit& fit = slides ? sliding : turning;
    if (fit.agreeing < fewestAgreeing || !(cv::determinant(fit.homography) > 0))
        return std::nullopt;
    return Motion{carried(reference.estimate, fit, slides), double(fit.agreeing) / patches.inView};
}

/// The spectrum of a picture's fine detail, which is capped so that faint grass counts as well as white shirts.
cv::Mat2f spectrumOf(const cv::Mat1b& picture, double zoom) {
    constexpr double cap = 6;
    cv::Mat1f detail;
    picture.convertTo(detail, CV_32F);
    cv::Mat1f blurred;
    cv::blur(detail, blurred, {5, 5});
    detail = cv::max(cv::Mat1f(cv::min(cv::Mat1f(detail - blurred), cap)), -cap);
    const cv::Matx23d aroundMiddle(zoom, 0, (1 - zoom) * (picture.cols - 1) / 2, 0, zoom,
                                   (1 - zoom) * (picture.rows - 1) / 2);
    cv::Mat1f zoomed;
    cv::warpAffine(detail, zoomed, aroundMiddle,
                   {cv::getOptimalDFTSize(picture.cols), cv::getOptimalDFTSize(picture.rows)});
    cv::Mat2f spectrum;
    cv::dft(zoomed / (cv::norm(zoomed) + 1e-6), spectrum, cv::DFT_COMPLEX_OUTPUT);
    return spectrum;
}

} // namespace

Reference::Reference(Pyramid frame, const PoseEstimate& known, const Pitch& pitch)
    : pyramid(std::move(frame)), estimate(known), patches(choosePatches(pyramid, known.pose, pitch)) {}

std::optional<Motion> measureMotion(const Reference& reference, const Pyramid& frame, const CameraPose& expected) {
    constexpr double goodAgreement = 0.5;
    constexpr double leastAgreement = 0.25;
    const auto attempt = [&](const CameraPose& around, std::size_t coarsest) {
        const PictureMap map(reference.estimate.pose, around);
        return motionOf(reference, findPatches(reference.pyramid, reference.patches, frame, map, coarsest),
                        frame[0].unit);
    };
    const auto agreementOf = [](const std::optional<Motion>& motion) { return motion ? motion->agreement : 0; };
    std::optional<Motion> best = attempt(expected, 1);
    if (agreementOf(best) < goodAgreement) {
        // The coarse levels lose the patches near the border, so a second look from the rough pose finds more.
        const std::optional<Motion> rough = attempt(expected, frame.size() - 1);
        const std::optional<Motion> fine = rough ? attempt(rough->estimate.pose, 1) : std::nullopt;
        if (agreementOf(fine) > agreementOf(best))
            best = fine;
    }
    return agreementOf(best) >= leastAgreement ? best : std::nullopt;
}

Likeness searchFor(const Reference& reference, const Pyramid& frame) {
    const std::size_t level = frame[0].unit > 700 ? 3 : 2;
    const cv::Mat2f seen = spectrumOf(frame[level].pixels, 1);
    Likeness best{reference.estimate.pose};
    double unmoved = 0;
    for (const double zoom : {1.0, 0.9, 1.11, 0.8, 1.25}) {
        cv::Mat2f product;
        cv::mulSpectrums(seen, spectrumOf(reference.pyramid[level].pixels, zoom), product, 0, true);
        cv::Mat1f correlation;
        cv::idft(product, correlation, cv::DFT_REAL_OUTPUT | cv::DFT_SCALE);
        // A score or a logo stands still in the picture, and would always win.
        if (zoom == 1)
            unmoved = std::exchange(correlation(0, 0), 0);
        double strength = 0;
        cv::Point peak;
        cv::minMaxLoc(correlation, nullptr, &strength, nullptr, &peak);
        const auto shift = [&](int at, int side) { return (2 * at > side ? at - side : at) / frame[level].unit; };
        const cv::Matx33d moved(zoom, 0, shift(peak.x, seen.cols), 0, zoom, shift(peak.y, seen.rows), 0, 0, 1);
        if (strength > best.strength)
            best = {movedWithLens(reference.estimate.pose, moved), strength};
    }
    best.strength += unmoved;
    return best;
}

} // namespace rondo
