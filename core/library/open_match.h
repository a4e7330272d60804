#pragma once

#include "io/read/read_match.h"
#include "match/counted_match.h"

namespace rondo {

/// Reads one .rondo project, or else the providers' files of one match as readMatch() does. Changes no file.
Match openMatch(const QStringList& paths, const ReadOptions& options = {}, const Progress& progress = {});

/// The same, detected where periodsToDetect() says so, and counted. `detectorPath` is empty for the built-in detector.
CountedPtr openCounted(const QStringList& paths, const ReadOptions& options, const QString& detectorPath,
                       const Progress& progress = {});

} // namespace rondo
