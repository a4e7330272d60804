#pragma once

#include <QString>

class QImage;

namespace rondo {

class Draft;

/// Writes `image` in a `format` of QImageWriter's, such as "png". `quality` is from 0 to 100, or -1 for the format's
/// usual. Throws Error.
void writeImage(Draft& file, const QImage& image, const char* format, int quality = -1);
/// The same in place of the file at `path`, which stays as it was on a failure.
void writeImage(const QString& path, const QImage& image, const char* format, int quality = -1);

} // namespace rondo
