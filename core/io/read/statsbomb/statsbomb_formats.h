#pragma once

#include "io/read/format.h"

namespace rondo {

/// StatsBomb's events, line-ups and match lists.
Formats statsBombFormats();

/// The credit and terms that a match read from StatsBomb's files carries.
QString statsBombCredit();

} // namespace rondo
