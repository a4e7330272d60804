#include "ui/window/open_request.h"

#include "base/error.h"
#include "library/list_matches.h"
#include "media/sync/attach.h"

#include <QDir>

namespace rondo {
namespace {

/// Tries the files alone, and then together with those of the last attempt.
StoredMatch openOrComplete(const OpenRequest& request, const Progress& progress) {
    try {
        return openStored(request.data, request.options, progress);
    } catch (const Error&) {
        QStringList together = request.earlier + request.data;
        together.removeDuplicates();
        if (together.size() == request.data.size())
            throw;
        try {
            return openStored(together, request.options, progress);
        } catch (const Error&) { // the first error is about what the user has just given
        }
        throw;
    }
}

QStringList videosIn(const QStringList& folders) {
    QStringList videos;
    for (const QString& folder : folders)
        if (QFileInfo(folder).isDir())
            for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
                if (isVideoFile(file.filePath()))
                    videos << file.filePath();
    return videos;
}

} // namespace

Opened openRequest(const OpenRequest& request, const Progress& progress) {
    if (request.data.isEmpty())
        return {storeUnnamed(matchFromVideos(request.videos), progress)};

    OpenRequest one = request;
    Opened opened{.videos = request.videos};
    const bool mayBeMany = std::ranges::any_of(
        request.data, [](const QString& path) { return QFileInfo(path).isDir() || isProjectFile(path); });
    const std::vector<ListedMatch> matches =
        mayBeMany ? listMatches(request.data, progress.silent()) : std::vector<ListedMatch>();
    const auto isProject = [](const ListedMatch& match) { return isProjectFile(match.paths.front()); };
    const auto projects = std::ranges::count_if(matches, isProject);
    if (projects > 1 || std::ssize(matches) - projects > 1) {
        for (const ListedMatch& match : matches)
            opened.season.push_back({match.name, match.paths});
        return opened;
    }
    // A project beside the files that it was made from holds the work on them.
    if (projects == 1)
        one.data = std::ranges::find_if(matches, isProject)->paths;
    else
        opened.videos += videosIn(request.data);

    const QString project = projects == 1 ? one.data.front() : request.options ? QString() : earlierProjectOf(one.data);
    if (project.isEmpty() || request.openProject.isEmpty() || QFileInfo(project) != QFileInfo(request.openProject)) {
        try {
            opened.stored = openOrComplete(one, progress);
        } catch (const UnknownTable& unknown) {
            opened.unknownTable = unknown.file;
        }
    }
    return opened;
}

} // namespace rondo
