#include "media/camera/patches.h"

#include "media/camera/pose_estimate.h"

#include <opencv2/imgproc.hpp>

#include <QTransform>

namespace rondo {
namespace {

constexpr int patchReach = 5; // pixels from the middle
constexpr int patchSide = 2 * patchReach + 1;
constexpr int patchArea = patchSide * patchSide;
/// Below this ratio of its weakest slope to its strongest, squared, a patch is an edge.
constexpr double cornerRatio = 0.12;

using PatchValues = std::array<float, patchArea>;

/// Takes the mean away, and returns the length of what is left.
float centreValues(PatchValues& values) {
    float sum = 0;
    for (const float value : values)
        sum += value;
    float squares = 0;
    for (float& value : values) {
        value -= sum / patchArea;
        squares += value * value;
    }
    return std::sqrt(squares);
}

float productOfValues(const PatchValues& a, const PatchValues& b) {
    float sum = 0;
    for (std::size_t index = 0; index < a.size(); ++index)
        sum += a[index] * b[index];
    return sum;
}

/// A patch as the other frame should show it.
class PatchTemplate {
public:
    /// `right` and `down` are the steps in `picture` for one pixel of the other frame.
    PatchTemplate(const GreyPicture& picture, QPointF middle, QPointF right, QPointF down) {
        constexpr int side = patchSide + 2;
        std::array<float, std::size_t(side) * side> wide{};
        std::size_t index = 0;
        for (int row = -side / 2; row <= side / 2; ++row)
            for (int column = -side / 2; column <= side / 2; ++column)
                wide[index++] = picture.at(middle + right * column + down * row);
        for (index = 0; index < patchArea; ++index) {
            const std::size_t at = (index / patchSide + 1) * side + index % patchSide + 1;
            values_[index] = wide[at];
            slopeX_[index] = (wide[at + 1] - wide[at - 1]) / 2;
            slopeY_[index] = (wide[at + side] - wide[at - side]) / 2;
        }
        length_ = centreValues(values_);
        centreValues(slopeX_);
        centreValues(slopeY_);
        const double both = productOfValues(slopeX_, slopeY_);
        structure_ = {productOfValues(slopeX_, slopeX_), both, both, productOfValues(slopeY_, slopeY_)};
    }

    const cv::Matx22d& structure() const { return structure_; }

    /// Moves `pixel` to where `picture` is most like the patch, and returns their correlation there.
    double settle(const GreyPicture& picture, QPointF& pixel, double closeEnough) const {
        constexpr int mostSteps = 7;
        // The damping keeps an edge from sliding along itself.
        const cv::Matx22d inverse = (structure_ + cv::Matx22d::eye() * (0.01 * cv::trace(structure_) + 1)).inv();
        double correlation = 0;
        for (int step = 0; step < mostSteps; ++step) {
            if (!picture.holds(pixel, patchReach))
                return 0;
            PatchValues seen;
            std::size_t index = 0;
            for (int row = -patchReach; row <= patchReach; ++row)
                for (int column = -patchReach; column <= patchReach; ++column)
                    seen[index++] = picture.at(pixel + QPointF(column, row));
            const float gain = length_ / (centreValues(seen) + 1e-3F);
            correlation = gain * productOfValues(seen, values_) / (length_ * length_ + 1e-3F);
            for (index = 0; index < patchArea; ++index)
                seen[index] = values_[index] - gain * seen[index];
            const cv::Vec2d move = inverse * cv::Vec2d(productOfValues(seen, slopeX_), productOfValues(seen, slopeY_));
            pixel += QPointF(move[0], move[1]);
            if (cv::norm(move) < closeEnough)
                break;
        }
        return correlation;
    }

private:
    PatchValues values_;
    PatchValues slopeX_;
    PatchValues slopeY_;
    float length_ = 0;
    cv::Matx22d structure_;
};

/// The eigenvalues of a symmetric matrix, the smaller first.
std::pair<double, double> strengthsOf(double xx, double xy, double yy) {
    const double spread = std::sqrt((xx - yy) * (xx - yy) / 4 + xy * xy);
    return {(xx + yy) / 2 - spread, (xx + yy) / 2 + spread};
}

std::optional<FoundPatch> findPatch(const Pyramid& from, FoundPatch patch, const Pyramid& to, const QTransform& back,
                                    std::size_t coarsest) {
    constexpr double leastCorrelation = 0.7;
    const QPointF right(back.m11(), back.m12());
    const QPointF down(back.m21(), back.m22());
    const double reach =
        (patchReach + 1) * std::max(std::abs(right.x()) + std::abs(down.x()), std::abs(right.y()) + std::abs(down.y()));
    for (std::size_t level = coarsest + 1; level-- > 0;) {
        const QPointF middle = from[level].toPixels(patch.patch.seen);
        if (!from[level].holds(middle, reach))
            continue;
        const PatchTemplate wanted(from[level], middle, right, down);
        QPointF pixel = to[level].toPixels(patch.seen);
        if (wanted.settle(to[level], pixel, level == 0 ? 0.02 : 0.2) < leastCorrelation)
            continue;
        patch.seen = to[level].toUnits(pixel);
        if (level == 0) {
            const cv::Matx22d& structure = wanted.structure();
            const auto [weak, strong] = strengthsOf(structure(0, 0), structure(0, 1), structure(1, 1));
            patch.isCorner = weak > cornerRatio * strong;
            patch.grip = patch.isCorner ? structure * (1 / strong)
                                        : (structure - cv::Matx22d::eye() * weak) * (1 / (strong - weak));
            return patch;
        }
    }
    return std::nullopt;
}

double weightOfPatchAt(Point place, const Pitch& pitch) {
    constexpr double surround = 8; // metres
    return !place.known() ? 0.15 : pitch.contains(place, surround) ? 1 : 0.5;
}

} // namespace

PictureMap::PictureMap(const CameraPose& from, const CameraPose& to)
    : from_(from), to_(to), homography_(homographyOf(to) * homographyOf(from).inv()) {}

QPointF PictureMap::operator()(QPointF seen) const {
    const QPointF straight = from_.straightened(seen);
    const cv::Vec3d moved = homography_ * cv::Vec3d(straight.x(), straight.y(), 1);
    return to_.bent(QPointF(moved[0], moved[1]) * (moved[2] > 0 ? 1 / moved[2] : unknownValue));
}

double PictureMap::zoomAt(QPointF seen) const {
    constexpr double step = 1e-4;
    const QPointF at = (*this)(seen);
    const QPointF right = (*this)(seen + QPointF(step, 0)) - at;
    const QPointF down = (*this)(seen + QPointF(0, step)) - at;
    return std::sqrt(right.x() * down.y() - right.y() * down.x()) / step;
}

std::vector<Patch> choosePatches(const Pyramid& frame, const CameraPose& pose, const Pitch& pitch) {
    constexpr double cellsAcross = 22;
    // Mean squared slopes in levels of 255 a pixel, below which a patch shows mostly the encoder's noise.
    constexpr double faintestCorner = 0.6;
    constexpr double faintestEdge = 1.0;
    const GreyPicture& picture = frame[frame[0].unit > 500 ? 1 : 0];
    std::array<cv::Mat1f, 2> slopes;
    cv::Sobel(picture.pixels, slopes[0], CV_32F, 1, 0, 3, 1.0 / 8);
    cv::Sobel(picture.pixels, slopes[1], CV_32F, 0, 1, 3, 1.0 / 8);
    std::array<cv::Mat1f, 3> products;
    for (std::size_t product = 0; product < products.size(); ++product)
        cv::blur(slopes[product / 2].mul(slopes[(product + 1) / 2]), products[product], {5, 5});

    std::vector<Patch> patches;
    const int cell = std::max(patchReach, int(picture.unit / cellsAcross));
    const int margin = patchReach + 2;
    for (int top = margin; top < picture.pixels.rows - margin; top += cell) {
        for (int left = margin; left < picture.pixels.cols - margin; left += cell) {
            std::tuple<double, int, int> corner;
            std::tuple<double, int, int> edge;
            for (int y = top; y < std::min(top + cell - 3, picture.pixels.rows - margin); ++y)
                for (int x = left; x < std::min(left + cell - 3, picture.pixels.cols - margin); ++x) {
                    const auto [weak, strong] = strengthsOf(products[0](y, x), products[1](y, x), products[2](y, x));
                    corner = std::max(corner, {weak, x, y});
                    edge = std::max(edge, {strong, x, y});
                }
            const bool hasCorner = std::get<0>(corner) > faintestCorner;
            const auto [strength, x, y] = hasCorner ? corner : edge;
            const QPointF seen = picture.toUnits(QPointF(x, y));
            if (hasCorner || strength > faintestEdge)
                patches.push_back({seen, weightOfPatchAt(pose.toGround(seen), pitch)});
        }
    }
    return patches;
}

FoundPatches findPatches(const Pyramid& from, std::span<const Patch> patches, const Pyramid& to,
                         const PictureMap& expected, std::size_t coarsest) {
    constexpr double step = 1e-3;
    FoundPatches result;
    for (const Patch& patch : patches) {
        const QPointF at = expected(patch.seen);
        if (!to[0].holds(to[0].toPixels(at), patchReach + 1))
            continue;
        const QPointF right = (expected(patch.seen + QPointF(step, 0)) - at) / step;
        const QPointF down = (expected(patch.seen + QPointF(0, step)) - at) / step;
        const QTransform forth(right.x(), right.y(), down.x(), down.y(), 0, 0);
        if (!(forth.determinant() > 0.05))
            continue;
        ++result.inView;
        if (const std::optional<FoundPatch> found = findPatch(from, {patch, at, at}, to, forth.inverted(), coarsest))
            result.found.push_back(*found);
    }
    return result;
}

} // namespace rondo
