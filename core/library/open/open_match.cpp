#include "library/open/open_match.h"

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/tr.h"
#include "base/video_signature.h"
#include "detect/auto_detect.h"
#include "io/project/project_file.h"
#include "io/read/input/find_files.h"
#include "library/club/code_mappings.h"
#include "library/open/open_detected.h"
#include "match/identity.h"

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
        applyClubCodes(match);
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

Match openDetected(const QStringList& paths, const SeasonReading& reading, const Progress& progress) {
    Match match = openMatch(paths, reading.options, progress.part(0, 0.6));
    assignIds(match); // matches with no id would all be the same one
    if (reading.detects)
        detectIfNeeded(match, reading.detectorPath, progress.part(0.6, 1));
    return match;
}

} // namespace rondo
