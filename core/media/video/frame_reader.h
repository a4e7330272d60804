#pragma once

#include "media/video/frame_index.h"

#include <QImage>

#include <optional>

namespace rondo {

class FrameDecoder;
struct YuvPicture;

/// Decodes exact frames: upright, deinterlaced and in their true colours. Use from one thread at a time.
class FrameReader {
public:
    /// Only a reader `forPlanes` can give readPlanes().
    explicit FrameReader(FrameIndexPtr index, bool forPlanes = false);
    ~FrameReader();

    const FrameIndex& index() const { return *index_; }
    /// Goes on with what indexMore() made of a growing index.
    void grow(FrameIndexPtr index) { index_ = std::move(index); }
    /// `frame` as RGB32 of `size`, or of the video's own size. Throws Error where it cannot be decoded.
    QImage read(std::size_t frame, QSize size = {}, const Progress& progress = {});
    /// Puts `frame` into `picture` with no way through RGB, which costs an export more than the decoding does. Returns
    /// false where the stored planes are not that picture: see FrameIndex::hasPlainPlanes; they must also be upright,
    /// and of its matrix.
    bool readPlanes(std::size_t frame, YuvPicture& picture, const Progress& progress = {});

    /// Does one short piece of read(): a seek, or the decoding of one frame. Returns true once `frame` is the current
    /// one.
    bool stepTowards(std::size_t frame);
    /// The frame that picture() would give.
    std::optional<std::size_t> position() const;
    /// Whether the current picture is the one to show for `frame`. The first good picture after damaged frames is also
    /// shown for them.
    bool holds(std::size_t frame) const;
    QImage picture(QSize size = {});
    /// The earliest frame that is passed on the way to `frame` after a seek.
    std::size_t entryFor(std::size_t frame) const;

private:
    FrameIndexPtr index_;
    std::unique_ptr<FrameDecoder> decoder_;
};

/// The frame on screen at `time` from the video's first frame. Throws Error where the video has ended by then.
QImage frameOfVideo(const QString& path, Micros time, const Progress& progress = {});

} // namespace rondo
