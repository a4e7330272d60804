#include "app/command/import_command.h"
#include "base/tr.h"
#include "media/sync/attach.h"

namespace rondo::cli {
namespace {

Match withVideos(std::optional<Match> match, const QStringList& given, const QStringList& found) {
    const QStringList videos = given + withoutExportedClips(found);
    if (!match && videos.isEmpty())
        throw Error::inFile(found.join(", "), Tr::tr("there are only clips here that Rondo exported"));
    if (!match)
        return matchFromVideos(videos);
    attachVideos(*match, probeVideos(videos));
    for (const VideoSource& video : match->videos)
        if (video.sync.points.empty())
            note(Tr::tr("%1 is attached, and waits to be synced in the window.").arg(video.path));
    return *match;
}

const Registration importWithVideos([] { return importCommand(withVideos); });

} // namespace
} // namespace rondo::cli
