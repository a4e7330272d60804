#pragma once

#include "analysis/figures/match_figures.h"

namespace rondo {

/// One sentence about a match, which says no more than its figures do.
struct Remark {
    enum class Kind : std::uint8_t { Result, SendingOff, Play };

    QString text;
    EventList events;       ///< what it speaks of; never empty
    Team team = Team::None; ///< whom it is mainly about
    Kind kind = Kind::Play;
    double weight = 0; ///< how much it stands out; about 1 for what is barely worth saying
};

/// What stood out, the result first and then the most striking. `figures` were measured from `facts` with `filter`.
/// A filter by team keeps what is said of that team, and one by period speaks of those periods. A filter that asks for
/// more leaves no play to judge, and gives no remark.
std::vector<Remark> overviewOf(const MatchFacts& facts, const Filter& filter, const MatchFigures& figures);

} // namespace rondo
