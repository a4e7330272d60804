#include "tests/support/video/filmed_pitch.h"

#include "base/random.h"
#include "base/statistics.h"
#include "match/pitch_markings.h"
#include "media/video/mp4_writer.h"

#include <QPainter>

#include <map>

namespace rondo::test {
namespace {

constexpr double texelsAMetre = 12;
constexpr QRectF turfArea(-65, -42, 130, 90);

const QImage& turfOf(std::uint64_t seed) {
    static std::map<std::uint64_t, QImage> known;
    QImage& turf = known[seed];
    if (!turf.isNull())
        return turf;
    turf = QImage((turfArea.size() * texelsAMetre).toSize(), QImage::Format_RGB32);
    turf.fill(0x3E7A3A);
    QPainter painter(&turf);
    painter.scale(texelsAMetre, texelsAMetre);
    painter.translate(-turfArea.topLeft());
    Random random(seed);
    for (int patch = 0; patch < 4000; ++patch)
        painter.fillRect(QRectF(random.uniform(turfArea.left(), turfArea.right()),
                                random.uniform(turfArea.top(), turfArea.bottom()), random.uniform(0.7, 3),
                                random.uniform(1.5, 4)),
                         random.chance(0.5) ? QColor(150, 160, 80, 40) : QColor(0, 40, 0, 50));
    return turf;
}

} // namespace

CameraPose cameraAt(Point target, double focalLength, Point stand, double height) {
    const Point ahead = (target - stand) / distance(target, stand);
    const double tilt = std::atan2(height, distance(target, stand));
    const auto row = [&](Point level, double down, double scale) {
        return std::array{scale * level.x, scale * level.y, scale * (down * height - dot(level, stand))};
    };
    const std::array rows{row({ahead.y, -ahead.x}, 0, focalLength),
                          row(ahead * -std::sin(tilt), std::cos(tilt), focalLength),
                          row(ahead * std::cos(tilt), std::sin(tilt), 1)};
    CameraPose pose;
    for (std::size_t entry = 0; entry < pose.ground.size(); ++entry)
        pose.ground[entry] = rows[entry / 3][entry % 3];
    return pose;
}

std::vector<PitchMark> marksSeenBy(const CameraPose& pose) {
    std::vector<PitchMark> marks;
    for (const Landmark& landmark : landmarksOf({}))
        if (const QPointF seen = pose.toPicture(landmark.place); std::abs(seen.x()) < 0.49 && std::abs(seen.y()) < 0.27)
            marks.push_back({seen, landmark.place});
    return marks;
}

double errorOnGrass(const CameraPose& found, const CameraPose& truth) {
    std::vector<double> errors;
    for (int row = -5; row <= 5; ++row)
        for (int column = -9; column <= 9; ++column)
            if (const QPointF seen = QPointF(column, row) / 20; Pitch().contains(truth.toGround(seen)))
                errors.push_back(found.toGround(seen).known() ? distance(found.toGround(seen), truth.toGround(seen))
                                                              : 1000);
    return median(errors);
}

QImage filmPitch(const CameraPose& pose, QSize size, std::uint64_t seed) {
    const std::array<double, 9>& h = pose.ground;
    const QTransform view = QTransform(h[0], h[3], h[6], h[1], h[4], h[7], h[2], h[5], h[8]) *
                            QTransform(size.width(), 0, 0, size.width(), size.width() / 2.0, size.height() / 2.0);
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(0x30343C);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.setTransform(view);
    painter.drawImage(turfArea, turfOf(seed));
    painter.setPen(QPen(Qt::white, 0.12));
    for (const std::vector<Point>& line : linesOf({}, 10)) {
        QPolygonF points;
        for (const Point place : line)
            points << QPointF(place.x, place.y);
        painter.drawPolyline(points);
    }
    return picture;
}

QString writeVideo(const QString& path, int frames, const std::function<QImage(int frame)>& film) {
    Draft file(path);
    Mp4Writer writer(file, {.size = film(0).size(), .quick = true}, {});
    for (int frame = 0; frame < frames; ++frame)
        writer.addPicture(film(frame));
    writer.finish();
    file.publish();
    return path;
}

} // namespace rondo::test
