#pragma once
// Private to this folder: it includes OpenCV.

#include "media/video/frame_index.h"

#include <opencv2/core.hpp>

#include <array>
#include <optional>

namespace rondo {

/// A frame as it is stored, in three channels of eight bits.
struct DecodedPicture {
    enum class Channels : std::uint8_t {
        Bgr601,    ///< blue, green and red by the BT.601 matrix, whatever the video's own is
        YCrCb,     ///< luma from 16 to 235
        YCrCbFull, ///< luma from 0 to 255
    };

    cv::Mat pixels;
    Channels channels = Channels::Bgr601;
};

/// What FrameReader reads through. Each call of stepTowards() and picture() may throw Error.
class FrameDecoder {
public:
    /// The frames [first, last] that the current picture is shown for: its own, and damaged ones just before.
    struct Held {
        std::size_t first = 0;
        std::size_t last = 0;
    };

    virtual ~FrameDecoder() = default;

    /// One seek, or the decoding of one frame.
    virtual void stepTowards(std::size_t frame) = 0;
    virtual std::optional<Held> held() const = 0;
    /// Valid until the next call.
    virtual DecodedPicture picture() = 0;
    /// Y, Cb and Cr as they are stored, where that is 8-bit 4:2:0 and the decoder hands them out. Valid likewise.
    virtual std::optional<std::array<cv::Mat, 3>> planes() { return std::nullopt; }
    virtual std::size_t entryFor(std::size_t frame) const = 0;
};

/// These two read `index` through the reference, so it may be replaced by that of the same recording as it grows.
/// OpenCV's VideoCapture, for all files that it can show truly.
std::unique_ptr<FrameDecoder> makeCaptureDecoder(const FrameIndexPtr& index);
/// libavcodec, for those with FrameIndex::defeatsCapture, and for planes().
std::unique_ptr<FrameDecoder> makePacketDecoder(const FrameIndexPtr& index);

[[noreturn]] void failToDecode(const FrameIndex& index, std::size_t frame);

} // namespace rondo
