#pragma once

#include "io/read/format.h"

namespace rondo {

/// Providers' event files, and the line-ups that only they use.
Formats eventFormats();

} // namespace rondo
