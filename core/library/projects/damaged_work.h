#pragma once

#include "library/projects/stored_matches.h"

namespace rondo {

/// A project of the match `id` that is too damaged for EarlierWork to find, and newer than the project `than` where one
/// is given; or an empty path. It is sought among the unnamed projects and `libraryProjects`.
QString damagedWorkOn(const QString& id, const QStringList& libraryProjects, const QString& than,
                      const Progress& progress);

struct Recovered {
    StoredMatch stored;
    QStringList losses; ///< see Salvage
};

/// Writes what is left of a damaged project to a new one, beside it where possible.
Recovered recoverProject(const QString& path, const Progress& progress);

} // namespace rondo
