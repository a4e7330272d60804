#include "render/image_file.h"

#include "base/draft.h"

#include <QImage>
#include <QImageWriter>

namespace rondo {

void writeImage(Draft& file, const QImage& image, const char* format, int quality) {
    QImageWriter writer(&file.device(), format);
    writer.setQuality(quality);
    if (writer.write(image))
        return;
    file.check(); // the disk's own complaint comes before whatever followed from it
    file.fail(writer.errorString());
}

void writeImage(const QString& path, const QImage& image, const char* format, int quality) {
    Draft file(path);
    writeImage(file, image, format, quality);
    file.publish();
}

} // namespace rondo
