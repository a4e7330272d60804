#pragma once

#include <QString>

namespace rondo {

/// Whether `path` begins as a video container does. Reads under a kilobyte, never throws, and needs none of the video
/// libraries, which are slow to load.
bool isVideoFile(const QString& path);

} // namespace rondo
