#include "ui/media/camera/picture_marks.h"

#include "match/pitch_markings.h"
#include "render/grass_path.h"
#include "render/palette.h"

#include <QPainter>

#include <numbers>

namespace rondo {

void paintPlacedLines(QPainter& painter, const Projection& view) {
    const QPen pen(QColor(255, 214, 0, 220), 1);
    for (const std::vector<Point>& line : linesOf(view.pitch(), 2))
        painter.strokePath(grassLine(view, line), pen);
}

void paintGrassRing(QPainter& painter, const Projection& view, Point centre, double radius, const QPen& pen) {
    constexpr int sides = 20;
    if (!centre.known())
        return;
    std::vector<Point> ring;
    for (int side = 0; side <= sides; ++side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        ring.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    painter.strokePath(grassLine(view, ring), pen);
}

void paintCrosshair(QPainter& painter, QPointF point, const QColor& colour) {
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 160), 3.5), QPen(colour, 1.5)}) {
        painter.setPen(pen);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(point + way * 4, point + way * 10);
    }
}

void paintTag(QPainter& painter, QPointF point, const QString& text) {
    painter.setFont(rondoFont(12, QFont::DemiBold));
    const double width = painter.fontMetrics().horizontalAdvance(text) + 10;
    const QRectF tag(point.x() - width / 2, point.y() - 32, width, 18);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 170));
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace rondo
