#include "app/command/space_command.h"
#include "render/control_painter.h"
#include "render/image_file.h"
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
    writeImage(path, image, "png");
}

const Registration spaceWithPictures([] { return spaceCommand(drawSpace); });

} // namespace
} // namespace rondo::cli
