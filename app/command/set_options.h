#pragma once

#include "app/command/command.h"
#include "library/sets/match_set.h"

namespace rondo::cli {

/// The options that choose among the matches of INPUT..., to go with filterOptions().
std::vector<Option> setOptions();

/// Indexes INPUT..., which may be one match or many, and chooses by setOptions() and filterOptions(). It reads
/// --detector and --xg-model where the command has them, and tells the input's warnings. Throws UsageError for a value
/// that makes no sense or names nobody, and Error where a match is broken or none is chosen.
MatchSet matchSetOf(const Arguments& arguments, const Progress& progress);

} // namespace rondo::cli
