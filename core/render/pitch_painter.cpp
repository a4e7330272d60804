#include "render/pitch_painter.h"

#include "match/pitch_markings.h"

#include <QPainterPath>

namespace rondo {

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
    std::vector<std::vector<Point>> lines = linesOf(pitch, pitch.length);
    for (const int sign : {-1, 1}) {
        constexpr double netDepth = 2;
        const Point post = pitch.goal(sign) + Point{0, Pitch::goalWidth / 2};
        const double back = post.x + sign * netDepth;
        lines.push_back({post, {back, post.y}, {back, -post.y}, {post.x, -post.y}});
    }
    for (const std::vector<Point>& line : lines) {
        QPolygonF points;
        for (const Point place : line)
            points << transform.map(place);
        path.addPolygon(points);
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(colour, std::max(0.6, 0.16 * scale), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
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
