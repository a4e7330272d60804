#pragma once

#include "match/match.h"

namespace rondo {

/// Whether a person has labelled, reviewed, named, synced or otherwise added anything that reading the providers' files
/// again would not bring back.
bool holdsWork(const Match& match);

/// Why writing to `path` would lose something, for a job that reads `inputs`; empty where it would not. That is so for
/// any file that resolvePaths() reads for them or that a project among them was made from, for such a project's videos,
/// and, unless `mayBeProject`, for any project.
QString reasonNotToReplace(const QString& path, const QStringList& inputs, bool mayBeProject = false);

/// The same for writing `match` as a project: one that holds work may be replaced only by its equal.
QString reasonNotToReplaceProject(const QString& path, const Match& match);

} // namespace rondo
