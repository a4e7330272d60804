#include "library/open_match.h"

#include "base/error.h"
#include "base/tr.h"
#include "detect/auto_detect.h"
#include "io/project/project_file.h"
#include "match/counted_match.h"

namespace rondo {

Match openMatch(const QStringList& paths, const ReadOptions& options, const Progress& progress) {
    const auto project = std::ranges::find_if(paths, isProjectFile);
    if (project == paths.end())
        return readMatch(paths, options, progress);
    if (paths.size() > 1)
        throw Error::inFile(*project, Tr::tr("a project holds a whole match; give it without other files"));
    return readProject(*project, progress);
}

CountedPtr openCounted(const QStringList& paths, const ReadOptions& options, const QString& detectorPath,
                       const Progress& progress) {
    Match match = openMatch(paths, options, progress.part(0, 0.6));
    detectIfNeeded(match, detectorPath, progress.part(0.6, 1));
    return countMatch(std::move(match));
}

} // namespace rondo
