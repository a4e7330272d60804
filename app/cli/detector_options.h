#pragma once

#include "app/command/match_input.h"
#include "detect/evaluate/gold.h"

// What train, detect and evaluate share.
namespace rondo::cli {

/// `options`, then --from and --to.
std::vector<Option> withRangeOptions(std::vector<Option> options);
/// As withInputOptions() and withRangeOptions(), with MATCH... in place of INPUT...
std::vector<Option> withGoldOptions(const std::vector<Option>& others);
Option detectorModelOption();

MatchRange rangeOf(const Arguments& arguments);

/// Opens each match of MATCH... in turn, and calls `use` with its gold in the range and its name.
/// A provider's events are aligned where their clock is off, unless --no-align is given.
void forEachGoldMatch(const Arguments& arguments, const Progress& progress,
                      const std::function<void(const GoldMatch&, const QString&, const Progress&)>& use);

} // namespace rondo::cli
