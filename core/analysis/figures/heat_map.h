#pragma once

#include "analysis/figures/match_facts.h"
#include "match/counted_match.h"

namespace rondo {

/// A smooth density over the pitch, with the team attacking right.
class HeatMap {
public:
    using Outline = std::vector<Point>;

    /// Each place spreads as a Gaussian of deviation `blur`, in metres.
    HeatMap(const Pitch& pitch, const std::vector<Point>& places, double blur);

    bool empty() const { return empty_; }
    /// From 0 to 1 at the busiest place.
    double at(Point place) const;
    /// The closed lines, to be filled odd-even, around all that is above `level`, which is above 0. They may reach
    /// a little off the pitch.
    std::vector<Outline> contour(double level) const;

private:
    std::size_t cellOf(Point place) const;
    Point centreOf(std::size_t cell) const;
    void blurAlong(std::size_t stride, std::size_t count, double deviation);

    static constexpr std::size_t columns = 72; ///< with a rim of empty cells that closes every contour
    static constexpr std::size_t rows = 47;

    Point cellSize_;
    std::vector<double> cells_;
    bool empty_ = true;
};

/// Where `events` start.
HeatMap eventHeat(const MatchFacts& facts, const EventList& events);
/// Where the players of `team` that `filter` covers were tracked, while the ball was in play. Goalkeepers
/// are left out unless chosen, as their one spot would outshine the team.
HeatMap positionHeat(const Match& match, Team team, const Filter& filter);

} // namespace rondo
