#pragma once

#include "app/command/command.h"
#include "match/counted_match.h"

namespace rondo::cli {

/// One option for each field of a Filter.
std::vector<Option> filterOptions();

/// Throws UsageError for a value that makes no sense, or names nobody in `match`.
Filter filterOf(const Arguments& arguments, const MatchSetup& match);

/// For a match among many: the filter with those of the named team and players that it has, or nothing where it lacks
/// the team or all of an option's players. Throws UsageError for a value that makes no sense.
std::optional<Filter> filterIfPresent(const Arguments& arguments, const MatchSetup& match);

/// Throws UsageError for a --team, --player or --receiver that is in none of `matches`.
void refuseUnknownNames(const Arguments& arguments, const std::vector<const MatchSetup*>& matches);

} // namespace rondo::cli
