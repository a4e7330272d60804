#pragma once

#include "base/progress.h"
#include "base/video_signature.h"
#include "match/video_sync.h"

#include <QSize>

namespace rondo {

/// From red, green and blue to the luma and colour differences that are stored.
enum class ColourMatrix : std::uint8_t { Bt601, Bt709, Bt2020 };
/// From stored values to light. The last two are high dynamic range (HDR).
enum class Transfer : std::uint8_t { Ordinary, Hlg, Pq };
/// An interlaced frame holds two moments, one in every other row.
enum class FirstField : std::uint8_t { None, Top, Bottom };

/// Times on the clock of a transport or program stream, which runs on from one file of a recording into the next.
struct StreamClock {
    Micros firstPacket = 0;
    Micros firstKeyframe = 0;
};

/// What a video's header says.
struct VideoInfo {
    QString path;        ///< absolute
    QSize size;          ///< as it should be shown: upright, with square pixels
    Micros duration = 0; ///< to within a few frames; FrameIndex has the exact one
    double rate = 25;    ///< average frames a second
    int rotation = 0;    ///< clockwise degrees that make the stored picture upright: 0, 90, 180 or 270
    ColourMatrix matrix = ColourMatrix::Bt601;
    Transfer transfer = Transfer::Ordinary;
    bool hasWideGamut = false; ///< the primaries of BT.2020
    FirstField firstField = FirstField::None;
    bool hasSound = false;
    std::optional<Micros> filmedAt;         ///< since 1970, by the camera's clock
    std::optional<StreamClock> streamClock; ///< only probeVideo() fills it in
    QString continuedIn;                    ///< see VideoSource
    QString fingerprint;                    ///< see fingerprintOf(); from probeVideo(), and for a file that can grow
    bool isExportedClip = false;            ///< a clip or reel that Rondo exported, and so no recording of a match
};

/// Reads the header only, so the duration may be far off. Throws Error where the file is missing or holds no video.
VideoInfo readVideoHeader(const QString& path);
/// The same with the true duration. Only a finished MP4, MOV or MKV file states that; any other is indexed.
VideoInfo probeVideo(const QString& path, const Progress& progress = {});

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
