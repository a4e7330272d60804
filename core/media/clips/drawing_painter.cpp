#include "media/clips/drawing_painter.h"

#include "render/pitch_painter.h"

#include <QPainterPath>

namespace rondo {
namespace {

QLineF lineOf(const Drawing& drawing, const QRectF& area) {
    const auto map = [&](QPointF point) {
        return area.topLeft() + QPointF(point.x() * area.width(), point.y() * area.height());
    };
    return {map(drawing.points.front().at), map(drawing.points.back().at)};
}

void dimAroundSpotlights(QPainter& painter, const QRectF& area, const std::vector<Drawing>& drawings) {
    QPainterPath lit;
    for (const Drawing& drawing : drawings) {
        if (drawing.kind != Drawing::Kind::Spotlight)
            continue;
        const QLineF line = lineOf(drawing, area);
        QPainterPath circle;
        circle.addEllipse(line.p1(), line.length(), line.length());
        lit = lit.united(circle);
    }
    if (lit.isEmpty())
        return;
    lit.setFillRule(Qt::OddEvenFill);
    lit.addRect(area.adjusted(-area.width(), -area.height(), area.width(), area.height()));
    painter.fillPath(lit, QColor(0, 0, 0, 125));
}

void paintTextBox(QPainter& painter, const QRectF& area, QPointF centre, const QString& text, const QColor& colour) {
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
}

} // namespace

void paintDrawings(QPainter& painter, const QRectF& area, Drawing::Surface surface,
                   const std::vector<Drawing>& drawings) {
    std::vector<Drawing> own = drawings;
    std::erase_if(own, [&](const Drawing& drawing) { return drawing.surface != surface; });
    const double stroke = area.height() / 110;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area, Qt::IntersectClip);
    dimAroundSpotlights(painter, area, own);
    for (const Drawing& drawing : own) {
        const QLineF line = lineOf(drawing, area);
        const QColor colour = QColor::fromRgb(drawing.colour);
        const QLineF shadow = line.translated(stroke / 3, stroke / 2);
        painter.setPen(QPen(colour, stroke / 2));
        painter.setBrush(drawing.kind == Drawing::Kind::Zone ? QBrush(withAlpha(colour, 0.28)) : QBrush());
        switch (drawing.kind) {
        case Drawing::Kind::Link:
        case Drawing::Kind::Polygon:
        case Drawing::Kind::Arrow:
            paintArrow(painter, shadow.p1(), shadow.p2(), QPen(QColor(0, 0, 0, 110), stroke));
            paintArrow(painter, line.p1(), line.p2(), QPen(colour, stroke));
            break;
        case Drawing::Kind::Zone:
            painter.drawRoundedRect(QRectF(line.p1(), line.p2()).normalized(), stroke, stroke);
            break;
        case Drawing::Kind::Spotlight: painter.drawEllipse(line.p1(), line.length(), line.length()); break;
        case Drawing::Kind::Text: paintTextBox(painter, area, line.p1(), drawing.text, colour); break;
        }
    }
    painter.restore();
}

} // namespace rondo
