#include "render/shots/shot_map_painter.h"

#include "base/format.h"
#include "base/tr.h"

#include <numbers>

namespace rondo {
namespace {

void paintShotMark(QPainter& painter, QPointF centre, double radius, const ShotMark& mark, double opacity,
                   const Palette& palette) {
    const double line = std::clamp(radius / 7, 0.6, 1.6);
    if (!mark.goal) {
        painter.setPen(QPen(withAlpha(mark.colour, opacity), line));
        painter.setBrush(withAlpha(mark.colour, 0.3 * opacity));
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    painter.setPen(QPen(palette.text, line));
    painter.setBrush(mark.colour);
    painter.drawEllipse(centre, radius, radius);
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double turn = corner * std::numbers::pi / 5;
        star << centre + QPointF(std::sin(turn), -std::cos(turn)) * radius * (corner % 2 == 0 ? 0.72 : 0.3);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(textColourOn(mark.colour));
    painter.drawPolygon(star);
}

} // namespace

ShotMark markOf(const Shot& shot, const PitchTransform& transform, const TeamColours& colours) {
    return {transform.map(shot.situation.place * (shot.event.team == Team::Away ? -1 : 1)), shot.xg,
            shot.event.isGoal(), colours.of(shot.event.team)};
}

double shotMarkRadius(double xg, double scale) {
    return scale * std::sqrt(0.3 + 6.5 * xg);
}

double paintShotMarks(QPainter& painter, std::vector<ShotMark> marks, double scale, const Palette& palette) {
    std::erase_if(marks, [](const ShotMark& mark) { return std::isnan(mark.centre.x()) || std::isnan(mark.xg); });
    std::ranges::stable_sort(marks, {}, [](const ShotMark& mark) { return std::pair(mark.goal, -mark.xg); });
    const double shrink = std::clamp(std::pow(80.0 / double(marks.size() + 1), 0.28), 0.25, 1.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ShotMark& mark : marks) {
        const double size = mark.goal ? std::max(mark.xg, 0.1) : mark.xg; // a smaller star cannot be made out
        paintShotMark(painter, mark.centre, shotMarkRadius(size, scale * shrink), mark, std::sqrt(shrink), palette);
    }
    painter.restore();
    return scale * shrink;
}

void paintShotKey(QPainter& painter, const QRectF& area, double scale, const Palette& palette) {
    const QFontMetricsF metrics(painter.font(), painter.device());
    const QLocale locale;
    const std::array<std::pair<ShotMark, QString>, 4> entries{
        {{{{}, 0.05, false, palette.mutedText}, Tr::tr("%1 xG").arg(locale.toString(0.05))},
         {{{}, 0.2, false, palette.mutedText}, locale.toString(0.2)},
         {{{}, 0.5, false, palette.mutedText}, locale.toString(0.5)},
         {{{}, 0.2, true, palette.mutedText}, Tr::tr("Goal")}}};
    scale = std::min(scale, 0.48 * area.height() / shotMarkRadius(0.5, 1));
    const double gap = metrics.height() * 0.35;
    const auto widthOf = [&](const auto& entry) {
        return 2 * shotMarkRadius(entry.first.xg, scale) + 4 * gap + metrics.horizontalAdvance(entry.second);
    };
    double x = area.center().x() + 1.5 * gap;
    for (const auto& entry : entries)
        x -= widthOf(entry) / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& entry : entries) {
        const double radius = shotMarkRadius(entry.first.xg, scale);
        paintShotMark(painter, {x + radius, area.center().y()}, radius, entry.first, 1, palette);
        painter.setPen(palette.mutedText);
        painter.drawText(QRectF(x + 2 * radius + gap, area.top(), area.width(), area.height()), Qt::AlignVCenter,
                         entry.second);
        x += widthOf(entry);
    }
    painter.restore();
}

PitchTransform shotMapTransform(const QRectF& area, double lineHeight) {
    return {Pitch(), area.adjusted(0, 0, 0, -1.7 * lineHeight)};
}

void paintShotMap(QPainter& painter, const QRectF& area, const MatchShots& match, const Palette& palette) {
    const QFontMetricsF metrics(painter.font(), painter.device());
    const PitchTransform transform = shotMapTransform(area, metrics.height());
    const TeamColours colours = teamColours(match.match, palette);
    paintPitch(painter, transform, palette);

    painter.save();
    for (const Team team : {Team::Home, Team::Away}) {
        const double side = team == Team::Home ? 1 : -1;
        const QRectF corner = transform.map({side * 1.5, 33}, {side * 51, 22});
        const QString total = match.shots.empty() || std::isnan(match.total(team))
                                  ? QString()
                                  : Tr::tr("%1 xG").arg(formatXg(match.total(team)));
        const QString name = metrics.elidedText(match.match.teamName(team), Qt::ElideRight,
                                                corner.width() - metrics.horizontalAdvance(total + "  "));
        painter.setPen(colours.of(team));
        painter.drawText(corner, Qt::AlignTop | Qt::AlignHCenter | Qt::TextSingleLine, name + "  " + total);
    }
    painter.restore();

    std::vector<ShotMark> marks;
    for (const Shot& shot : match.shots)
        marks.push_back(markOf(shot, transform, colours));
    const double scale = paintShotMarks(painter, marks, transform.scale(), palette);
    paintShotKey(painter, {area.left(), transform.field(3.5).bottom(), area.width(), 1.7 * metrics.height()}, scale,
                 palette);
}

} // namespace rondo
