#pragma once

#include "base/video_signature.h"
#include "match/video_sync.h"

#include <QSize>

namespace rondo {

/// What a video's header says.
struct VideoInfo {
    QString path;           ///< absolute
    QSize size;             ///< as it should be shown: upright, with square pixels
    Micros duration = 0;    ///< an estimate; FrameIndex has the exact one
    double rate = 25;       ///< average frames a second
    int rotation = 0;       ///< clockwise degrees that make the stored picture upright: 0, 90, 180 or 270
    bool hdColours = false; ///< coded with the BT.709 matrix
    bool hasSound = false;
    QString fingerprint;         ///< see fingerprintOf(); only probeVideo() fills it in
    bool isExportedClip = false; ///< a clip or reel that Rondo exported, and so no recording of a match
};

/// Reads the header only. Throws Error where the file is missing or holds no video.
VideoInfo probeVideo(const QString& path);

/// Two files of one recording, such as a copy that was encoded again, differ in length by no more than this.
constexpr Micros sameLengthWithin = oneSecond;

enum class VideoPresence : std::uint8_t {
    Present, ///< perhaps with more recorded since
    Missing,
    Replaced ///< the file at its path is another
};

/// Goes by the fingerprint, or by the length where a project of format 1 has none. Takes a few milliseconds.
VideoPresence presenceOf(const VideoSource& video);
/// "PATH: CAUSE" for a video that is not Present; otherwise empty.
QString whyUnusable(const VideoSource& video);

/// A name filter for file dialogs.
QString videoFileFilter();

} // namespace rondo
