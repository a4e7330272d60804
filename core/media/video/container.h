#pragma once
// Private to this folder: it includes libav.

#include "media/video/video_file.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include <memory>

namespace rondo {

template <class T, void (*release)(T**)>
struct AvDeleter {
    void operator()(T* object) const { release(&object); }
};

/// Owns an object that libav frees through a pointer to its pointer.
template <class T, void (*release)(T**)>
using AvOwner = std::unique_ptr<T, AvDeleter<T, release>>;

/// The comment in the metadata of every exported clip and reel. Files carry it, so it is never changed or translated.
inline constexpr QLatin1String exportedClipComment("Clips exported by Rondo");

/// A video file opened by libavformat.
class Container {
public:
    /// Throws Error where the file is missing or holds no video.
    explicit Container(const QString& path);

    /// Names a local file to libav or ffmpeg, whatever characters its path holds.
    static QString urlOf(const QString& path);

    VideoInfo info() const;
    AVFormatContext& format() const { return *format_; }
    /// The first video stream, which is the one that OpenCV decodes.
    AVStream& pictures() const { return *pictures_; }
    /// Null in a silent video.
    AVStream* sound() const;
    /// From now on only the times and flags of pictures() are wanted, which spares reading gigabytes of an MP4.
    /// Streams that were taken earlier are no longer valid.
    void readOnlyTimestamps();
    /// The next packet of `stream`, valid until the next call; null at the end.
    const AVPacket* nextPacket(const AVStream& stream);

private:
    QString path_;
    AvOwner<AVFormatContext, avformat_close_input> format_;
    AvOwner<AVPacket, av_packet_free> packet_{av_packet_alloc()};
    AVStream* pictures_ = nullptr;
};

Micros toMicros(std::int64_t ticks, const AVStream& stream);

} // namespace rondo
