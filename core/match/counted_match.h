#pragma once

#include "match/match.h"

namespace rondo {

struct Score {
    std::array<int, 2> goals{};    ///< home, away; with own goals, without the shoot-out
    std::array<int, 2> shootOut{}; ///< home, away

    bool operator==(const Score&) const = default;
};

/// A match with all that follows from its events, worked out once for each snapshot. Every page, report and export
/// reads this, so that they agree. Its events are those of the stated match, with the same ids and order, and with
/// their gaps filled by completeEvents() and markMoveStarts(). Nothing that is filled in is ever stored.
struct CountedMatch : Match {
    /// `stated` has its events in order of time. Takes about a millisecond for 3,000 events.
    explicit CountedMatch(Match stated);
    Q_DISABLE_COPY_MOVE(CountedMatch)

    EventList counted; ///< each occurrence once; see countedEvents()
    Score score;
    /// False while no shot says how it ended, so that a match which nobody has tagged is not shown as 0 - 0.
    bool scoreIsKnown = false;
};

using CountedPtr = std::shared_ptr<const CountedMatch>;

inline CountedPtr countMatch(Match stated) {
    return std::make_shared<const CountedMatch>(std::move(stated));
}

/// `edited` began as a copy of `shown`, which was counted from `stated`. Takes out again whatever was filled in and
/// the edit left alone, so that only what a person or a file has stated is stored.
void keepOnlyStated(Match& edited, const CountedMatch& shown, const Match& stated);

} // namespace rondo
