#pragma once

#include "app/command/command.h"
#include "match/layers.h"

namespace rondo::cli {

/// --layers, for a command that draws play.
Option layersOption();
/// Nothing where the option is not given, and no layer for "none". Throws UsageError for a name that no layer has.
std::optional<Layers> layersOf(const Arguments& arguments);

} // namespace rondo::cli
