#pragma once

#include <QByteArray>

#include <optional>
#include <vector>

namespace rondo {

/// Packs a column of float, Micros or BallStatus without loss: differences of neighbours' bit patterns, split into
/// byte planes, then zstd with a checksum.
template <class Value>
QByteArray packColumn(const std::vector<Value>& column);

/// Empty where the bytes are damaged or hold more than `maxCount` values.
template <class Value>
std::optional<std::vector<Value>> unpackColumn(const QByteArray& bytes, std::size_t maxCount);

} // namespace rondo
