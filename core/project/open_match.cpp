#include "project/open_match.h"

namespace rondo {

Match openMatch(const QStringList& paths, const ReadOptions& options, const Progress& progress) {
    return readMatch(paths, options, progress);
}

} // namespace rondo
