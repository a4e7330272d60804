#pragma once

namespace rondo {

/// The value of "format", the first key of the events JSON.
constexpr const char* eventsJsonFormat = "rondo-events";
constexpr int eventsJsonVersion = 1;

} // namespace rondo
