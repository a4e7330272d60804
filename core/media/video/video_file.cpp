#include "media/video/video_file.h"

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/tr.h"
#include "media/video/container.h"

#include <QFileInfo>

namespace rondo {

VideoInfo readVideoHeader(const QString& path) {
    return Container(path).info();
}

VideoInfo probeVideo(const QString& path, const Progress& progress) {
    const Container container(path);
    VideoInfo info = container.info();
    info.fingerprint = fingerprintOf(path);
    if (!container.statesItsLength()) {
        const FrameIndexPtr index = indexVideo(path, progress);
        info.duration = index->duration();
        if (container.isByteStream())
            info.streamClock = {index->origin - index->leadIn, index->origin};
    }
    return info;
}

VideoPresence presenceOf(const VideoSource& video) {
    if (!QFileInfo::exists(video.path))
        return VideoPresence::Missing;
    // Opening a file that cannot be read names the cause.
    if (!QFileInfo(video.path).isReadable())
        return VideoPresence::Present;
    if (!video.fingerprint.isEmpty())
        return holdsContent(video.path, video.fingerprint) ? VideoPresence::Present : VideoPresence::Replaced;
    try {
        const bool isAsLong = std::abs(readVideoHeader(video.path).duration - video.duration) <= sameLengthWithin;
        return isAsLong ? VideoPresence::Present : VideoPresence::Replaced;
    } catch (const Error&) {
        return VideoPresence::Replaced;
    }
}

QString whyUnusable(const VideoSource& video) {
    const VideoPresence presence = presenceOf(video);
    if (presence == VideoPresence::Present)
        return {};
    const QString cause = presence == VideoPresence::Missing
                              ? Tr::tr("the video has moved; relink it in the window")
                              : Tr::tr("this is not the video that was synced; relink that one in the window");
    return Error::inFile(video.path, cause).message();
}

QString videoFileFilter() {
    return Tr::tr("Videos (%1)")
               .arg("*.mp4 *.m4v *.mov *.mkv *.webm *.ts *.mts *.m2ts *.m2t *.avi *.mpg *.mpeg *.vob *.mod *.tod *.mxf "
                    "*.wmv") +
           ";;" + Tr::tr("All files (*)");
}

} // namespace rondo
