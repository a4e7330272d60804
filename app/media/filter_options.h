#pragma once

#include "app/command/command.h"
#include "match/counted_match.h"

namespace rondo::cli {

/// One option for each field of a Filter.
std::vector<Option> filterOptions();

/// Throws UsageError for a value that makes no sense, or names nobody in `match`.
Filter filterOf(const Arguments& arguments, const MatchSetup& match);

} // namespace rondo::cli
