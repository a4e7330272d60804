#pragma once

#include "io/read/read_match.h"

namespace rondo {

/// Reads one .rondo project, or else the providers' files of one match as readMatch() does. Changes no file.
Match openMatch(const QStringList& paths, const ReadOptions& options = {}, const Progress& progress = {});

} // namespace rondo
