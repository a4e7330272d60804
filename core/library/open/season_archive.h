#pragma once

#include <QString>

namespace rondo {

struct Format;

/// Whether `path` is an archive.
bool isPacked(const QString& path);

/// The format of an archive that holds several of Wyscout's or StatsBomb's matches; null for any other path. It unpacks
/// no further than the second match.
const Format* seasonArchiveFormat(const QString& path);

} // namespace rondo
