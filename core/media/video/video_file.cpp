#include "media/video/video_file.h"

#include "base/fingerprint.h"
#include "base/tr.h"
#include "media/video/container.h"

namespace rondo {

VideoInfo probeVideo(const QString& path) {
    VideoInfo info = Container(path).info();
    info.fingerprint = fingerprintOf(path);
    return info;
}

QString videoFileFilter() {
    return Tr::tr("Videos (%1)").arg("*.mp4 *.m4v *.mov *.mkv *.webm *.ts *.mts *.m2ts *.avi") + ";;" +
           Tr::tr("All files (*)");
}

} // namespace rondo
