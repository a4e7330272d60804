#pragma once

#include "media/clips/export_clips.h"
#include "media/video/frame_reader.h"
#include "media/video/mp4_writer.h"

namespace rondo {

/// Turns clips into the pictures and sound of an MP4.
class ReelRenderer {
public:
    /// Opens the videos that `clips` need, and settles size and rate by the first.
    ReelRenderer(const Match& match, const std::vector<Clip>& clips, const ClipExport& options,
                 const Progress& progress);

    const Mp4Settings& settings() const { return settings_; }
    /// Writes `clips`, which must be among those given to the constructor, and then finishes `writer`.
    void render(std::vector<Clip> clips, Mp4Writer& writer, const Progress& progress);

private:
    struct OpenVideo {
        explicit OpenVideo(const FrameIndexPtr& index) : frames(index), sound(index) {}

        FrameReader frames;
        SoundReader sound;
    };

    /// One frame of the output.
    struct OutputFrame {
        const Clip* clip = nullptr;
        Clip::Instant instant;
        std::optional<VideoPlace> place;
    };

    void startOnItsFrame(Clip& clip) const;
    std::vector<OutputFrame> outputFramesOf(const std::vector<Clip>& clips) const;
    void writeSound(const std::vector<OutputFrame>& outputs, Mp4Writer& writer, const Progress& progress);
    void paintFrame(const OutputFrame& output, QImage& canvas, const Progress& progress);

    const Match& match_;
    ClipExport options_;
    Mp4Settings settings_;
    std::map<std::size_t, OpenVideo> videos_; ///< by source
    ClipPainter painter_;
};

} // namespace rondo
