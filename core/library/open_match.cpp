#include "library/open_match.h"

#include "base/error.h"
#include "base/tr.h"
#include "io/project/project_file.h"
#include "match/complete_events.h"

namespace rondo {

Match openMatch(const QStringList& paths, const ReadOptions& options, const Progress& progress) {
    const auto project = std::ranges::find_if(paths, isProjectFile);
    if (project == paths.end()) {
        Match match = readMatch(paths, options, progress);
        completeEvents(match);
        return match;
    }
    if (paths.size() > 1)
        throw Error::inFile(*project, Tr::tr("a project holds a whole match; give it without other files"));
    return readProject(*project, progress);
}

} // namespace rondo
