#pragma once
// Hints to the system, for whose fresh memory the first write costs more than most work on it. None changes a result.

#include <cstddef>
#include <span>

namespace rondo {

/// Has the process keep up to some tens of megabytes that it frees, so that the next copy of a match can use them.
void keepFreedMemory();

/// Asks for the pages of `memory`, which is about to be written, in one call. That halves their cost.
void prepareToFill(std::span<std::byte> memory);

} // namespace rondo
