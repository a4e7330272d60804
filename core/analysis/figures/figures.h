#pragma once

#include "analysis/figures/match_facts.h"

#include <span>

namespace rondo {

enum class Figure : std::uint8_t {
    Minutes,
    Goals,
    Xg,
    Shots,
    OnTarget,
    KeyPasses,
    XgAssisted,
    Possession,
    Territory,
    Passes,
    PassAccuracy,
    Progressive,
    IntoFinalThird,
    IntoBox,
    Crosses,
    Pressed,
    PressedAccuracy,
    Bypassed,
    Recoveries,
    HighRecoveries,
    Clearances,
    Saves,
    Corners,
    Fouls,
    Offsides,
    Cards,
    Distance,
    HighSpeedDistance,
    Sprints,
    TopSpeed,
};

constexpr std::size_t figureCount = std::size_t(Figure::TopSpeed) + 1;

std::vector<Figure> allFigures();
/// "Pass accuracy"
QString figureTitle(Figure figure);
/// For the head of a narrow column: "Pass %"
QString figureHeading(Figure figure);
/// The definition, as a sentence.
QString figureHelp(Figure figure);
/// "82%" or "2.31" in the user's locale, with `extraDecimals` more than usual; a dash for NaN.
QString formatFigure(Figure figure, double value, int extraDecimals = 0);
/// Whether more minutes give more of it, unlike a share or a top speed.
bool growsWithTime(Figure figure);
bool needsTracking(Figure figure);

/// Figures of a team or a player. Tallies add up, over periods and matches alike.
class Tally {
public:
    void add(const MatchFacts& facts, const Event& event);
    void add(const Tally& other);
    /// A share is `amount` out of `outOf`; other figures ignore that.
    void add(Figure figure, double amount, double outOf = 1);

    /// NaN for a share of nothing, and for a measurement that was never made.
    double value(Figure figure) const;
    double amount(Figure figure) const { return amounts_[std::size_t(figure)]; }
    double base(Figure figure) const { return bases_[std::size_t(figure)]; }
    QString text(Figure figure) const { return formatFigure(figure, value(figure)); }

private:
    std::array<double, figureCount> amounts_{};
    std::array<double, figureCount> bases_{};
};

/// Those of `events` that count towards `figure`; for an accuracy, all attempts.
EventList eventsBehind(Figure figure, const MatchFacts& facts, const EventList& events);

} // namespace rondo
