#include "render/shots/race_painter.h"

#include "base/format.h"
#include "base/tr.h"
#include "render/round_step.h"

#include <QPainterPath>

namespace rondo {
namespace {

struct RaceFrame {
    QRectF plot;
    double minutes;
    double top;  ///< xG
    double line; ///< height of text

    QPointF map(double minute, double xg) const {
        return {plot.left() + plot.width() * minute / minutes, plot.bottom() - plot.height() * xg / top};
    }
};

void paintRaceAxes(QPainter& painter, const RaceFrame& frame, const XgRace& race, const Palette& palette) {
    const double line = frame.line;
    const double xgStep = roundStep(std::max(0.1, frame.top * 1.8 * line / frame.plot.height()));
    for (int tick = 0; tick * xgStep <= frame.top; ++tick) {
        const QPointF left = frame.map(0, tick * xgStep);
        painter.setPen(QPen(palette.border, line / 16));
        painter.drawLine(left, frame.map(frame.minutes, tick * xgStep));
        painter.setPen(palette.mutedText);
        painter.drawText(QRectF(left.x() - 3.4 * line, left.y() - line, 3 * line, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, formatNumber(tick * xgStep, xgStep < 1 ? 1 : 0));
    }
    const double leastStep = frame.minutes * 2.6 * line / frame.plot.width();
    const double minuteStep =
        leastStep > 2 && leastStep <= 15 && frame.minutes > 40 ? 15 : roundStep(std::max(1.0, leastStep));
    for (const XgRace::Leg& leg : race.periods) {
        painter.setPen(QPen(palette.mutedText, line / 20, Qt::DashLine));
        if (leg.begin > 0)
            painter.drawLine(frame.map(leg.begin, 0), frame.map(leg.begin, frame.top));
        painter.setPen(palette.mutedText);
        const double room = &leg == &race.periods.back() ? 0 : leastStep;
        for (double tick = std::ceil(leg.clock / minuteStep - 0.01);
             leg.begin + tick * minuteStep - leg.clock <= leg.end - room; ++tick) {
            const QPointF foot = frame.map(leg.begin + tick * minuteStep - leg.clock, 0);
            painter.drawText(QRectF(foot.x() - 2 * line, foot.y() + 0.2 * line, 4 * line, line), Qt::AlignCenter,
                             QString::number(qRound(tick * minuteStep)) + QChar(0x2032));
        }
    }
}

/// Writes `text` at the first place beside `anchor` that is free, or nowhere.
void placeRaceLabel(QPainter& painter, const RaceFrame& frame, QPointF anchor, const QString& text,
                    const QColor& backing, std::vector<QRectF>& taken) {
    const QFontMetricsF metrics(painter.font(), painter.device());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, 9 * frame.line);
    const QSizeF size(metrics.horizontalAdvance(shown) + 2, frame.line);
    const double gap = 0.4 * frame.line;
    const double left = -size.width() - gap;
    for (const QPointF offset :
         {QPointF(left, -1.1 * frame.line), QPointF(gap, 0.15 * frame.line), QPointF(gap, -1.1 * frame.line),
          QPointF(left, -0.5 * frame.line), QPointF(left, -2.1 * frame.line), QPointF(gap, 1.15 * frame.line),
          QPointF(-size.width() / 2, -1.4 * frame.line), QPointF(gap, -2.1 * frame.line)}) {
        const QRectF box(anchor + offset, size);
        if (!frame.plot.contains(box) ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        painter.fillRect(box, backing);
        painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, shown);
        taken.push_back(box);
        return;
    }
}

} // namespace

std::vector<std::pair<QPointF, EventId>> paintXgRace(QPainter& painter, const QRectF& area, const MatchShots& match,
                                                     const Palette& palette, EventId selected) {
    const XgRace race = xgRace(match);
    const double line = QFontMetricsF(painter.font(), painter.device()).height();
    const RaceFrame frame{area.adjusted(2.2 * line, 0.6 * line, -2.8 * line, -1.4 * line),
                          std::max(1.0, race.periods.empty() ? 90 : race.periods.back().end),
                          1.15 * std::fmax(0.5, std::fmax(match.total(Team::Home), match.total(Team::Away))), line};
    if (frame.plot.width() < line || frame.plot.height() < line)
        return {};
    const TeamColours colours = teamColours(match.match, palette);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintRaceAxes(painter, frame, race, palette);

    std::vector<std::pair<QPointF, EventId>> drawn;
    std::vector<QRectF> taken;
    for (const Team team : {Team::Home, Team::Away}) {
        if (!match.teamIsChosen[std::size_t(team)])
            continue;
        QPainterPath path(frame.map(0, 0));
        for (const RaceStep& step : race.steps[std::size_t(team)]) {
            const QPointF corner = frame.map(step.minute, step.total);
            path.lineTo(corner.x(), path.currentPosition().y());
            path.lineTo(corner);
            drawn.emplace_back(corner, step.event);
            if (!step.scorer.isEmpty())
                taken.emplace_back(corner - QPointF(line, line) * 0.3, QSizeF(line, line) * 0.6);
        }
        path.lineTo(frame.plot.right(), path.currentPosition().y());
        painter.strokePath(path, QPen(colours.of(team), line / 7, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));

        // Totals that are close together are moved apart, so that both can be read.
        const double own = path.currentPosition().y();
        const double other = frame.map(0, race.total(opponentOf(team))).y();
        const bool above = own < other || (own == other && team == Team::Home);
        const double y = own + (above ? -1 : 1) * std::max(0.0, line - std::abs(own - other)) / 2;
        painter.setPen(colours.of(team));
        painter.drawText(
            QRectF(frame.plot.right() + 0.3 * line, y - line, 4 * line, 2 * line), Qt::AlignVCenter,
            formatXg(match.shots.empty() || std::isnan(match.total(team)) ? unknownValue : race.total(team)));
    }
    for (const Team team : {Team::Home, Team::Away}) {
        for (const RaceStep& step : race.steps[std::size_t(team)]) {
            const QPointF corner = frame.map(step.minute, step.total);
            painter.setPen(QPen(palette.text, line / 12));
            painter.setBrush(Qt::NoBrush);
            if (step.event == selected)
                painter.drawEllipse(corner, 0.5 * line, 0.5 * line);
            if (step.scorer.isEmpty())
                continue;
            painter.setBrush(colours.of(team));
            painter.drawEllipse(corner, 0.28 * line, 0.28 * line);
            painter.setPen(colours.of(team));
            placeRaceLabel(painter, frame, corner, step.scorer, withAlpha(palette.surface, 0.75), taken);
        }
    }
    painter.restore();
    return drawn;
}

void paintResultChances(QPainter& painter, const QRectF& area, const MatchSetup& match, const ResultChances& chances,
                        const Palette& palette) {
    const TeamColours colours = teamColours(match, palette);
    const QFontMetricsF metrics(painter.font(), painter.device());
    const QRectF bar = area.adjusted(0, 1.25 * metrics.height(), 0, 0);
    const std::array<std::tuple<double, QColor, QString, Qt::Alignment>, 3> parts{
        {{chances.homeWin, colours.home, match.teamName(Team::Home), Qt::AlignLeft},
         {chances.draw, palette.mutedText, Tr::tr("Draw"), Qt::AlignHCenter},
         {chances.awayWin, colours.away, match.teamName(Team::Away), Qt::AlignRight}}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    double x = bar.left();
    for (const auto& [chance, colour, name, alignment] : parts) {
        const QString share = formatPercent(chance);
        painter.setPen(colour);
        painter.drawText(
            area, int(alignment) | Qt::AlignTop | Qt::TextSingleLine,
            metrics.elidedText(name, Qt::ElideRight, area.width() * 0.38 - metrics.horizontalAdvance(share + ' ')) +
                ' ' + share);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        const double gap = std::min(bar.height() / 4, bar.width() * chance);
        painter.drawRoundedRect(QRectF(x + gap / 2, bar.top(), bar.width() * chance - gap, bar.height()), gap, gap);
        x += bar.width() * chance;
    }
    painter.restore();
}

} // namespace rondo
