#include "render/pitch_painter.h"

#include <QPainterPath>

namespace rondo {
namespace {

void addArc(QPainterPath& path, const PitchTransform& transform, Point centre, double radius, double from, double to) {
    constexpr int segments = 24;
    for (int index = 0; index <= segments; ++index) {
        const double angle = std::lerp(from, to, double(index) / segments);
        const QPointF point = transform.map(centre + Point{std::cos(angle), std::sin(angle)} * radius);
        index == 0 ? path.moveTo(point) : path.lineTo(point);
    }
}

void addEnd(QPainterPath& path, const PitchTransform& transform, int sign) {
    constexpr double pi = std::numbers::pi;
    constexpr double netDepth = 2;
    const Pitch& pitch = transform.pitch();
    const double goalLine = sign * pitch.length / 2;
    const auto addBox = [&](double depth, double width) {
        const double inner = goalLine - sign * depth;
        path.addPolygon(QPolygonF{transform.map({goalLine, width / 2}), transform.map({inner, width / 2}),
                                  transform.map({inner, -width / 2}), transform.map({goalLine, -width / 2})});
    };
    addBox(Pitch::penaltyAreaDepth, Pitch::penaltyAreaWidth);
    addBox(Pitch::goalAreaDepth, Pitch::goalAreaWidth);
    addBox(-netDepth, Pitch::goalWidth);

    const double inwards = sign > 0 ? pi : 0;
    const double reach = std::acos((Pitch::penaltyAreaDepth - Pitch::penaltySpotDistance) / Pitch::circleRadius);
    addArc(path, transform, {goalLine - sign * Pitch::penaltySpotDistance, 0}, Pitch::circleRadius, inwards - reach,
           inwards + reach);
    for (const int side : {-1, 1})
        addArc(path, transform, {goalLine, side * pitch.width / 2}, 1, inwards, inwards + sign * side * pi / 2);
}

} // namespace

void paintPitch(QPainter& painter, const PitchTransform& transform, const Palette& palette) {
    constexpr int stripes = 14;
    const Pitch& pitch = transform.pitch();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.grass);
    painter.drawRoundedRect(transform.field(3.5), transform.scale(), transform.scale());
    for (int stripe = 0; stripe < stripes; stripe += 2) {
        const double left = pitch.length * (double(stripe) / stripes - 0.5);
        painter.fillRect(transform.map({left, -pitch.width / 2}, {left + pitch.length / stripes, pitch.width / 2}),
                         palette.grassStripe);
    }
    painter.restore();
    paintMarkings(painter, transform, palette.lines);
}

void paintMarkings(QPainter& painter, const PitchTransform& transform, const QColor& colour) {
    const Pitch& pitch = transform.pitch();
    const double scale = transform.scale();
    QPainterPath path;
    path.addRect(transform.field());
    path.addPolygon(QPolygonF{transform.map({0, -pitch.width / 2}), transform.map({0, pitch.width / 2})});
    path.addEllipse(transform.map({0, 0}), Pitch::circleRadius * scale, Pitch::circleRadius * scale);
    addEnd(path, transform, -1);
    addEnd(path, transform, 1);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(colour, std::max(0.6, 0.16 * scale), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const double spot = pitch.length / 2 - Pitch::penaltySpotDistance;
    for (const double x : {-spot, 0.0, spot})
        painter.drawEllipse(transform.map({x, 0}), 0.3 * scale, 0.3 * scale);
    painter.restore();
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen) {
    const double length = QLineF(from, to).length();
    if (!(length > 0))
        return;
    const QPointF head = (to - from) / length * std::min(length, 2 + 3.5 * pen.widthF());
    const QPointF wing = QPointF(-head.y(), head.x()) * 0.42;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QPen shaft = pen;
    shaft.setCapStyle(Qt::FlatCap);
    painter.setPen(shaft);
    if (from != to - head) // Qt writes a translucent line of no length as invalid PDF
        painter.drawLine(from, to - head);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{to, to - head + wing, to - head - wing});
    painter.restore();
}

void paintPlayerMark(QPainter& painter, QPointF centre, double radius, const QColor& colour, const QString& number,
                     bool goalkeeper) {
    const QRectF box(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour.darker(150), radius / 10));
    painter.setBrush(colour);
    if (goalkeeper)
        painter.drawRoundedRect(box, radius * 0.4, radius * 0.4);
    else
        painter.drawEllipse(box);
    painter.setPen(textColourOn(colour));
    painter.setFont(rondoFont(radius * 1.1, QFont::DemiBold));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, number.right(2));
    painter.restore();
}

void spreadApart(std::vector<QPointF>& centres, const std::vector<double>& radii, double share) {
    bool hasMoved = true;
    for (int round = 0; round < 20 && std::exchange(hasMoved, false); ++round) {
        for (std::size_t first = 0; first < centres.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                QLineF apart(centres[first], centres[second] + QPointF(0, 1e-3));
                const double overlap = share * (radii[first] + radii[second]) - apart.length();
                if (overlap <= 0.01)
                    continue;
                apart.setLength(overlap / 2);
                centres[first] -= apart.p2() - apart.p1();
                centres[second] += apart.p2() - apart.p1();
                hasMoved = true;
            }
        }
    }
}

} // namespace rondo
