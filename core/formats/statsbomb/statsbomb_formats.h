#pragma once

#include "formats/format.h"

namespace rondo {

/// StatsBomb's files.
Formats statsBombFormats();

} // namespace rondo
