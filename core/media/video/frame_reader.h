#pragma once

#include "media/video/frame_index.h"

#include <QImage>

#include <optional>

namespace cv {
class Mat;
class VideoCapture;
} // namespace cv

namespace rondo {

/// Decodes exact frames through OpenCV. OpenCV's seek assumes a constant rate, so it is used only to get to a keyframe;
/// every frame after that is identified by its timestamp in the index. Use from one thread at a time.
class FrameReader {
public:
    explicit FrameReader(FrameIndexPtr index);
    ~FrameReader();

    const FrameIndex& index() const { return *index_; }
    /// `frame` as RGB32 of `size`, or of the video's own size. Throws Error where it cannot be decoded.
    QImage read(std::size_t frame, QSize size = {}, const Progress& progress = {});

    /// Does one short piece of read(): a seek, or the decoding of one frame. Returns true once `frame` is the current
    /// one.
    bool stepTowards(std::size_t frame);
    /// The frame that picture() would give.
    std::optional<std::size_t> position() const;
    /// Whether the current picture is the one to show for `frame`. The first good picture after damaged frames is also
    /// shown for them.
    bool holds(std::size_t frame) const { return position() && standsFrom_ <= frame && frame <= *position_; }
    QImage picture(QSize size = {});
    /// The earliest frame that is passed on the way to `frame` after a seek.
    std::size_t entryFor(std::size_t frame) const;

private:
    using Keyframe = FrameIndex::Keyframe;

    const Keyframe* keyframeFor(std::size_t frame) const;
    std::size_t lastFrameFrom(std::size_t frame, double assumedNumber) const;
    void reopen();
    void seek(std::size_t frame);
    void decodeNext();
    std::optional<std::size_t> reportedFrame() const;
    [[noreturn]] void fail(std::size_t frame);

    FrameIndexPtr index_;
    std::unique_ptr<cv::VideoCapture> capture_;
    std::unique_ptr<cv::Mat> decoded_;
    double assumedRate_;     ///< by which OpenCV turns frame numbers into times
    Micros clockOffset_ = 0; ///< what OpenCV reports for the first frame
    std::optional<std::size_t> position_;
    std::size_t standsFrom_ = 0;
    std::size_t cleanFrom_ = 0;  ///< earlier frames of this run lack their keyframe
    std::size_t lastFrame_ = 0;  ///< OpenCV refuses to go further in this run
    std::size_t triedEntry_ = 0; ///< the last seek aimed here, so another would land no nearer
};

/// The frame on screen at `time` from the video's first frame. Throws Error where the video has ended by then.
QImage frameOfVideo(const QString& path, Micros time, const Progress& progress = {});

} // namespace rondo
