#pragma once

#include "io/read/input/input_file.h"
#include "match/match.h"

namespace rondo {

struct AddedTags {
    std::size_t added = 0;
    std::size_t repeated = 0; ///< that the match had already
    QStringList notes;        ///< what the user should know
};

/// Adds a Sportscode file's instances to `match` as labelled spans, with their rows as codes. They are placed by the
/// match's VideoClock, so sync the video first. The new events have no id yet. Instances that the match has already
/// are not added again, nor those that Rondo itself exported from its passes, shots and other events. With
/// `isSameFile` the match was given this very file before, and then a tag is known by its ID even where it has moved.
/// Throws Error, and then leaves `match` as it was.
AddedTags addSportscodeTags(const InputFile& file, Match& match, bool isSameFile = false);

} // namespace rondo
