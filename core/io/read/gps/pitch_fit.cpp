#include "io/read/gps/pitch_fit.h"

#include "base/tr.h"
#include "io/text/possible_values.h"
#include "io/text/values.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace rondo {
namespace {

Point meanOfPlaces(const auto& places) {
    return std::accumulate(places.begin(), places.end(), Point{0, 0}) / double(places.size());
}

/// Midway between the ends of `values`, without the outermost 0.5% at either.
double middleOfRange(std::vector<double> values) {
    std::ranges::sort(values);
    const std::size_t strays = values.size() / 200;
    return (values[strays] + values[values.size() - 1 - strays]) / 2;
}

} // namespace

GroundPlane::GroundPlane(GeoPoint origin) : origin_(origin) {
    constexpr double equatorRadius = 6'378'137; // metres; this and the flattening define WGS 84
    constexpr double flattening = 1 / 298.257223563;
    constexpr double eccentricitySquared = flattening * (2 - flattening);
    constexpr double radians = std::numbers::pi / 180;
    const double latitude = origin.latitude * radians;
    const double shrink = 1 - eccentricitySquared * std::sin(latitude) * std::sin(latitude);
    metresPerDegree_ =
        Point{std::cos(latitude), (1 - eccentricitySquared) / shrink} * (equatorRadius / std::sqrt(shrink) * radians);
}

Point GroundPlane::metresOf(GeoPoint place) const {
    return {std::remainder(place.longitude - origin_.longitude, 360) * metresPerDegree_.x,
            (place.latitude - origin_.latitude) * metresPerDegree_.y};
}

PitchFit fitToCorners(const PitchCorners& corners, const GroundPlane& ground) {
    std::array<Point, 4> flags;
    std::ranges::transform(corners, flags.begin(), [&](GeoPoint corner) { return ground.metresOf(corner); });
    const Point centre = meanOfPlaces(flags);
    std::ranges::sort(flags, {}, [&](Point flag) { return std::atan2(flag.y - centre.y, flag.x - centre.x); });
    Point along = (flags[1] - flags[0] + flags[2] - flags[3]) / 2;
    Point across = (flags[3] - flags[0] + flags[2] - flags[1]) / 2;
    if (along.length() < across.length())
        std::swap(along, across);
    const Pitch size{std::round(along.length() * 10) / 10, std::round(across.length() * 10) / 10};
    const PitchFit fit{centre, along / std::copysign(along.length(), along.x), size};
    const auto isAtCorner = [&](Point flag) {
        constexpr double largestError = 5; // metres
        const Point place = fit.onPitch(flag);
        return distance({std::abs(place.x), std::abs(place.y)}, {size.length / 2, size.width / 2}) <= largestError;
    };
    if (!isPossiblePitch(size) || !std::ranges::all_of(flags, isAtCorner))
        throw BadRecord(Tr::tr("the corners do not form a rectangle with sides of 15 to 150 m; give each one's "
                               "latitude before its longitude"));
    return fit;
}

PitchFit fitToPlaces(const std::vector<Point>& places) {
    const Point mean = meanOfPlaces(places);
    Point doubled{0, 0}; // at twice the angle of the principal axis
    for (const Point place : places) {
        const auto [x, y] = place - mean;
        doubled = doubled + Point{x * x - y * y, 2 * x * y};
    }
    const double angle = std::atan2(doubled.y, doubled.x) / 2;
    PitchFit fit{mean, {std::cos(angle), std::sin(angle)}};
    std::vector<double> along;
    std::vector<double> across;
    for (const Point place : places) {
        along.push_back(fit.onPitch(place).x);
        across.push_back(fit.onPitch(place).y);
    }
    fit.centre = mean + fit.axis * middleOfRange(along) + Point{-fit.axis.y, fit.axis.x} * middleOfRange(across);
    return fit;
}

} // namespace rondo
