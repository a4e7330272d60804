#include "ui/match/timeline/timeline_painter.h"

#include "base/tr.h"
#include "detect/touch/touches.h"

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
    const QRectF box(6, row.top(), timeline.axis.left() - 12, row.height());
    timeline.painter.setPen(colour);
    timeline.painter.setFont(rondoFont(11));
    timeline.painter.drawText(box, Qt::AlignVCenter,
                              timeline.painter.fontMetrics().elidedText(title, Qt::ElideRight, int(box.width())));
}

QRectF plotOf(const TimeAxis& axis, const QRectF& row) {
    return {QPointF(axis.left(), row.top()), QPointF(axis.right(), row.bottom())};
}

} // namespace

QRectF markOf(const Event& event, const TimeAxis& axis, const QRectF& row) {
    const double width = axis.pixelsPerSecond() > 8                                      ? 5
                         : axis.pixelsPerSecond() > 1.5 || event.type == EventType::Shot ? 3
                                                                                         : 1;
    const double left = std::round(axis.xOf(event.at) - width / 2);
    const double inner = row.height() - 3;
    const double top = row.top() + 1.5 + (event.team == Team::Away ? inner * 0.45 : 0);
    return {left, top, std::max(width, axis.xOf(drawnEnd(event)) - left),
            event.team == Team::None ? inner : inner * 0.55};
}

void TimelinePainter::paintRuler(const QRectF& row) const {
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
        for (Micros tick = Micros(std::ceil(double(clock) / double(step))) * step; tick < clock + part.duration();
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
    if (shaded)
        painter.fillRect(row, withAlpha(palette.text, 0.035));
    if (lane.colour)
        painter.fillRect(QRectF(0, row.top() + 2, 3, row.height() - 4), QColor(*lane.colour));
    paintRowTitle(*this, row, lane.title, palette.mutedText);

    const TeamColours colours = teamColours(match, palette);
    const QRectF plot = plotOf(axis, row).adjusted(-2, 0, 2, 0);
    std::array<QRectF, 3> lastMarks; // by team, to skip what would land on painted pixels
    for (const Event* event : lane.events) {
        const QRectF mark = markOf(*event, axis, row) & plot;
        if (mark.isEmpty() || (std::exchange(lastMarks[std::size_t(event->team)], mark) == mark && !event->isGoal()))
            continue;
        const QColor colour = lane.colour && event->team == Team::None ? QColor(*lane.colour) : colours.of(event->team);
        const bool unreviewed = event->source == Source::Detected && !event->confirmed();
        if (event->isGoal()) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(palette.text, 1.5));
            painter.setBrush(colour);
            painter.drawEllipse(QPointF(mark.center().x(), row.center().y()), 5, 5);
            painter.restore();
        } else {
            painter.fillRect(mark, unreviewed ? withAlpha(colour, 0.65) : colour);
        }
    }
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
