#pragma once

#include "match/codes.h"

namespace rondo {

/// A code pad's layout as a JSON file, to share between matches and analysts.
void writeLayout(const QString& path, const CodeLayout& layout);
CodeLayout readLayout(const QString& path);

} // namespace rondo
