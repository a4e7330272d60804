#include "ui/media/video/video_actions.h"

#include "base/error.h"
#include "base/tr.h"
#include "simulate/demo/demo_video.h"
#include "ui/common/file_dialogs.h"

#include <QFileInfo>

namespace rondo {
namespace {

const QLatin1String demoVideoJob("demo video");

void editOrComplain(Workspace& workspace, const QString& text, const Document::Change& change) {
    try {
        workspace.edit(text, change);
    } catch (const Error& error) {
        emit workspace.failed(error.message());
    }
}

} // namespace

void attachVideoFiles(Workspace& workspace, const QStringList& paths, VideoRole role) {
    workspace.jobs().run(
        {.title = Tr::tr("Opening video")}, &workspace,
        [paths](const Progress& progress) { return probeVideos(paths, progress); },
        [&workspace, role](const std::vector<VideoInfo>& videos) {
            editOrComplain(workspace, Tr::tr("Add video"), [=](Match& match) { attachVideos(match, videos, role); });
        });
}

void askToAttachVideos(Workspace& workspace, QWidget* parent, VideoRole role) {
    if (const QStringList paths = askOpenPaths(parent, Tr::tr("Add video"), videoFileFilter()); !paths.empty())
        attachVideoFiles(workspace, paths, role);
}

void askToRelinkVideo(Workspace& workspace, QWidget* parent, std::size_t source) {
    const QString lost = workspace.match().videos[source].path;
    const QString path = askOpenPath(parent, Tr::tr("Find %1").arg(QFileInfo(lost).fileName()), videoFileFilter());
    if (!path.isEmpty())
        relinkVideoFile(workspace, lost, path);
}

void relinkVideoFile(Workspace& workspace, const QString& lost, const QString& path) {
    workspace.jobs().run(
        {.title = Tr::tr("Opening video")}, &workspace,
        [path](const Progress& progress) { return probeVideo(path, progress); },
        [&workspace, lost](const VideoInfo& found) {
            editOrComplain(workspace, Tr::tr("Relink video"), [=](Match& match) {
                if (const auto video = std::ranges::find(match.videos, lost, &VideoSource::path);
                    video != match.videos.end())
                    relinkVideo(match, std::size_t(video - match.videos.begin()), found);
            });
        });
}

void offerGrownVideo(Workspace& workspace) {
    const std::vector<VideoSource>& videos = workspace.match().videos;
    if (const auto grown = std::ranges::find_if(videos, hasGrown); grown != videos.end())
        emit workspace.offered(
            Tr::tr("More has been recorded into %1 since you added it.").arg(QFileInfo(grown->path).fileName()),
            {{Tr::tr("Use all of it"), [&workspace, path = grown->path] { relinkVideoFile(workspace, path, path); }}});
}

void attachDemoVideo(Workspace& workspace) {
    workspace.jobs().run(
        {.title = Tr::tr("Rendering the demo's video"), .key = demoVideoJob}, &workspace,
        [match = workspace.snapshot()](const Progress& progress) { return storedDemoVideo(*match, progress); },
        [&workspace](const VideoSource& video) {
            workspace.edit(Tr::tr("Add video"), [=](Match& match) {
                if (match.videos.empty())
                    match.videos = {video};
            });
        });
}

bool isRenderingDemoVideo(Workspace& workspace) {
    return workspace.jobs().isRunning(demoVideoJob);
}

} // namespace rondo
