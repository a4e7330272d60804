#pragma once

#include "app/command/command.h"

namespace rondo::cli {

/// --speed-bands, for a command that measures running.
Option speedBandsOption();

/// Puts the given bands in use, or else the club's. Throws UsageError for a value that is no set of bands.
void useSpeedBands(const Arguments& arguments);

} // namespace rondo::cli
