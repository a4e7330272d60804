#include "media/camera/pose_tracker.h"

#include "base/statistics.h"
#include "media/camera/settle_marks.h"

namespace rondo {
namespace {

constexpr std::size_t mostReferences = 60;
/// With less of its patches agreeing, a reference is out of date: the light has changed, or the picture is blurred.
constexpr double staleAgreement = 0.4;

/// Points spread evenly over a picture.
std::vector<QPointF> gridOver(const GreyPicture& picture) {
    constexpr int side = 8;
    std::vector<QPointF> grid;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            grid.push_back(picture.toUnits(
                {(column + 0.5) * picture.pixels.cols / side, (row + 0.5) * picture.pixels.rows / side}));
    return grid;
}

/// The share of the picture of `pose` that the reference shows too, or 0 where it does so at quite another size.
double overlapOf(const Reference& reference, const CameraPose& pose, double mostZoom) {
    const GreyPicture& picture = reference.pyramid[0];
    const PictureMap back(pose, reference.estimate.pose);
    if (!(std::abs(std::log(back.zoomAt({0, 0}))) < std::log(mostZoom)))
        return 0;
    const std::vector<QPointF> grid = gridOver(picture);
    const auto isShown = [&](QPointF seen) { return picture.holds(picture.toPixels(back(seen))); };
    return double(std::ranges::count_if(grid, isShown)) / double(grid.size());
}

/// Whether the pitch in view is placed well enough to draw on.
bool isSure(const PoseEstimate& estimate, const GreyPicture& picture, const Pitch& pitch) {
    constexpr double mostDoubt = 0.025; // picture units
    const PoseSlopes slopes(estimate.pose);
    std::vector<double> doubts;
    for (const QPointF seen : gridOver(picture))
        if (const Point place = estimate.pose.toGround(seen); pitch.contains(place))
            if (const double doubt =
                    std::hypot(doubtOf(estimate, slopes, place, {1, 0}), doubtOf(estimate, slopes, place, {0, 1}));
                !std::isnan(doubt))
                doubts.push_back(doubt);
    return doubts.empty() || median(doubts) < mostDoubt;
}

} // namespace

CameraPose PoseTracker::addMarked(const GreyPicture& picture, std::span<const PitchMark> marks) {
    const LineFit lined = settleMarks(marks, picture, pitch_).lines;
    usualLineShare_ = std::max(usualLineShare_, lined.share());
    kept_.insert(std::ranges::find(kept_, false, &Kept::isMarked),
                 {{pyramidOf(picture), lined.estimate, pitch_}, true});
    return lined.estimate.pose;
}

void PoseTracker::resumeFrom(const std::optional<CameraPose>& pose) {
    last_ = expected_ = pose;
    lastFrame_.reset();
}

std::optional<CameraPose> PoseTracker::next(const GreyPicture& picture) {
    ++frames_;
    const Pyramid frame = pyramidOf(picture);
    std::optional<Measured> measured = expected_ ? measure(frame, *expected_) : std::nullopt;
    if (!measured) {
        resumeFrom(std::nullopt);
        measured = search(picture, frame);
    }
    if (!measured)
        return std::nullopt;

    PoseEstimate estimate = measured->motion.estimate;
    expected_ = last_ ? poseBetween(*last_, estimate.pose, 2) : estimate.pose;
    if (measured->needsReference) {
        const LineFit lined = fitLines(picture, pitch_, estimate);
        // A dissolve can be followed step by step into a picture of something else.
        if (measured->motion.agreement < staleAgreement && linesContradict(lined.expected, lined.share())) {
            resumeFrom(std::nullopt);
            return std::nullopt;
        }
        estimate = lined.estimate;
        keep({frame, estimate, pitch_});
    }
    last_ = estimate.pose;
    lastFrame_ = {frame, estimate};
    return isSure(estimate, picture, pitch_) ? last_ : std::nullopt;
}

std::optional<PoseTracker::Measured> PoseTracker::measure(const Pyramid& frame, const CameraPose& expected) {
    constexpr double enoughOverlap = 0.74;
    constexpr std::size_t restFrames = 100;
    constexpr int mostTried = 2;
    std::optional<Measured> best;
    int tried = 0;
    for (Kept& kept : kept_) {
        if (kept.restsUntil > frames_ || overlapOf(kept.reference, expected, 1.25) < enoughOverlap)
            continue;
        const std::optional<Motion> motion = measureMotion(kept.reference, frame, expected);
        if (motion && motion->agreement >= staleAgreement) {
            kept.lastUsed = frames_;
            return Measured{*motion};
        }
        kept.restsUntil = frames_ + restFrames;
        if (motion && !best)
            best = {*motion, true};
        if (++tried == mostTried)
            break;
    }
    if (best)
        return best;

    // The camera has left all references behind. The one last used still shows most, and else the frame before does.
    const Kept& latest = *std::ranges::max_element(kept_, {}, &Kept::lastUsed);
    std::optional<Motion> motion = overlapOf(latest.reference, expected, 1.6) > 0.4
                                       ? measureMotion(latest.reference, frame, expected)
                                       : std::nullopt;
    if (!motion && lastFrame_) {
        const Reference before(lastFrame_->first, lastFrame_->second, pitch_);
        motion = measureMotion(before, frame, expected);
        if (!motion)
            motion = measureMotion(before, frame, searchFor(before, frame).pose);
    }
    return motion ? std::optional(Measured{*motion, true}) : std::nullopt;
}

/// Tries a few of the references at each frame, in turn, so that being lost costs no more than following does.
std::optional<PoseTracker::Measured> PoseTracker::search(const GreyPicture& picture, const Pyramid& frame) {
    constexpr std::size_t triedAtOnce = 3;
    Kept* likeliest = nullptr;
    Likeness best;
    for (std::size_t tried = 0; tried < std::min(triedAtOnce, kept_.size()); ++tried) {
        Kept& kept = *std::next(kept_.begin(), std::ptrdiff_t(searches_++ % kept_.size()));
        if (const Likeness likeness = searchFor(kept.reference, frame); likeness.strength > best.strength) {
            best = likeness;
            likeliest = &kept;
        }
    }
    if (!likeliest)
        return std::nullopt;
    const Reference& reference = likeliest->reference;
    std::optional<Motion> motion = measureMotion(reference, frame, best.pose);
    if (!motion || motion->agreement < staleAgreement)
        motion = measureMotion(reference, frame, reference.estimate.pose);
    if (!motion || motion->agreement < staleAgreement || overlapOf(reference, motion->estimate.pose, 1.6) < 0.4)
        return std::nullopt;
    // Stripes and boards repeat along the pitch, so the lines have to bear the match out.
    if (const LineFit lined = fitLines(picture, pitch_, motion->estimate);
        linesContradict(lined.expected, lined.share()))
        return std::nullopt;
    for (Kept& kept : kept_)
        kept.restsUntil = 0;
    likeliest->lastUsed = frames_;
    return Measured{*motion};
}

bool PoseTracker::linesContradict(int expected, double share) const {
    constexpr int fewestExpected = 20;
    return expected >= fewestExpected && share < usualLineShare_ / 3;
}

void PoseTracker::keep(Reference reference) {
    const auto unmarked = std::ranges::find(kept_, false, &Kept::isMarked);
    if (std::size_t(std::distance(unmarked, kept_.end())) >= mostReferences)
        kept_.erase(std::ranges::min_element(unmarked, kept_.end(), {}, &Kept::lastUsed));
    kept_.push_back({std::move(reference), false, frames_});
}

} // namespace rondo
