#include "media/clips/drawing_painter.h"

#include "render/grass_path.h"
#include "render/palette.h"

#include <QPainterPath>

namespace rondo {
namespace {

using Outline = std::vector<Point>;

/// The plane that a drawing lies in, with one unit for both axes and y up: the grass, or the face of the video.
class DrawingPlane {
public:
    DrawingPlane(const ClipPicture& picture, Drawing::Surface surface)
        : picture_(picture), surface_(surface), face_({}, picture.whole, {0, 0}, 1, false) {}

    bool isInPerspective() const { return surface_ == Drawing::Surface::Grass && picture_.camera; }
    const Projection& projection() const { return surface_ == Drawing::Surface::Video ? face_ : *picture_.ground(); }
    Point placeOf(QPointF at) const {
        return surface_ == Drawing::Surface::Video ? face_.unmap(picture_.map(at, surface_)) : toPlace(at);
    }

    /// `outline` is closed.
    QPolygonF map(const Outline& outline) const {
        if (isInPerspective())
            return grassArea(projection(), outline).toFillPolygon();
        QPolygonF mapped;
        for (const Point corner : outline)
            mapped << projection().map(corner);
        return mapped;
    }

private:
    const ClipPicture& picture_;
    Drawing::Surface surface_;
    PitchTransform face_;
};

/// A drawing as it stands at one instant.
struct PlacedDrawing {
    const Drawing* drawing = nullptr;
    DrawingPlane plane;
    Outline points;
};

Point leftOf(Point way) {
    return {-way.y, way.x};
}

Outline circleAround(Point centre, double radius) {
    constexpr int corners = 48;
    Outline circle;
    for (int corner = 0; corner <= corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        circle.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    return circle;
}

Point alongArrow(Point from, Point to, double bend, double share) {
    return from + (to - from) * share + leftOf(to - from) * (4 * bend * share * (1 - share));
}

/// A band of `width` along `line`, as it is seen.
QPainterPath bandAlong(const DrawingPlane& plane, const Outline& line, double width, bool dashed) {
    QPolygonF middle;
    for (const Point point : line)
        middle << fromPlace(point / width);
    QPainterPath path;
    path.addPolygon(middle);
    QPainterPathStroker stroker;
    stroker.setCapStyle(Qt::FlatCap);
    if (dashed)
        stroker.setDashPattern({2.6, 1.7});
    QPainterPath band;
    band.setFillRule(Qt::WindingFill);
    for (const QPolygonF& piece : stroker.createStroke(path).toSubpathPolygons()) {
        Outline outline;
        for (const QPointF point : piece)
            outline.push_back(toPlace(point) * width);
        band.addPolygon(plane.map(outline));
    }
    return band;
}

/// In the plane's units. A line on the grass is wider than on paper, since it is seen from the side.
double lineWidth(const PlacedDrawing& placed, double stroke) {
    const double width = stroke / placed.plane.projection().scaleAt((placed.points.front() + placed.points.back()) / 2);
    return !placed.plane.isInPerspective() ? width : width > 0 ? std::clamp(1.9 * width, 0.25, 1.3) : 0.5;
}

QPainterPath arrowShape(const PlacedDrawing& placed, double width) {
    const Point from = placed.points.front();
    const Point to = placed.points.back();
    const double length = distance(from, to);
    if (!(length > 0))
        return {};
    const double bend = placed.drawing->bend;
    const double headShare = std::min(1.0, 3.8 * width / (length * std::hypot(1, 4 * bend)));
    const int pieces = bend == 0 ? 1 : 24;
    Outline shaft;
    for (int piece = 0; piece <= pieces; ++piece)
        shaft.push_back(alongArrow(from, to, bend, (1 - headShare) * piece / pieces));
    const Point neck = shaft.back();
    const Point wing = leftOf(to - neck) * 0.42;
    QPainterPath shape = bandAlong(placed.plane, shaft, width, placed.drawing->dashed);
    shape.addPolygon(placed.plane.map({to, neck - wing, neck + wing, to}));
    return shape;
}

Outline areaOf(const PlacedDrawing& placed) {
    const Point from = placed.points.front();
    const Point to = placed.points.back();
    if (placed.drawing->kind == Drawing::Kind::Spotlight)
        return circleAround(from, distance(from, to));
    if (placed.drawing->kind == Drawing::Kind::Zone)
        return {from, {to.x, from.y}, to, {from.x, to.y}, from};
    Outline corners = placed.points;
    corners.push_back(from);
    return corners;
}

/// On the grass the light also takes in the player who stands in it.
QPainterPath litBy(const PlacedDrawing& spotlight, const ClipPicture& picture) {
    const QPolygonF ring = spotlight.plane.map(areaOf(spotlight));
    QPainterPath lit;
    lit.addPolygon(ring);
    if (!spotlight.plane.isInPerspective() || ring.isEmpty())
        return lit;
    const QRectF ground = ring.boundingRect();
    const double height = 1.35 * picture.heightAt(spotlight.points.front());
    if (!(height > ground.height() / 2))
        return lit;
    const QRectF dome(ground.left(), ground.center().y() - height, ground.width(), 2 * height);
    QPainterPath above;
    above.arcMoveTo(dome, 0);
    above.arcTo(dome, 0, 180);
    above.closeSubpath();
    return lit.united(above);
}

void dimAroundSpotlights(QPainter& painter, const ClipPicture& picture, const std::vector<PlacedDrawing>& drawings) {
    QPainterPath lit;
    for (const PlacedDrawing& placed : drawings)
        if (placed.drawing->kind == Drawing::Kind::Spotlight)
            lit = lit.united(litBy(placed, picture));
    const QRectF area = picture.shown;
    if (!lit.intersects(area))
        return;
    lit.setFillRule(Qt::OddEvenFill);
    lit.addRect(lit.boundingRect().united(area).adjusted(-2, -2, 2, 2));
    painter.fillPath(lit, QColor(0, 0, 0, 125));
}

QRectF paintTextBox(QPainter& painter, const QRectF& area, QPointF centre, const QString& text, const QColor& colour) {
    if (!area.adjusted(-1, -1, 1, 1).contains(centre) || !toPlace(centre).known())
        return {};
    const double size = area.height() / 24;
    constexpr int flags = int(Qt::AlignCenter) | Qt::TextWordWrap;
    painter.setFont(rondoFont(size, QFont::DemiBold));
    QRectF box = painter.boundingRect(QRectF(0, 0, area.width() / 2, area.height()), flags, text)
                     .adjusted(-size / 2, -size / 4, size / 2, size / 4);
    box.moveCenter(centre);
    box.moveTo(std::max(area.left(), std::min(box.left(), area.right() - box.width())),
               std::max(area.top(), std::min(box.top(), area.bottom() - box.height())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, size / 4, size / 4);
    painter.setPen(textColourOn(colour));
    painter.drawText(box, flags, text);
    return box;
}

QRectF paintBand(QPainter& painter, const QPainterPath& band, const QColor& colour, double stroke) {
    painter.fillPath(band.translated(stroke / 4, stroke / 3), QColor(0, 0, 0, 110));
    painter.fillPath(band, colour);
    return band.boundingRect();
}

/// A ring around each player, and lines between the rings.
QRectF paintLink(QPainter& painter, const PlacedDrawing& link, const QColor& colour, double stroke) {
    const double width = lineWidth(link, stroke);
    const double radius = link.plane.isInPerspective() ? std::max(0.9, 1.5 * width) : 3.2 * width;
    QRectF covered;
    for (std::size_t index = 0; index < link.points.size(); ++index) {
        const Point to = link.points[index];
        const Point from = link.points[index == 0 ? 0 : index - 1];
        if (const double length = distance(from, to); length > 2 * radius) {
            const Point inset = (to - from) * (radius / length);
            paintBand(painter, bandAlong(link.plane, {from + inset, to - inset}, 0.6 * width, link.drawing->dashed),
                      colour, stroke);
        }
        const QPolygonF ring = link.plane.map(circleAround(to, radius));
        painter.setPen(QPen(colour, stroke / 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(ring);
        covered |= ring.boundingRect();
    }
    return covered;
}

QRectF paintDrawing(QPainter& painter, const ClipPicture& picture, const PlacedDrawing& placed) {
    const Drawing& drawing = *placed.drawing;
    const double stroke = picture.shown.height() / 110;
    const QColor colour = QColor::fromRgb(drawing.colour);
    if (drawing.kind == Drawing::Kind::Arrow)
        return paintBand(painter, arrowShape(placed, lineWidth(placed, stroke)), colour, stroke);
    if (drawing.kind == Drawing::Kind::Link)
        return paintLink(painter, placed, colour, stroke);
    if (drawing.kind == Drawing::Kind::Text)
        return paintTextBox(painter, picture.shown, placed.plane.projection().map(placed.points.front()), drawing.text,
                            colour);
    const QPolygonF area = placed.plane.map(areaOf(placed));
    painter.setPen(QPen(colour, stroke / 2, drawing.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(drawing.kind == Drawing::Kind::Spotlight ? QBrush() : QBrush(withAlpha(colour, 0.28)));
    painter.drawPolygon(area);
    return area.boundingRect();
}

/// Nothing where a player whom it follows is lost. A spotlight's rim goes along with its centre.
std::optional<PlacedDrawing> placeDrawing(const Drawing& drawing, const ClipPicture& picture, const Match& match,
                                          Moment frozen, Micros after) {
    PlacedDrawing placed{&drawing, DrawingPlane(picture, drawing.surface)};
    for (const Anchor& anchor : drawing.points) {
        const std::optional<QPointF> at = placeOf(anchor, match, frozen, after);
        if (!at || !toPlace(*at).known())
            return std::nullopt;
        placed.points.push_back(placed.plane.placeOf(*at));
    }
    if (placed.points.empty())
        return std::nullopt;
    if (drawing.kind == Drawing::Kind::Spotlight)
        placed.points.back() =
            placed.points.back() + placed.points.front() - placed.plane.placeOf(drawing.points.front().at);
    return placed;
}

} // namespace

QList<QRectF> paintDrawings(QPainter& painter, const ClipPicture& picture, const Match& match, const Clip& clip,
                            const Clip::Instant& instant) {
    std::vector<PlacedDrawing> drawings;
    for (const Freeze* freeze : freezesShown(clip, instant))
        for (const Drawing& drawing : freeze->drawings)
            if (picture.shows(*freeze, drawing))
                if (std::optional<PlacedDrawing> placed = placeDrawing(
                        drawing, picture, match, {clip.span.period, freeze->time}, instant.moment.time - freeze->time))
                    drawings.push_back(std::move(*placed));
    if (drawings.empty())
        return {};
    QList<QRectF> covered;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(picture.shown, Qt::IntersectClip);
    dimAroundSpotlights(painter, picture, drawings);
    for (const PlacedDrawing& placed : drawings)
        covered << paintDrawing(painter, picture, placed);
    painter.restore();
    return covered;
}

QPointF middleOfArrow(const ClipPicture& picture, const Drawing& arrow) {
    const DrawingPlane plane(picture, arrow.surface);
    return plane.projection().map(
        alongArrow(plane.placeOf(arrow.points.front().at), plane.placeOf(arrow.points.back().at), arrow.bend, 0.5));
}

double bendThrough(const ClipPicture& picture, const Drawing& arrow, QPointF point) {
    const DrawingPlane plane(picture, arrow.surface);
    const Point from = plane.placeOf(arrow.points.front().at);
    const Point way = plane.placeOf(arrow.points.back().at) - from;
    const double bend = cross(way, plane.projection().unmap(point) - from) / dot(way, way);
    return std::isfinite(bend) ? std::clamp(bend, -1.0, 1.0) : 0;
}

} // namespace rondo
