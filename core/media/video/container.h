#pragma once
// Private to this folder: it includes libav.

#include "media/video/frame_index.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/pixdesc.h>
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

/// Keeps libav's own messages off the terminal. Call it before using libav.
void silenceLibav();

/// A video file opened by libavformat.
class Container {
public:
    /// A transport or program stream is read on into the file beside it that it is `continuedIn`, if that is there.
    /// Throws Error where the file is missing or holds no video.
    explicit Container(const QString& path, const QString& continuedIn = {});
    /// Opens the file as it was indexed, with its clock running on through any jumps.
    explicit Container(const FrameIndex& index);

    /// Names a local file to libav, whatever characters its path holds.
    static QString urlOf(const QString& path);

    const QString& path() const { return path_; }
    VideoInfo info() const;
    /// By libav's first name for the format, such as "mov".
    bool is(const char* name) const;
    /// A transport or program stream: it has no index, and can be read from any byte.
    bool isByteStream() const { return is("mpegts") || is("mpeg"); }
    /// Whether frames are told by counting from a keyframe, since their timestamps are few and unsure.
    bool countsFrames() const { return is("mpeg"); }
    /// Whether the header's duration is true, which it is not for a recording that was interrupted.
    bool statesItsLength() const;
    bool canGrow() const;
    /// Whether OpenCV's VideoCapture would go wrong, as far as the header tells. It clips the full range unless the
    /// pixel format is one of JPEG's, is exact only for 8-bit 4:2:0 and 4:2:2, and seeks only by a stated length and by
    /// timestamps that every packet has.
    bool defeatsCapture() const;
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
    /// Returns the packet of `index.keyframes[keyframe]`, from which nextPacket() goes on; null where it is not found.
    const AVPacket* seekToKeyframe(const FrameIndex& index, std::size_t keyframe);
    /// Goes to that keyframe or somewhere before it, without reading.
    bool seekBefore(const FrameIndex& index, std::size_t keyframe);

    /// In the file, of the last packet.
    qint64 position() const { return position_; }
    bool isInNextPart() const { return !continuedIn_.isEmpty() && position_ >= ownBytes_; }
    const ClockJumps& jumps() const { return jumps_; }
    void setJumps(const ClockJumps& jumps) { jumps_ = jumps; }
    /// Adds `by` to the timestamps of the last packet and all that follow it in the file.
    void shiftClock(Micros by);

private:
    void open(const QString& url);
    void shiftPacket(Micros by);

    QString path_;
    QString continuedIn_; ///< empty unless it is read on into that file
    qint64 ownBytes_ = 0;
    qint64 position_ = 0;
    ClockJumps jumps_;
    AvOwner<AVFormatContext, avformat_close_input> format_;
    AvOwner<AVPacket, av_packet_free> packet_{av_packet_alloc()};
    AVStream* pictures_ = nullptr;
};

/// Whether a picture is three planes of luma and colour differences, each a number in one or two bytes.
bool isPlanarYuv(const AVPixFmtDescriptor& format);

quint64 digestOfPacket(const AVPacket& packet);

Micros toMicros(std::int64_t ticks, const AVStream& stream);

} // namespace rondo
