#include "ui/match/timeline/timeline_painter.h"

#include "base/tr.h"
#include "detect/touch/touches.h"
#include "match/kick_off.h"
#include "match/names.h"

namespace rondo {
namespace {

Micros tickStep(const TimeAxis& axis) {
    constexpr double leastPixels = 76;
    for (const double seconds : {0.04, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0})
        if (seconds * axis.pixelsPerSecond() >= leastPixels)
            return fromSeconds(seconds);
    return fromSeconds(1800 * std::ceil(leastPixels / axis.pixelsPerSecond() / 1800));
}

void paintRowTitle(const TimelinePainter& timeline, const QRectF& row, const QString& title, const QColor& colour) {
    const QRectF box(9, row.top(), timeline.axis.left() - 14, row.height());
    timeline.painter.setPen(colour);
    timeline.painter.setFont(rondoFont(12));
    timeline.painter.drawText(box, Qt::AlignVCenter,
                              timeline.painter.fontMetrics().elidedText(title, Qt::ElideRight, int(box.width())));
}

QRectF plotOf(const TimeAxis& axis, const QRectF& row) {
    return {QPointF(axis.left(), row.top()), QPointF(axis.right(), row.bottom())};
}

QColor markColour(const Lane& lane, Team team, const TeamColours& teams) {
    return lane.colour ? QColor(*lane.colour) : teams.of(team);
}

/// With the ball, the team's colour, stronger towards goal. Without it, grey, stronger the higher they defend.
QColor phaseColour(const Mark& mark, const TeamColours& teams, const Palette& palette) {
    switch (mark.phase) {
    case Phase::BuildUp: return withAlpha(teams.of(mark.team), 0.45);
    case Phase::Progression: return withAlpha(teams.of(mark.team), 0.7);
    case Phase::FinalThird: return teams.of(mark.team);
    case Phase::CounterAttack: return palette.accent;
    case Phase::SetPlay: return withAlpha(teams.of(mark.team), 0.25);
    case Phase::CounterPress:
    case Phase::HighPress: return withAlpha(palette.text, 0.34);
    case Phase::MidBlock: return withAlpha(palette.text, 0.22);
    case Phase::LowBlock: return withAlpha(palette.text, 0.13);
    default: return withAlpha(palette.text, 0.06);
    }
}

void paintPhases(const TimelinePainter& timeline, std::span<const Mark> marks, const QRectF& row) {
    QPainter& painter = timeline.painter;
    const TeamColours teams = teamColours(timeline.match, timeline.palette);
    painter.setFont(rondoFont(11));
    for (const Mark& mark : marks) {
        const QRectF box = markOf(mark, timeline.axis, row) & plotOf(timeline.axis, row);
        const QColor colour = phaseColour(mark, teams, timeline.palette);
        painter.fillRect(box.adjusted(0, 0, box.width() > 6 ? -1 : 0, 0), colour);
        if (box.width() < 40)
            continue;
        painter.setPen(colour.alphaF() > 0.6F ? textColourOn(colour) : timeline.palette.text);
        painter.drawText(box.adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(titleOf(mark.phase), Qt::ElideRight, int(box.width()) - 6));
    }
}

/// In a code's own colour, a team's mark has an edge in the team's.
void paintBar(const TimelinePainter& timeline, const Lane& lane, const Mark& mark, const QRectF& box,
              const TeamColours& teams, double alpha) {
    timeline.painter.fillRect(box, withAlpha(markColour(lane, mark.team, teams), alpha));
    if (lane.colour && mark.team != Team::None)
        timeline.painter.fillRect(
            QRectF(box.left(), mark.team == Team::Home ? box.top() : box.bottom() - 3, box.width(), 3),
            teams.of(mark.team));
}

void paintMarks(const TimelinePainter& timeline, const Lane& lane, std::span<const Mark> marks, const QRectF& row) {
    const TeamColours teams = teamColours(timeline.match, timeline.palette);
    const QRectF plot = plotOf(timeline.axis, row).adjusted(-2, 0, 2, 0);
    // Marks of one look that touch are painted as one, since a pixel may hold dozens.
    struct Run {
        const Mark* mark = nullptr;
        QRectF box;
    };
    std::array<Run, 6> runs; // by team, reviewed or not
    const auto paintRun = [&](const Run& run) {
        if (run.mark)
            paintBar(timeline, lane, *run.mark, run.box & plot, teams, run.mark->isUnreviewed ? 0.65 : 1);
    };
    std::vector<const Mark*> goals;
    for (const Mark& mark : marks) {
        if (mark.isGoal) {
            goals.push_back(&mark);
            continue;
        }
        const QRectF box = markOf(mark, timeline.axis, row);
        Run& run = runs[2 * std::size_t(mark.team) + std::size_t(mark.isUnreviewed)];
        if (run.mark && box.left() <= run.box.right() && box.width() < 8) {
            run.box.setRight(std::max(run.box.right(), box.right()));
            continue;
        }
        paintRun(run);
        run = {&mark, box.adjusted(0, 0, box.width() < 8 ? 0 : -1, 0)};
    }
    std::ranges::for_each(runs, paintRun);
    QPainter& painter = timeline.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(timeline.palette.text, 1.5));
    for (const Mark* goal : goals) {
        const QPointF centre(timeline.axis.xOf(goal->at), row.center().y());
        painter.setBrush(teams.of(goal->team));
        if (plot.contains(centre))
            painter.drawEllipse(centre, 5.5, 5.5);
    }
    painter.restore();
}

} // namespace

QRectF markOf(const Mark& mark, const TimeAxis& axis, const QRectF& row) {
    const double scale = axis.pixelsPerSecond();
    const double least = mark.id == 0 ? 0 : scale > 8 ? 5 : scale > 1.5 || mark.standsOut ? 3 : 1;
    const double left = std::round(axis.xOf(mark.at) - (mark.isSpan() ? 0 : least / 2));
    const double width = std::max(least, mark.isSpan() ? std::round(axis.xOf(mark.endMoment())) - left : 0);
    const double inner = row.height() - 4;
    const double height = mark.team == Team::None || mark.id == 0 ? inner : std::round(inner * 0.6);
    return {left, row.top() + 2 + (mark.team == Team::Away ? inner - height : 0), width, height};
}

std::span<const Mark> marksBetween(const Lane& lane, const TimeAxis& axis, double left, double right) {
    return {std::ranges::lower_bound(lane.marks, axis.momentAt(left) - lane.longest, {}, &Mark::at),
            std::ranges::upper_bound(lane.marks, axis.momentAt(right), {}, &Mark::at)};
}

int widthOfTitles(const std::vector<Lane>& lanes) {
    const QFontMetrics metrics(rondoFont(12));
    int widest = metrics.horizontalAdvance(Tr::tr("Acceleration")); // the longer title of the ball's rows
    for (const Lane& lane : lanes)
        widest = std::max(widest, metrics.horizontalAdvance(lane.title));
    return widest + 18;
}

void TimelinePainter::paintRuler(const QRectF& row, std::size_t hiddenRows) const {
    if (hiddenRows > 0)
        paintRowTitle(*this, row, Tr::tr("%n hidden", nullptr, int(hiddenRows)) + QStringLiteral(" ▾"), palette.accent);
    const Micros step = tickStep(axis);
    const int decimals = step >= oneSecond ? 0 : step >= oneSecond / 10 ? 1 : 2;
    painter.setFont(rondoFont(11));
    for (const Stretch& period : axis.periods()) {
        const Stretch part = axis.visiblePart(period);
        if (part.duration() <= 0)
            continue;
        const double left = axis.xOf(part.start());
        const double right = axis.xOf({part.period, part.end});
        painter.fillRect(QRectF(left, row.bottom() - 1, right - left, 1), palette.mutedText);
        painter.setPen(palette.mutedText);
        const Micros clock = match.matchClock(part.start());
        const Micros first = std::max(clock, stadiumKickOff(part.period));
        for (Micros tick = Micros(std::ceil(double(first) / double(step))) * step; tick < clock + part.duration();
             tick += step) {
            const double x = std::round(axis.xOf(part.start() + (tick - clock)));
            const QString text = formatDuration(tick, decimals);
            painter.fillRect(QRectF(x, row.bottom() - 7, 1, 7), palette.mutedText);
            if (x + 4 + painter.fontMetrics().horizontalAdvance(text) < right)
                painter.drawText(QPointF(x + 4, row.bottom() - 6), text);
        }
    }
}

void TimelinePainter::paintCoverage(const QRectF& area) const {
    const auto paint = [&](const Stretches& stretches, const QColor& colour, Qt::BrushStyle style, double alpha) {
        for (const Stretch& stretch : stretches) {
            const QRectF box = QRectF(QPointF(axis.xOf(stretch.start()), area.top()),
                                      QPointF(axis.xOf({stretch.period, stretch.end}), area.bottom())) &
                               plotOf(axis, area);
            painter.fillRect(box, QBrush(withAlpha(colour, alpha), style));
            painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 3)), colour);
        }
    };
    paint(match.labelled.without(match.excluded), palette.good, Qt::SolidPattern, 0.07);
    paint(match.excluded, palette.bad, Qt::BDiagPattern, 0.4);
}

void TimelinePainter::paintLane(const Lane& lane, const QRectF& row, bool shaded) const {
    if (lane.colour) {
        const QRectF band = row.adjusted(0, 1, 0, -1);
        painter.fillRect(band, withAlpha(*lane.colour, 0.07));
        painter.fillRect(QRectF(0, band.top(), axis.left() - 4, band.height()), withAlpha(*lane.colour, 0.22));
        painter.fillRect(QRectF(0, band.top(), 4, band.height()), QColor(*lane.colour));
    } else if (shaded) {
        painter.fillRect(row, withAlpha(palette.text, 0.035));
    }
    paintRowTitle(*this, row, lane.title, palette.text);
    const std::span<const Mark> marks = marksBetween(lane, axis, axis.left() - 4, axis.right() + 4);
    if (lane.holdsPhases)
        paintPhases(*this, marks, row);
    else
        paintMarks(*this, lane, marks, row);
}

void TimelinePainter::paintOpenSpan(const Lane& lane, const Mark& mark, const QRectF& row) const {
    paintBar(*this, lane, mark, markOf(mark, axis, row) & plotOf(axis, row), teamColours(match, palette), 0.55);
}

void TimelinePainter::paintBallMotion(const QRectF& row) const {
    constexpr double topSpeed = 30;         // m/s
    constexpr double topAcceleration = 100; // m/s²
    paintRowTitle(*this, row.adjusted(0, 0, 0, -row.height() / 2), Tr::tr("Ball speed"), palette.accent);
    paintRowTitle(*this, row.adjusted(0, row.height() / 2, 0, 0), Tr::tr("Acceleration"), palette.warning);
    painter.fillRect(QRectF(0, row.top(), row.width(), 1), palette.border);

    // Each pixel column shows the largest values of the samples that reach into it.
    std::vector<BallMotion> columns(std::size_t(std::max(0.0, axis.right())));
    for (const Stretch& period : axis.periods()) {
        const Stretch part = axis.visiblePart(period);
        const std::vector<BallMotion> samples =
            part.duration() > 0 ? ballMotion(match, {part.period, part.begin - oneSecond, part.end + oneSecond})
                                : std::vector<BallMotion>();
        for (std::size_t index = 0; index + 1 < samples.size(); ++index) {
            const double from = std::max(axis.left(), axis.xOf({part.period, samples[index].time}));
            const double to = std::min(axis.right() - 1, axis.xOf({part.period, samples[index + 1].time}));
            for (auto x = std::ptrdiff_t(from); double(x) < to; ++x) {
                columns[x].speed = std::fmax(columns[x].speed, samples[index].speed);
                columns[x].acceleration = std::fmax(columns[x].acceleration, samples[index].acceleration);
            }
        }
    }
    const double half = row.height() / 2 - 2;
    for (std::size_t x = 0; x < columns.size(); ++x) {
        const double speed = half * std::min(1.0, columns[x].speed / topSpeed);
        const double acceleration = half * std::min(1.0, columns[x].acceleration / topAcceleration);
        painter.fillRect(QRectF(double(x), row.center().y() - speed, 1, speed), palette.accent);
        painter.fillRect(QRectF(double(x), row.bottom() - acceleration, 1, acceleration), palette.warning);
    }
}

} // namespace rondo
