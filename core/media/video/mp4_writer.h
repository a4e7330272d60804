#pragma once

#include "base/draft.h"
#include "base/progress.h"
#include "media/video/sound_reader.h"
#include "media/video/yuv_picture.h"

#include <QImage>

#include <memory>

namespace rondo {

struct Mp4Settings {
    QSize size; ///< with even sides
    double rate = 25;
    bool quick = false;                        ///< encodes several times faster, into a larger file with plainer sound
    bool isExportedClip = false;               ///< marks the file, for VideoInfo::isExportedClip
    ColourMatrix matrix = ColourMatrix::Bt601; ///< or Bt709
};

/// Encodes pictures and sound as H.264 and AAC with libavcodec. They go into `file`, which the caller publishes after
/// finish(). Use from one thread; its calls block, and throw an Error that names the file and the cause.
class Mp4Writer {
public:
    Mp4Writer(Draft& file, Mp4Settings settings, const Progress& progress);
    ~Mp4Writer();

    /// All sound comes before the first picture. Without any, the file has no sound track.
    void addSound(std::span<const Sample> samples);
    /// RGB32, of the settings' size.
    void addPicture(const QImage& picture);
    /// Of the settings' size and matrix.
    void addPicture(const YuvPicture& picture);
    /// Writes what the encoders still hold, and ends the file.
    void finish();

private:
    struct Output;
    struct Track;

    void start(bool withSound);
    void addPictureTrack();
    void addSoundTrack();
    void openTrack(Track& track, const char* options);
    /// Encodes the track's frame, or for `isEnd` all that its encoder holds back.
    void encode(Track& track, bool isEnd = false);
    void encodeSound();
    /// Throws where `result` is one of libav's errors.
    void check(int result) const;

    Draft& file_;
    Mp4Settings settings_;
    Progress progress_;
    YuvPicture converted_;
    std::unique_ptr<Output> output_; ///< from the first sound or picture on
};

} // namespace rondo
