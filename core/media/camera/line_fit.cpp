#include "media/camera/line_fit.h"

#include "match/pitch_markings.h"

#include <QLineF>

#include <numeric>

namespace rondo {
namespace {

constexpr double paintWidth = 0.12; // metres, the most that Law 1 allows
/// The standard deviations of a line that is found: in pixels, and in metres from where the pose can put it.
constexpr double linePixelError = 0.5;
constexpr double linePaintError = 0.1;
/// Neighbouring places of a line share most of their error, so each counts as if it were this much less exact.
constexpr double sharedErrorFactor = 2.5;
constexpr double leastContrast = 4;     // of 255
constexpr double probeSpacing = 0.012;  // picture units
constexpr double furthestSearch = 0.08; // picture units

/// A place on one of the pitch's lines, as a pose shows it.
struct LineProbe {
    Point place;
    QPointF pixel;
    QPointF across;   ///< of length 1
    double metre = 0; ///< pixels to a metre across the line
};

std::vector<LineProbe> probesOf(const std::vector<std::vector<Point>>& lines, const CameraPose& pose,
                                const GreyPicture& picture) {
    constexpr double narrowestVisible = 0.1; // pixels
    constexpr double margin = 10;            // pixels
    const auto pixelOf = [&](Point place) { return picture.toPixels(pose.toPicture(place)); };
    std::vector<LineProbe> probes;
    for (const std::vector<Point>& line : lines) {
        // At its ends a line meets others, so probes keep away from them.
        const std::array ends{pixelOf(line.front()), pixelOf(line.back())};
        QPointF last = ends[0];
        const double spacing = probeSpacing * picture.unit;
        for (std::size_t index = 1; index + 1 < line.size(); ++index) {
            const QPointF pixel = pixelOf(line[index]);
            if (!picture.holds(pixel, margin) || QLineF(last, pixel).length() < spacing ||
                QLineF(pixel, ends[1]).length() < spacing / 2)
                continue;
            last = pixel;
            const Point along = (line[index + 1] - line[index - 1]) / distance(line[index + 1], line[index - 1]) / 100;
            const QPointF tangent = pixelOf(line[index] + along) - pixel;
            const QPointF across = QPointF(-tangent.y(), tangent.x()) / std::hypot(tangent.x(), tangent.y());
            const double metre =
                100 * std::abs(QPointF::dotProduct(across, pixelOf(line[index] + Point{-along.y, along.x}) - pixel));
            if (metre * paintWidth > narrowestVisible)
                probes.push_back({line[index], pixel, across, metre});
        }
    }
    return probes;
}

/// The brightness at each pixel up to `reach` either side of the line, averaged along it; NaN outside the picture.
std::vector<double> profileAcross(const LineProbe& probe, int reach, const GreyPicture& picture) {
    constexpr int halfLength = 3;
    const QPointF along = QPointF(probe.across.y(), -probe.across.x()) * 1.5;
    std::vector<double> profile;
    for (int offset = -reach; offset <= reach; ++offset) {
        const QPointF middle = probe.pixel + probe.across * offset;
        double sum = unknownValue;
        if (picture.holds(middle, 1.5 * halfLength)) {
            sum = 0;
            for (int sample = -halfLength; sample <= halfLength; ++sample)
                sum += picture.at(middle + along * sample);
        }
        profile.push_back(sum / (2 * halfLength + 1));
    }
    return profile;
}

/// What a line of a known width looks like in a profile across it.
class Ridge {
public:
    explicit Ridge(double width)
        : width_(width), half_(std::min(int(width * 0.4), 20)), flank_(width < 1 ? 2 : 2 * half_ + 3) {}

    /// From the middle to the grass on either side, in pixels.
    int flank() const { return flank_; }

    /// How much brighter than the grass it is around `at`. That is 0 where the two sides differ, as at a kerb, and
    /// where there is more white than the line has paint, as at a board or a player.
    double contrastAt(const double* at) const {
        constexpr double sharpening = 2; // by which cameras exaggerate fine detail
        const auto [darker, brighter] = std::minmax(at[-flank_], at[flank_]);
        const double contrast = std::accumulate(at - half_, at + half_ + 1, 0.0) / (2 * half_ + 1) - brighter;
        const bool isLine = contrast > leastContrast * std::clamp(2 * width_, 1.0, 2.5) && darker > 0.65 * brighter &&
                            momentAt(at, 0) < sharpening * width_ * (255 - darker);
        return isLine ? contrast : 0;
    }

    /// The offset of its middle from `at`, to a fraction of a pixel.
    double middleNear(const double* at) const { return momentAt(at, 1) / momentAt(at, 0); }

private:
    /// The sum of the brightness above the grass, each times its offset to the power of `order`.
    double momentAt(const double* at, int order) const {
        double sum = 0;
        for (int offset = 1 - flank_; offset < flank_; ++offset) {
            const double grass = std::lerp(at[-flank_], at[flank_], 0.5 + 0.5 * offset / flank_);
            sum += std::max(0.0, at[offset] - grass) * (order == 0 ? 1 : offset);
        }
        return sum;
    }

    double width_;
    int half_;
    int flank_;
};

/// The pixels across the probe to the line that it stands for, which is expected within a standard deviation of `doubt`
/// pixels. Nothing where there is no line, or more than one could be meant.
std::optional<double> findLine(const LineProbe& probe, double doubt, const GreyPicture& picture) {
    constexpr double clearlyLikelier = 3;
    const Ridge ridge(probe.metre * paintWidth);
    const int flank = ridge.flank();
    const int reach = int(3 * doubt) + 2;
    const std::vector<double> profile = profileAcross(probe, reach + flank + 1, picture);
    const double* centre = profile.data() + profile.size() / 2;
    std::vector<double> ridges;
    for (int offset = -reach - 1; offset <= reach + 1; ++offset)
        ridges.push_back(ridge.contrastAt(centre + offset));

    std::vector<std::pair<double, int>> candidates;
    for (std::size_t index = 1; index + 1 < ridges.size(); ++index)
        if (const int offset = int(index) - reach - 1;
            ridges[index] > ridges[index - 1] && ridges[index] >= ridges[index + 1])
            candidates.emplace_back(ridges[index] * std::exp(-0.5 * std::pow(offset / (doubt + 1), 2)), offset);
    if (candidates.empty())
        return std::nullopt;
    const auto [likelihood, offset] = std::ranges::max(candidates);
    for (const auto& [other, otherOffset] : candidates)
        if (std::abs(otherOffset - offset) >= flank && other * clearlyLikelier > likelihood)
            return std::nullopt;
    return offset + ridge.middleNear(centre + offset);
}

} // namespace

LineFit fitLines(const GreyPicture& picture, const Pitch& pitch, const PoseEstimate& prior,
                 std::span<const Sighting> known, const PoseStep& start) {
    constexpr int rounds = 5;
    constexpr int fewestFound = 10;
    constexpr double leastShare = 0.25;
    constexpr double trusted = 1.5;
    const std::vector<std::vector<Point>> lines = linesOf(pitch, 0.2);
    Refinement current = refine(prior, known, 2 * trusted, start);
    const PoseEstimate unmoved = current.estimate;
    LineFit fit;
    // Each round makes the pose surer, and so lets the next tell lines apart that lie further from what is known.
    for (int round = 0; round < rounds; ++round) {
        const PoseSlopes slopes(current.estimate.pose);
        std::vector<Sighting> sightings(known.begin(), known.end());
        fit = {};
        for (const LineProbe& probe : probesOf(lines, current.estimate.pose, picture)) {
            const double error = std::hypot(linePixelError, linePaintError * probe.metre);
            const double doubt =
                std::hypot(1.5 * error, picture.unit * doubtOf(current.estimate, slopes, probe.place, probe.across));
            if (!(3 * doubt < furthestSearch * picture.unit))
                continue;
            ++fit.expected;
            if (const std::optional<double> offset = findLine(probe, doubt, picture)) {
                sightings.push_back({probe.place, picture.toUnits(probe.pixel + probe.across * *offset),
                                     probe.across * (picture.unit / (sharedErrorFactor * error))});
                ++fit.found;
                fit.exact += std::abs(*offset) < 2 * error ? 1 : 0;
            }
        }
        if (fit.found < fewestFound)
            break;
        current = refine(prior, sightings, trusted, current.step);
    }
    fit.estimate = fit.found >= fewestFound && fit.share() >= leastShare ? current.estimate : unmoved;
    return fit;
}

} // namespace rondo
