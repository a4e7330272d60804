#pragma once

#include "media/clips/reel_sources.h"
#include "media/video/frame_reader.h"
#include "media/video/mp4_writer.h"

namespace rondo {

/// Turns clips into the pictures and sound of an MP4.
class ReelRenderer {
public:
    /// Settles size and rate by the first video. `sources` must outlive it.
    ReelRenderer(const ReelSources& sources, ClipMatches matches, const ClipExport& options);

    const Mp4Settings& settings() const { return settings_; }
    /// Writes `clips`, which are among those of the sources, and then finishes `writer`. `still` gets the first frame
    /// with drawings, or else the one in the middle.
    void render(std::vector<Clip> clips, Mp4Writer& writer, const Progress& progress, QImage* still = nullptr);

private:
    /// One frame of the output.
    struct OutputFrame {
        const Clip* clip = nullptr;
        Clip::Instant instant;
        std::optional<VideoPlace> place; ///< also in a video that is away
        FrameIndexPtr video;             ///< null where none is shown
        std::size_t frame = 0;           ///< of `video`
    };

    void startOnItsFrame(Clip& clip) const;
    std::vector<OutputFrame> outputFramesOf(const std::vector<Clip>& clips) const;
    void writeSound(const std::vector<OutputFrame>& outputs, Mp4Writer& writer, const Progress& progress) const;
    FrameReader& readerOf(const OutputFrame& output);
    ClipFrame clipFrameOf(const OutputFrame& output, const CountedMatch& match) const;
    /// Makes `picture_` from the video's stored planes, with what is painted laid over them. Returns false for a frame
    /// that takes more than that.
    bool overlayFrame(const OutputFrame& output, const ClipFrame& frame, const Progress& progress);
    /// Makes `canvas_` and `picture_`.
    void paintFrame(const OutputFrame& output, const ClipFrame& frame, const Progress& progress);

    const ReelSources& sources_;
    ClipMatches matches_;
    ClipExport options_;
    Mp4Settings settings_;
    std::map<FrameIndexPtr, FrameReader> readers_;
    QImage canvas_;
    QImage layer_; ///< transparent between frames
    YuvPicture picture_;
    ClipPainter painter_;
};

} // namespace rondo
