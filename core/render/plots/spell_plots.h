#pragma once

#include "analysis/figures/match_figures.h"
#include "render/plots/canvas.h"

// Plots of a match from left to right, in the spells of possessionOverTime(). Goals are marked.
namespace rondo {

enum class BarUnit : std::uint8_t { Seconds, Threat };

struct BarPart {
    double amount = 0;
    QColor colour;
    QString text;
    EventList events;
};

/// Stacks the parts of each spell from the middle: the home team's upwards and the away team's downwards.
void paintSpellBars(Canvas& canvas, const QRectF& area, const std::vector<TimeOnBall>& spells,
                    const std::function<std::vector<BarPart>(const TimeOnBall& spell, Team team)>& partsOf,
                    BarUnit unit = BarUnit::Seconds);

/// Time on the ball in each spell, darker for the opponents' half.
void paintPossession(Canvas& canvas, const QRectF& area, const EventList& events);

/// From `low` to `high` metres; NaN for none.
struct SpellRange {
    double low = unknownValue;
    double high = unknownValue;
    QString text;
    EventList events;
};

/// The two teams' ranges side by side in each spell.
void paintSpellRanges(Canvas& canvas, const QRectF& area, const std::vector<TimeOnBall>& spells,
                      const std::function<SpellRange(const TimeOnBall& spell, Team team)>& rangeOf);

} // namespace rondo
