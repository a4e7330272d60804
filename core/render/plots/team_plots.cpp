#include "render/plots/team_plots.h"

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
        paintText(canvas.painter, {axis.leftOf(index), axis.plot.bottom() + 1.2 * em, 3 * em, 1.3 * em},
                  QString::number(minute) + QChar(0x2032), {0.9 * em, canvas.palette.mutedText});
    }
}

} // namespace

std::vector<ComparedRow> comparedFigures(const MatchFacts& facts, const MatchFigures& figures, const Figures& wanted,
                                         const Filter& filter) {
    const std::array behind{EventsBehind(facts, filter, Team::Home), EventsBehind(facts, filter, Team::Away)};
    std::vector<ComparedRow> rows;
    for (const Figure figure : wanted) {
        ComparedRow row{figure.title(), figure.definition()};
        for (std::size_t side = 0; side < 2; ++side) {
            row.values[side] = figures.teams[side].value(figure);
            row.texts[side] = figures.teams[side].text(figure);
            if (!std::isnan(row.values[side]))
                row.events[side] = behind[side](figure);
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

void paintComparison(Canvas& canvas, const QRectF& area, std::span<const ComparedRow> rows) {
    const double em = canvas.em;
    const double height = area.height() / double(rows.size());
    double top = area.top() + (height - 2 * em) / 2;
    for (const ComparedRow& row : rows) {
        const QRectF line(area.left(), top, area.width(), 1.45 * em);
        paintText(canvas.painter, line.adjusted(3.6 * em, 0, -3.6 * em, 0), row.title,
                  {0.95 * em, canvas.palette.mutedText, QFont::Normal, Qt::AlignHCenter});
        // Where a side is unknown so is the total, and the bar stays empty.
        const double total = row.values[0] + row.values[1];
        for (std::size_t side = 0; side < 2; ++side) {
            const bool leads = !std::isnan(row.values[side]) &&
                               (!(row.values[side] < row.values[1 - side]) || row.texts[0] == row.texts[1]);
            paintText(canvas.painter, line, row.texts[side],
                      {1.1 * em, canvas.palette.text, leads ? QFont::Bold : QFont::Normal,
                       side == 0 ? Qt::AlignLeft : Qt::AlignRight});
            const double width = (area.width() - 0.2 * em) * (total > 0 ? row.values[side] / total : 0.5);
            canvas.painter.fillRect(
                QRectF(side == 0 ? area.left() : area.right() - width, line.bottom() + 0.15 * em, width, 0.3 * em),
                total > 0 ? withAlpha(canvas.colours.of(Team(side)), leads ? 1 : 0.4) : canvas.palette.border);
            const double left = area.left() + double(side) * area.width() / 2;
            canvas.hotspots.push_back(
                {{left + em, top + em, left + area.width() / 2 - em, top + em},
                 1.15 * em,
                 canvas.match().teamName(Team(side)) + " · " + row.title + ": " + row.texts[side] + '\n' + row.help,
                 row.events[side]});
        }
        top += height;
    }
}

void paintPossession(Canvas& canvas, const QRectF& area, const EventList& events) {
    const double em = canvas.em;
    const SpellAxis axis{possessionOverTime(canvas.facts, events), area.adjusted(3.2 * em, 1.2 * em, 0, -2.5 * em)};
    if (axis.spells.empty())
        return;
    double most = 30;
    for (const TimeOnBall& spell : axis.spells)
        most = std::max({most, spell.onBall[0], spell.onBall[1]});
    const double perSecond = axis.plot.height() / 2 / most;
    const double middle = axis.plot.center().y();
    const int step = most > 75 ? 60 * int(1 + most / 300) : 30;
    for (int seconds = -int(most) / step * step; seconds <= most; seconds += step) {
        const double y = middle - seconds * perSecond;
        canvas.painter.setPen(QPen(canvas.palette.border, em / 16));
        canvas.painter.drawLine(QLineF(axis.plot.left(), y, axis.plot.right(), y));
        paintText(canvas.painter, {area.left(), y - em, 2.8 * em, 2 * em}, formatSeconds(std::abs(seconds)),
                  {0.9 * em, canvas.palette.mutedText, QFont::Normal, Qt::AlignRight});
    }
    for (std::size_t index = 0; index < axis.spells.size(); ++index) {
        const TimeOnBall& spell = axis.spells[index];
        for (const Team team : bothTeams) {
            const auto side = std::size_t(team);
            const double up = team == Team::Home ? -1 : 1;
            const auto bar = [&](double seconds) {
                return QRectF(axis.leftOf(index) + 0.06 * axis.slot(), middle + up * em / 16, 0.88 * axis.slot(),
                              up * seconds * perSecond)
                    .normalized();
            };
            const QRectF whole = bar(spell.onBall[side]);
            canvas.painter.fillRect(whole, withAlpha(canvas.colours.of(team), 0.3));
            canvas.painter.fillRect(bar(spell.attacking[side]), canvas.colours.of(team));
            const QString text = Tr::tr("%1: %2 s on the ball, %3 s of them in the opponents' half")
                                     .arg(canvas.match().teamName(team), formatNumber(spell.onBall[side]),
                                          formatNumber(spell.attacking[side]));
            canvas.addHotspot(whole, text, eventsWhere(events, [&](const Event& event) {
                                  return event.team == team && spell.span.contains(event.at) &&
                                         canvas.facts.of(event).secondsOnBall > 0;
                              }));
        }
    }
    paintSpellMinutes(canvas, axis);
    paintGoalMarks(canvas, axis);
}

} // namespace rondo
