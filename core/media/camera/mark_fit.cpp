#include "media/camera/mark_fit.h"

#include "base/error.h"
#include "base/random.h"
#include "base/tr.h"
#include "media/camera/calibrate.h"

#include <opencv2/imgproc.hpp>

#include <map>

namespace rondo {
namespace {

/// The standard deviations of a mark: of the click in picture units, and of the paint from its lawful place in metres.
constexpr double clickError = 0.0007;
constexpr double paintError = 0.15;
/// Those of the lenses that are met: of the bend, and of the centre in picture units.
constexpr double usualBend = 0.4;
constexpr double usualLensOffset = 0.15;
/// In standard deviations: up to where a mark counts fully, and from where the others call it wrong.
constexpr double trustedMiss = 3;
constexpr double wrongMiss = 6;
/// Any four marks fit exactly, so it takes five to vouch for each other.
constexpr std::size_t fewestThatAgree = fewestMarks + 1;

using MarkChoice = std::vector<bool>;
using FourMarks = std::array<PitchMark, fewestMarks>;

/// Whether no three lie on one line, on the pitch or in the picture.
bool spansPlane(const FourMarks& marks) {
    for (std::size_t first = 0; first < marks.size(); ++first) {
        const PitchMark& a = marks[first];
        const PitchMark& b = marks[(first + 1) % marks.size()];
        const PitchMark& c = marks[(first + 2) % marks.size()];
        const auto isFlat = [](Point u, Point v, double least) {
            return std::abs(cross(u, v)) <= least * std::max({u.length(), v.length(), distance(u, v)});
        };
        const auto between = [](QPointF from, QPointF to) { return Point{to.x() - from.x(), to.y() - from.y()}; };
        if (isFlat(b.place - a.place, c.place - a.place, 0.3) ||
            isFlat(between(a.seen, b.seen), between(a.seen, c.seen), clickError / 2))
            return false;
    }
    return true;
}

/// Nothing where some of them would lie behind the camera, as when two are swapped.
std::optional<CameraPose> poseThrough(const FourMarks& marks, double bend) {
    const CameraPose lens{.bend = bend};
    std::array<cv::Point2f, fewestMarks> places;
    std::array<cv::Point2f, fewestMarks> straight;
    // OpenCV sets the last entry to 1, which holds the first mark in front of the camera if that is the origin.
    const Point origin = marks[0].place;
    for (std::size_t mark = 0; mark < marks.size(); ++mark) {
        const QPointF seen = lens.straightened(marks[mark].seen);
        places[mark] = cv::Point2d(marks[mark].place.x - origin.x, marks[mark].place.y - origin.y);
        straight[mark] = cv::Point2d(seen.x(), seen.y());
    }
    const cv::Matx33d fromOrigin = cv::getPerspectiveTransform(places.data(), straight.data());
    const CameraPose pose = withHomography(lens, fromOrigin * cv::Matx33d(1, 0, -origin.x, 0, 1, -origin.y, 0, 0, 1));
    const auto isSeen = [&](const PitchMark& mark) {
        return (pose.toPicture(mark.place) - mark.seen).manhattanLength() < clickError;
    };
    return std::ranges::all_of(marks, isSeen) ? std::optional(pose) : std::nullopt;
}

struct RoughPose {
    CameraPose pose;
    MarkChoice near;
    double cost = 0;
};

/// The poses through four marks that most others lie near, best first, and each with other marks near it.
std::vector<RoughPose> roughPoses(std::span<const PitchMark> marks) {
    constexpr double nearEnough = 0.02; // picture units
    constexpr std::size_t mostKept = 5;
    const std::size_t draws = std::min<std::size_t>(20 * marks.size() * marks.size(), 1500);
    Random random(1);
    std::vector<PitchMark> shuffled(marks.begin(), marks.end());
    std::map<MarkChoice, RoughPose> found;
    bool anySpans = false;
    for (std::size_t draw = 0; draw < draws; ++draw) {
        random.shuffle(shuffled);
        const FourMarks four{shuffled[0], shuffled[1], shuffled[2], shuffled[3]};
        if (!spansPlane(four))
            continue;
        anySpans = true;
        const double bend = draw % 3 == 0 ? 0 : random.uniform(-3, 0.3) * usualBend;
        const std::optional<CameraPose> pose = poseThrough(four, bend);
        if (!pose)
            continue;
        RoughPose rough{*pose, {}, 0.1 * bend * bend};
        for (const PitchMark& mark : marks) {
            const QPointF miss = (pose->toPicture(mark.place) - mark.seen) / nearEnough;
            const double square = QPointF::dotProduct(miss, miss);
            rough.near.push_back(square < 1);
            rough.cost += square < 1 ? square : 1;
        }
        if (const auto [known, isNew] = found.try_emplace(rough.near, rough); rough.cost < known->second.cost)
            known->second = rough;
    }
    if (!anySpans)
        throw Error(Tr::tr("The marks lie on one line, or all but one of them do. Add marks away from that line."));
    std::vector<RoughPose> best;
    for (const auto& [near, rough] : found)
        best.push_back(rough);
    std::ranges::stable_sort(best, {}, &RoughPose::cost);
    best.resize(std::min(best.size(), mostKept));
    return best;
}

/// Along the axes of the mark's uncertainty, which perspective flattens.
std::array<Sighting, 2> sightingsOf(const PitchMark& mark, const CameraPose& pose) {
    const QPointF at = pose.toPicture(mark.place);
    const QPointF x = pose.toPicture(mark.place + Point{paintError, 0}) - at;
    const QPointF y = pose.toPicture(mark.place + Point{0, paintError}) - at;
    const double angle =
        std::atan2(2 * (x.x() * x.y() + y.x() * y.y()), x.x() * x.x() + y.x() * y.x() - x.y() * x.y() - y.y() * y.y());
    const auto along = [&](QPointF axis) {
        const double error = std::hypot(clickError, QPointF::dotProduct(axis, x), QPointF::dotProduct(axis, y));
        return Sighting{mark.place, mark.seen, axis / error};
    };
    if (std::isnan(angle))
        return {{{mark.place, mark.seen, {1 / clickError, 0}}, {mark.place, mark.seen, {0, 1 / clickError}}}};
    const QPointF axis(std::cos(angle / 2), std::sin(angle / 2));
    return {along(axis), along({-axis.y(), axis.x()})};
}

struct ChosenFit {
    MarkFit fit;
    double cost = 0;
};

ChosenFit fitChosen(std::span<const PitchMark> marks, const MarkChoice& chosen, CameraPose pose) {
    PoseStep variances = PoseStep::all(100);
    variances(bendEntry) = usualBend * usualBend;
    variances(bendEntry + 1) = variances(bendEntry + 2) = usualLensOffset * usualLensOffset;
    ChosenFit result;
    MarkFit& fit = result.fit;
    // The second time, steps are taken from the fitted homography, so that the covariance is about that.
    for (int time = 0; time < 2; ++time) {
        fit.sightings.clear();
        for (std::size_t mark = 0; mark < marks.size(); ++mark)
            if (chosen[mark])
                std::ranges::copy(sightingsOf(marks[mark], pose), std::back_inserter(fit.sightings));
        fit.prior = {{.ground = pose.ground}, PoseCovariance::diag(variances)};
        PoseStep lens;
        lens(bendEntry) = pose.bend;
        lens(bendEntry + 1) = pose.lensCentre.x();
        lens(bendEntry + 2) = pose.lensCentre.y();
        const Refinement refined = refine(fit.prior, fit.sightings, trustedMiss, lens);
        fit.estimate = refined.estimate;
        fit.step = refined.step;
        result.cost = refined.cost;
        pose = refined.estimate.pose;
    }
    for (std::size_t mark = 0; mark < marks.size(); ++mark)
        if (!chosen[mark])
            fit.wrong.push_back(mark);
    return result;
}

/// How far the mark is from where the other chosen ones put it, in standard deviations of that difference.
double surpriseAt(const PitchMark& mark, bool isChosen, const PoseEstimate& estimate) {
    const PoseSlopes slopes(estimate.pose);
    const std::array<Sighting, 2> both = sightingsOf(mark, estimate.pose);
    const cv::Vec2d miss(both[0].missBy(estimate.pose), both[1].missBy(estimate.pose));
    const std::array slope{slopes.of(both[0]), slopes.of(both[1])};
    cv::Matx22d spread = cv::Matx22d::eye() * 1.001;
    for (int row = 0; row < 2; ++row)
        for (int column = 0; column < 2; ++column) {
            // The weight that refine() gave it; a mark that is not chosen adds the estimate's doubt to its own.
            const double share =
                isChosen ? -1 / std::hypot(1, miss[row] / trustedMiss) / std::hypot(1, miss[column] / trustedMiss) : 1;
            spread(row, column) +=
                share * slope[std::size_t(row)].dot(estimate.covariance * slope[std::size_t(column)]);
        }
    const double square = std::abs(miss.dot(spread.solve(miss, cv::DECOMP_LU)));
    return std::isnan(square) ? std::numeric_limits<double>::infinity() : std::sqrt(square);
}

/// Takes in the marks that fit, and drops the one that fits worst, until neither changes anything.
ChosenFit fitAgreeing(std::span<const PitchMark> marks, const RoughPose& rough) {
    constexpr int mostRounds = 12;
    MarkChoice chosen = rough.near;
    ChosenFit result = fitChosen(marks, chosen, rough.pose);
    for (int round = 0; round < mostRounds; ++round) {
        // Where all marks are clicked loosely, none is wrong for that.
        const auto count = std::size_t(std::ranges::count(chosen, true));
        const double freedom = std::max(4.0, 2 * double(count) - 9);
        const double limit = wrongMiss * std::max(1.0, std::sqrt(result.cost / freedom));
        MarkChoice next = chosen;
        std::pair<double, std::size_t> worst;
        for (std::size_t mark = 0; mark < marks.size(); ++mark) {
            const double surprise = surpriseAt(marks[mark], chosen[mark], result.fit.estimate);
            if (chosen[mark])
                worst = std::max(worst, {surprise, mark});
            else
                next[mark] = surprise < limit;
        }
        if (next == chosen && worst.first > limit && count > fewestThatAgree)
            next[worst.second] = false;
        if (std::exchange(chosen, next) == next)
            break;
        result = fitChosen(marks, chosen, result.fit.estimate.pose);
    }
    result.cost += wrongMiss * wrongMiss * double(result.fit.wrong.size());
    return result;
}

} // namespace

bool contradicts(const PitchMark& mark, const PoseEstimate& estimate) {
    return surpriseAt(mark, false, estimate) > wrongMiss;
}

MarkFit fitMarks(std::span<const PitchMark> marks) {
    if (marks.size() < fewestMarks)
        throw Error(Tr::tr("It takes at least four marks to place the pitch."));
    if (marks.size() > mostMarks)
        throw Error(Tr::tr("There are more marks than the limit of %1.").arg(mostMarks));
    std::optional<ChosenFit> best;
    for (const RoughPose& rough : roughPoses(marks))
        if (ChosenFit fit = fitAgreeing(marks, rough); !best || fit.cost < best->cost)
            best = std::move(fit);
    const std::size_t wrong = best ? best->fit.wrong.size() : marks.size();
    if (wrong > 0 && marks.size() - wrong < std::max(fewestThatAgree, marks.size() / 2 + 1))
        throw Error(Tr::tr("The marks contradict each other, and too few agree to tell which are wrong. Check that "
                           "each is the right landmark, or add more."));
    return best->fit;
}

} // namespace rondo
