#include "app/command/space_command.h"
#include "base/files.h"
#include "base/tr.h"
#include "render/control_painter.h"
#include "render/scene_painter.h"

#include <QImage>

namespace rondo::cli {
namespace {

void drawSpace(const CountedMatch& match, Moment moment, Team onBall, const QString& path) {
    constexpr double pixelsAMetre = 14;
    const Palette& palette = Palette::dark();
    QImage image((QSizeF(match.pitch.length + 7, match.pitch.width + 7) * pixelsAMetre).toSize(), QImage::Format_RGB32);
    image.fill(palette.grass);
    QPainter painter(&image);
    const PitchTransform view(match.pitch, image.rect());
    paintPitch(painter, view, palette);
    paintControl(painter, view, positionsAt(match, moment), onBall, teamColours(match, palette));
    paintScene(painter, view, match, moment, palette, {.trail = oneSecond});
    painter.end();
    writeFile(path, [&](QIODevice& file) {
        if (!image.save(&file, "png"))
            throw Error::inFile(path, Tr::tr("cannot write: %1").arg(file.errorString()));
    });
}

const Registration spaceWithPictures([] { return spaceCommand(drawSpace); });

} // namespace
} // namespace rondo::cli
