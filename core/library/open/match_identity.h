#pragma once

#include "base/progress.h"
#include "match/match.h"

namespace rondo {

/// What tells which match a project or some files hold.
struct MatchIdentity {
    QString id;          ///< empty where it cannot be read
    QString tracking;    ///< its trackingDigest(); empty without tracking, and for a project
    QStringList sources; ///< the fingerprints of the files that a project was made from
    QStringList videos;  ///< the fingerprints of a project's videos
    QStringList videoPaths;
};

/// Of one project, or of the files of one match. Reads them only once for each state of their content, and of a
/// current project only the setup. Throws only Cancelled.
MatchIdentity identityOf(const QStringList& paths, const Progress& progress = {});

} // namespace rondo
