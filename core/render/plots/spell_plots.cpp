#include "render/plots/spell_plots.h"

#include "base/format.h"
#include "base/tr.h"
#include "match/goals.h"

namespace rondo {
namespace {

/// Lays the spells side by side, with a gap between periods.
struct SpellAxis {
    std::vector<TimeOnBall> spells;
    QRectF plot;

    double slot() const {
        return plot.width() / (double(spells.size()) + 0.4 * (spells.back().span.period - spells[0].span.period));
    }
    double leftOf(std::size_t index) const {
        return plot.left() + slot() * (double(index) + 0.4 * (spells[index].span.period - spells[0].span.period));
    }
};

void paintGoalMarks(Canvas& canvas, const SpellAxis& axis) {
    const double em = canvas.em;
    std::array<double, 2> lastX{-1e9, -1e9};
    for (const Event* goal : canvas.facts.events()) {
        const Team scorer = scoringTeam(*goal);
        if (scorer == Team::None)
            continue;
        const auto spell =
            std::ranges::find_if(axis.spells, [&](const TimeOnBall& one) { return one.span.contains(goal->at); });
        if (spell == axis.spells.end())
            continue;
        const double share = double(goal->at.time - spell->span.begin) / double(spell->span.duration());
        double& x = lastX[std::size_t(scorer)];
        x = std::max(x + 0.85 * em, axis.leftOf(std::size_t(spell - axis.spells.begin())) + share * axis.slot());
        const QPointF centre(x, scorer == Team::Home ? axis.plot.top() - 0.6 * em : axis.plot.bottom() + 0.6 * em);
        canvas.painter.setPen(QPen(canvas.palette.text, em / 10));
        canvas.painter.setBrush(canvas.colours.of(scorer));
        canvas.painter.drawEllipse(centre, 0.33 * em, 0.33 * em);
        canvas.hotspots.push_back({{centre, centre}, 0.6 * em, {}, {goal}});
    }
}

void paintSpellMinutes(const Canvas& canvas, const SpellAxis& axis) {
    const double em = canvas.em;
    std::size_t periodStart = 0;
    const auto stride = std::size_t(axis.spells.size() > 10 ? 3 : 1);
    for (std::size_t index = 0; index < axis.spells.size(); ++index) {
        const Stretch span = axis.spells[index].span;
        if (span.period != axis.spells[periodStart].span.period)
            periodStart = index;
        if ((index - periodStart) % stride != 0)
            continue;
        const long minute = std::lround(std::max(0.0, toSeconds(canvas.match().matchClock(span.start()))) / 60);
        const double left = std::min(axis.leftOf(index), axis.plot.right() - 2 * em);
        paintText(canvas.painter, {left, axis.plot.bottom() + 1.2 * em, 3 * em, 1.3 * em},
                  QString::number(minute) + QChar(0x2032), {0.9 * em, canvas.palette.mutedText});
    }
}

/// Leaves room for the labels of both axes and for the goals.
SpellAxis spellAxisIn(const QRectF& area, const std::vector<TimeOnBall>& spells, double em) {
    return {spells, area.adjusted(3.6 * em, 1.2 * em, 0, -2.6 * em)};
}

void paintGridLine(const Canvas& canvas, const SpellAxis& axis, double y, const QString& label) {
    const double em = canvas.em;
    paintRule(canvas.painter, axis.plot.left(), axis.plot.right(), y, canvas.palette.border, em / 16);
    paintText(canvas.painter, {axis.plot.left() - 3.6 * em, y - em, 3.2 * em, 2 * em}, label,
              {0.9 * em, canvas.palette.mutedText, QFont::Normal, Qt::AlignRight});
}

} // namespace

void paintSpellBars(Canvas& canvas, const QRectF& area, const std::vector<TimeOnBall>& spells,
                    const std::function<std::vector<BarPart>(const TimeOnBall& spell, Team team)>& partsOf,
                    BarUnit unit) {
    if (spells.empty())
        return;
    const SpellAxis axis = spellAxisIn(area, spells, canvas.em);
    std::vector<std::vector<BarPart>> bars; // home and away by turns
    const bool isTime = unit == BarUnit::Seconds;
    double most = isTime ? 30 : 0.1;
    for (const TimeOnBall& spell : spells) {
        for (const Team team : bothTeams) {
            double total = 0;
            for (const BarPart& part : bars.emplace_back(partsOf(spell, team)))
                total += part.amount;
            most = std::max(most, total);
        }
    }
    const double perUnit = axis.plot.height() / 2 / most;
    const double middle = axis.plot.center().y();
    const double step = !isTime ? 0.1 * std::ceil(most / 0.3) : most > 75 ? 60 * std::floor(1 + most / 240) : 30;
    for (int line = -int(most / step); line * step <= most; ++line)
        paintGridLine(canvas, axis, middle - line * step * perUnit,
                      isTime ? formatSeconds(std::abs(line) * step) : formatNumber(std::abs(line) * step, 1));
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const double up = index % 2 == 0 ? -1 : 1;
        QRectF box(axis.leftOf(index / 2) + 0.06 * axis.slot(), middle + up * canvas.em / 16, 0.88 * axis.slot(), 0);
        for (const BarPart& part : bars[index]) {
            box.moveTop(box.bottom());
            box.setHeight(up * part.amount * perUnit);
            if (part.amount <= 0)
                continue;
            canvas.painter.fillRect(box.normalized(), part.colour);
            canvas.addHotspot(box.normalized(), part.text, part.events);
        }
    }
    paintSpellMinutes(canvas, axis);
    paintGoalMarks(canvas, axis);
}

void paintPossession(Canvas& canvas, const QRectF& area, const EventList& events) {
    paintSpellBars(canvas, area, possessionOverTime(canvas.facts, events), [&](const TimeOnBall& spell, Team team) {
        const auto side = std::size_t(team);
        const QString name = canvas.match().teamName(team);
        const QColor colour = canvas.colours.of(team);
        const double own = spell.onBall[side] - spell.attacking[side];
        const auto touches = [&](bool attacks) {
            return eventsWhere(events, [&](const Event& event) {
                return event.team == team && spell.span.contains(event.at) &&
                       canvas.facts.of(event).secondsOnBall > 0 && (canvas.facts.of(event).from.x > 0) == attacks;
            });
        };
        return std::vector<BarPart>{
            {spell.attacking[side], colour,
             Tr::tr("%1: %2 on the ball in the opponents' half").arg(name, formatSeconds(spell.attacking[side])),
             touches(true)},
            {own, withAlpha(colour, 0.3), Tr::tr("%1: %2 on the ball elsewhere").arg(name, formatSeconds(own)),
             touches(false)}};
    });
}

void paintSpellRanges(Canvas& canvas, const QRectF& area, const std::vector<TimeOnBall>& spells,
                      const std::function<SpellRange(const TimeOnBall& spell, Team team)>& rangeOf) {
    constexpr int step = 25; // metres
    if (spells.empty())
        return;
    const SpellAxis axis = spellAxisIn(area, spells, canvas.em);
    const double length = canvas.match().pitch.length;
    const auto yOf = [&](double metres) { return axis.plot.bottom() - axis.plot.height() * metres / length; };
    for (int metres = 0; metres <= length; metres += step)
        paintGridLine(canvas, axis, yOf(metres), formatMetres(metres));
    const double width = std::min(0.38 * axis.slot(), 1.4 * canvas.em);
    for (std::size_t index = 0; index < spells.size(); ++index) {
        for (const Team team : bothTeams) {
            const SpellRange range = rangeOf(spells[index], team);
            if (std::isnan(range.low))
                continue;
            const double left = axis.leftOf(index) + axis.slot() / 2 + (team == Team::Home ? -1.04 : 0.04) * width;
            const QRectF box(left, yOf(range.high), width, yOf(range.low) - yOf(range.high));
            canvas.painter.fillRect(box, withAlpha(canvas.colours.of(team), 0.85));
            canvas.addHotspot(box, range.text, range.events);
        }
    }
    paintSpellMinutes(canvas, axis);
    paintGoalMarks(canvas, axis);
}

} // namespace rondo
