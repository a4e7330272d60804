#pragma once

#include "base/progress.h"

#include <cstddef>
#include <functional>

namespace rondo {

/// Calls `work(0)` to `work(count - 1)` on all cores and waits; calls may nest. After an exception no further item
/// starts, and that of the lowest index is rethrown. Keep items above about 50 µs.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress = {});

} // namespace rondo
