#pragma once

#include "media/video/frame_index.h"
#include "tests/support/video/numbered_video.h"

#include <QDir>
#include <QTemporaryDir>

namespace rondo {

constexpr int benchFrames = 525;

/// 1080p H.264 with keyframes 10 s apart. It is made once, in the system's temporary folder.
inline FrameIndexPtr benchVideo() {
    static const FrameIndexPtr index = [] {
        const QString path = QDir::temp().filePath("rondo-bench-1080p.mp4");
        if (!QFile::exists(path)) {
            const QTemporaryDir folder;
            // Numbers above, and moving detail below, at the bit rate of a match recording.
            const QString options =
                "-filter_complex scale=1920:1080:flags=neighbor[n];testsrc2=1920x540:25,"
                "noise=c0s=6:c0f=t[t];[n][t]overlay=0:540:shortest=1 -c:v libx264 -preset superfast "
                "-b:v 6M -g 250 -sc_threshold 0 -colorspace bt709";
            QFile::rename(test::NumberedVideo{benchFrames, "25", options}.writeTo(folder.filePath("a.mp4")), path);
        }
        return indexVideo(path);
    }();
    return index;
}

} // namespace rondo
