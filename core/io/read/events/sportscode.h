#pragma once

#include "io/read/input/input_file.h"
#include "match/match.h"

namespace rondo {

/// Adds a Sportscode file's instances to `match` as labelled spans, with their rows as codes. They are placed by the
/// match's VideoClock, so sync the video first. The new events have no id yet. Returns what the user should know.
/// Throws Error, and then leaves `match` as it was.
QStringList addSportscodeTags(const InputFile& file, Match& match);

} // namespace rondo
