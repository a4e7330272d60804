#include "library/open_match.h"

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/tr.h"
#include "base/video_signature.h"
#include "detect/auto_detect.h"
#include "io/project/project_file.h"
#include "io/read/input/find_files.h"
#include "match/counted_match.h"
#include <QDir>

namespace rondo {

namespace {

/// Tells apart matches whose files name no teams: by the file's name, or its folder's where that says more.
QString titleFromPaths(const QStringList& paths) {
    const QFileInfo first(QFileInfo(paths.front()).canonicalFilePath());
    if (first.isDir())
        return first.fileName();
    const bool isGeneric = QStringList{"tracking", "events", "gold"}.contains(first.baseName(), Qt::CaseInsensitive);
    return isGeneric ? first.dir().dirName() : first.completeBaseName();
}

} // namespace

Match openMatch(const QStringList& paths, const ReadOptions& options, const Progress& progress) {
    const auto project = std::ranges::find_if(paths, isProjectFile);
    if (project == paths.end()) {
        Match match = readMatch(paths, options, progress);
        if (match.title.isEmpty())
            match.title = titleFromPaths(paths);
        return match;
    }
    if (paths.size() > 1)
        throw Error::inFile(*project, Tr::tr("a project holds a whole match; give it without other files"));
    return readProject(*project, progress);
}

std::vector<SourceFile> sourcesOf(const QStringList& paths) {
    std::vector<SourceFile> sources;
    for (const QString& path : filesBelow(paths))
        if (!isVideoFile(path))
            sources.push_back({QFileInfo(path).fileName(), fingerprintOf(path)});
    return sources;
}

CountedPtr openCounted(const QStringList& paths, const ReadOptions& options, const QString& detectorPath,
                       const Progress& progress) {
    Match match = openMatch(paths, options, progress.part(0, 0.6));
    detectIfNeeded(match, detectorPath, progress.part(0.6, 1));
    return countMatch(std::move(match));
}

} // namespace rondo
