#include "media/camera/follow.h"

#include "media/camera/pose_tracker.h"
#include "media/video/frame_reader.h"

#include <map>

namespace rondo {
namespace {

/// How far apart two poses put any of the picture's corners, sides and middle, in picture units.
double furthestApart(const CameraPose& a, const CameraPose& b, QSize shape) {
    const PictureMap map(a, b);
    const QSizeF reach = QSizeF(shape).scaled(0.5, 0.5, Qt::KeepAspectRatio);
    double furthest = 0;
    for (const int row : {-1, 0, 1})
        for (const int column : {-1, 0, 1}) {
            const QPointF seen(column * reach.width(), row * reach.height());
            const QPointF moved = map(seen) - seen;
            furthest = std::max(furthest, std::hypot(moved.x(), moved.y())); // which passes over NaN
        }
    return furthest;
}

GreyPicture readGrey(FrameReader& reader, std::size_t frame, const Progress& progress) {
    return GreyPicture(greyOf(reader.read(frame, workingSizeOf(reader.index().info.size), progress)));
}

} // namespace

class CameraFollower::Work {
public:
    Work(FrameIndexPtr index, std::vector<Calibration> calibrations, const Pitch& pitch, Micros from)
        : reader_(std::move(index)), calibrations_(std::move(calibrations)), tracker_(pitch) {
        std::ranges::stable_sort(calibrations_, {}, [&](const Calibration& one) { return std::abs(one.time - from); });
        first_ = last_ = reader_.index().frameAt(calibrations_.front().time);
    }

    void followTo(Micros time, const Progress& progress) {
        for (const Calibration& calibration : calibrations_)
            if (const std::size_t frame = reader_.index().frameAt(calibration.time); !marked_.contains(frame))
                marked_[frame] = tracker_.addMarked(readGrey(reader_, frame, progress), calibration.marks);
        if (poses_.empty())
            poses_[first_] = marked_.at(first_);
        const std::size_t target = reader_.index().frameAt(time);
        if (target > last_)
            followForwards(target, progress);
        else if (target < first_)
            followBackwards(target, progress);
    }

    CameraPath path() const {
        std::vector<CameraPath::Key> keys;
        bool joined = false;
        for (const auto& [frame, pose] : poses_) {
            // No camera moves this far between two frames, so it is a cut to another view that is known.
            constexpr double cutDistance = 0.15;
            if (pose)
                keys.push_back({reader_.index().times[frame], *pose,
                                joined && furthestApart(keys.back().pose, *pose, shape()) < cutDistance});
            joined = pose.has_value();
        }
        return pathThrough(keys, shape());
    }

private:
    QSize shape() const { return reader_.index().info.size; }

    /// Of more than 30 frames a second, not all need looking at.
    bool isDue(std::size_t frame, std::size_t latest, std::size_t target) const {
        constexpr Micros shortestStep = 30'000;
        const std::vector<Micros>& times = reader_.index().times;
        return frame == target || marked_.contains(frame) || std::abs(times[frame] - times[latest]) >= shortestStep;
    }

    void take(std::size_t frame, const GreyPicture& picture) {
        if (const auto marked = marked_.find(frame); marked != marked_.end())
            tracker_.resumeFrom(poses_[frame] = marked->second);
        else
            poses_[frame] = tracker_.next(picture);
    }

    void followForwards(std::size_t target, const Progress& progress) {
        const std::size_t start = last_;
        tracker_.resumeFrom(poses_[start]);
        for (std::size_t frame = start + 1; frame <= target; ++frame) {
            progress.report(double(frame - start) / double(target - start));
            if (isDue(frame, last_, target)) {
                take(frame, readGrey(reader_, frame, progress));
                last_ = frame;
            }
        }
    }

    /// Video decodes only forwards, so frames are read in batches and then taken in reverse.
    void followBackwards(std::size_t target, const Progress& progress) {
        constexpr std::size_t batchBytes = 150'000'000;
        const QSize size = workingSizeOf(shape());
        const std::size_t mostInBatch = batchBytes / std::size_t(size.width() * size.height());
        const std::size_t start = first_;
        tracker_.resumeFrom(poses_[start]);
        while (first_ > target) {
            std::vector<std::size_t> frames;
            for (std::size_t frame = first_; frame-- > target && frames.size() < mostInBatch;)
                if (isDue(frame, frames.empty() ? first_ : frames.back(), target))
                    frames.push_back(frame);
            std::vector<GreyPicture> pictures;
            for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
                progress.checkpoint();
                pictures.push_back(readGrey(reader_, *frame, progress));
            }
            for (const std::size_t frame : frames) {
                progress.report(double(start - frame) / double(start - target));
                take(frame, pictures.back());
                pictures.pop_back();
                first_ = frame;
            }
        }
    }

    FrameReader reader_;
    std::vector<Calibration> calibrations_; ///< the one to start from first
    PoseTracker tracker_;
    std::map<std::size_t, CameraPose> marked_;
    std::map<std::size_t, std::optional<CameraPose>> poses_; ///< of the frames that were looked at
    std::size_t first_ = 0;
    std::size_t last_ = 0;
};

CameraFollower::CameraFollower(FrameIndexPtr index, std::vector<Calibration> calibrations, const Pitch& pitch,
                               Micros from)
    : work_(std::make_unique<Work>(std::move(index), std::move(calibrations), pitch, from)) {}

CameraFollower::~CameraFollower() = default;

void CameraFollower::followTo(Micros time, const Progress& progress) {
    work_->followTo(time, progress);
}

CameraPath CameraFollower::path() const {
    return work_->path();
}

bool cameraMoves(const FrameIndexPtr& index, const QImage& picture, const Progress& progress) {
    constexpr std::size_t samples = 12;
    constexpr double stillWithin = 0.002; // picture units, which allows for a mast in the wind
    // A fixed camera may be covered for a moment, or carried to its place at the start.
    constexpr int mostUnlike = 2;
    if (picture.size() != index->info.size)
        return true;
    FrameReader reader(index);
    const CameraPose any;
    const Reference marked(pyramidOf(GreyPicture(greyOf(picture))), {any}, {});
    int unlike = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        progress.report(double(sample) / samples);
        const std::size_t frame = index->frameCount() * (2 * sample + 1) / (2 * samples);
        const std::optional<Motion> motion = measureMotion(marked, pyramidOf(readGrey(reader, frame, progress)), any);
        if (motion ? furthestApart(any, motion->estimate.pose, index->info.size) > stillWithin : ++unlike > mostUnlike)
            return true;
    }
    return false;
}

Calibration calibrationOf(Micros time, const CameraPose& pose, const Pitch& pitch, QSize shape) {
    constexpr int steps = 3;
    constexpr double surround = 20; // metres
    const QSizeF step = QSizeF(shape).scaled(0.5 / steps, 0.5 / steps, Qt::KeepAspectRatio);
    Calibration calibration{time, {}, pose};
    for (int row = -steps; row <= steps; ++row)
        for (int column = -steps; column <= steps; ++column)
            if (const QPointF seen(column * step.width(), row * step.height());
                pitch.contains(pose.toGround(seen), surround))
                calibration.marks.push_back({seen, pose.toGround(seen)});
    return calibration;
}

CameraPath pathThrough(std::span<const CameraPath::Key> frames, QSize shape) {
    constexpr double tolerance = 0.5 / 1920;
    constexpr std::size_t longestSpan = 50; // frames, which bounds the work
    const auto liesBetween = [&](const CameraPath::Key& from, const CameraPath::Key& frame, const CameraPath::Key& to) {
        const double share = double(frame.time - from.time) / double(to.time - from.time);
        return furthestApart(frame.pose, poseBetween(from.pose, to.pose, share), shape) < tolerance;
    };
    std::vector<CameraPath::Key> keys;
    for (std::size_t kept = 0; kept < frames.size();) {
        keys.push_back(frames[kept]);
        std::size_t reach = kept + 1;
        const auto canSkipTo = [&](std::size_t end) {
            return std::ranges::all_of(frames.subspan(kept + 1, end - kept - 1), [&](const CameraPath::Key& frame) {
                return liesBetween(frames[kept], frame, frames[end]);
            });
        };
        while (reach + 1 < frames.size() && frames[reach].joined && frames[reach + 1].joined &&
               reach - kept < longestSpan && canSkipTo(reach + 1))
            ++reach;
        kept = reach;
    }
    return CameraPath(keys);
}

} // namespace rondo
