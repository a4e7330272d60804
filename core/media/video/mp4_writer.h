#pragma once

#include "base/draft.h"
#include "base/progress.h"
#include "media/video/sound_reader.h"
#include "media/video/yuv_picture.h"

#include <QImage>

#include <memory>

struct AVPacket;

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
    /// Gives the picture of an index. It must last until the next call.
    using PictureSource = std::function<const YuvPicture&(std::int64_t index)>;
    /// Adds all `count` pictures of a quick file, in place of addPicture(). Each source serves one thread with an
    /// encoder of its own, since an encoder's threads mostly wait for each other on small pictures.
    void addAllPictures(std::int64_t count, const std::vector<PictureSource>& sources, const Progress& progress);
    /// Writes what the encoders still hold, and ends the file.
    void finish();

private:
    struct Output;
    struct Track;

    using PacketSink = std::function<void(AVPacket&)>;

    void start(bool withSound);
    /// Starts the file, or ends its sound.
    void startPictures();
    /// With `threads` of its own; 0 for as many as there are cores.
    void openPictureEncoder(Track& track, int threads) const;
    void openSoundEncoder(Track& track) const;
    void openEncoder(Track& track, const char* options) const;
    void addStream(Track& track);
    /// Encodes the track's frame, or for `isEnd` all that its encoder holds back.
    void encode(Track& track, const PacketSink& sink, bool isEnd = false) const;
    void encodePicture(Track& track, const YuvPicture& picture, const PacketSink& sink) const;
    void encodeSound();
    /// Writes packets into the stream of `track`.
    PacketSink writerOf(const Track& track);
    /// Throws where `result` is one of libav's errors.
    void check(int result) const;

    Draft& file_;
    Mp4Settings settings_;
    Progress progress_;
    YuvPicture converted_;
    std::unique_ptr<Output> output_; ///< from the first sound or picture on
};

} // namespace rondo
