#include "render/control_painter.h"

#include "analysis/tactics/pitch_control.h"
#include "render/grass_path.h"

#include <QImage>
#include <QPainter>

namespace rondo {
namespace {

/// What of the painter's coordinates can be seen.
QRectF visibleArea(const QPainter& painter) {
    const QRectF device = painter.worldTransform().inverted().mapRect(QRectF(painter.window()));
    return painter.hasClipping() ? device & painter.clipBoundingRect() : device;
}

/// The places that the middles of an image's pixels show, where the image is stretched over `area`.
std::vector<Point> placesUnder(const Projection& projection, const QRectF& area, QSize pixels) {
    constexpr double margin = 6; // metres: smoothing blends in pixels from beyond the lines
    std::vector<Point> places;
    places.reserve(std::size_t(pixels.width()) * std::size_t(pixels.height()));
    for (int row = 0; row < pixels.height(); ++row) {
        for (int column = 0; column < pixels.width(); ++column) {
            const Point place = projection.unmap({area.left() + area.width() * (column + 0.5) / pixels.width(),
                                                  area.top() + area.height() * (row + 0.5) / pixels.height()});
            places.push_back(projection.pitch().contains(place, margin) ? place : Point());
        }
    }
    return places;
}

/// Players who are out of view may control whatever is far from those in view.
void forgetUnseenGrass(std::vector<Point>& places, const Positions& positions) {
    constexpr double sight = 12; // metres
    const auto homeCount = std::size_t(std::ranges::count(positions.players, Team::Home, &MovingPlayer::team));
    if (std::min(homeCount, positions.players.size() - homeCount) >= fewestInView + 2)
        return;
    for (Point& place : places)
        if (std::ranges::none_of(positions.players,
                                 [&](const MovingPlayer& player) { return distance(player.place, place) < sight; }))
            place = {};
}

} // namespace

void paintControl(QPainter& painter, const Projection& projection, const Positions& positions, Team onBall,
                  const TeamColours& colours) {
    constexpr double strongest = 0.42;
    const Pitch& pitch = projection.pitch();
    const double x = pitch.length / 2;
    const double y = pitch.width / 2;
    const QPainterPath field = grassArea(projection, {{-x, -y}, {x, -y}, {x, y}, {-x, y}});
    const QRectF area = field.boundingRect() & visibleArea(painter);
    if (area.isEmpty())
        return;
    // The picture is sampled, not the grass, so any lens is followed. A whole drawn pitch gets a cell a metre.
    const double step = std::sqrt(area.width() * area.height() / (pitch.length * pitch.width));
    QImage image((area.size() / step).toSize().expandedTo({2, 2}), QImage::Format_ARGB32_Premultiplied);
    std::vector<Point> places = placesUnder(projection, area, image.size());
    forgetUnseenGrass(places, positions);
    const std::vector<float> shares = homeControl(positions, onBall, places);
    const std::array tints{colours.home.rgb(), colours.away.rgb()};
    auto share = shares.begin();
    for (int row = 0; row < image.height(); ++row) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(row)), std::size_t(image.width()))) {
            const double lead = std::isnan(*share) ? 0 : 2 * *share - 1;
            const QRgb tint = tints[lead > 0 ? 0 : 1];
            pixel = qPremultiply(qRgba(qRed(tint), qGreen(tint), qBlue(tint), int(255 * strongest * std::abs(lead))));
            ++share;
        }
    }
    painter.save();
    painter.setClipPath(field, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, image);
    painter.restore();
}

} // namespace rondo
