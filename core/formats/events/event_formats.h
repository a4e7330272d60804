#pragma once

#include "formats/format.h"

namespace rondo {

/// Providers' event files, and the line-ups that only they use.
Formats eventFormats();

} // namespace rondo
