#include "render/image_file.h"

#include "base/draft.h"

#include <QBuffer>
#include <QImage>
#include <QImageWriter>

namespace rondo {

void writeImage(Draft& file, const QImage& image, const char* format, int quality) {
    // Through memory, since Qt's PNG writer leaks when its device fails.
    QBuffer bytes;
    QImageWriter writer(&bytes, format);
    writer.setQuality(quality);
    if (!writer.write(image))
        file.fail(writer.errorString());
    file.write(bytes.data());
}

void writeImage(const QString& path, const QImage& image, const char* format, int quality) {
    Draft file(path);
    writeImage(file, image, format, quality);
    file.publish();
}

} // namespace rondo
