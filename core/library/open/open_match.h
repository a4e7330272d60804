#pragma once

#include "io/read/read_match.h"
#include "match/counted_match.h"

namespace rondo {

/// Reads one .rondo project, or else the providers' files of one match as readMatch() does, and names it after them.
/// `paths` are those of a match from resolvePaths(). Changes no file.
Match openMatch(const QStringList& paths, const ReadOptions& options = {}, const Progress& progress = {});

/// What a project that is made from the files in and below `paths` keeps in MatchSetup::sources.
std::vector<SourceFile> sourcesOf(const QStringList& paths);

} // namespace rondo
