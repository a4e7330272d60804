#pragma once

#include "match/match.h"
#include "match/measured.h"

namespace rondo {

struct Score {
    std::array<int, 2> goals{};    ///< home, away; with own goals, without the shoot-out
    std::array<int, 2> shootOut{}; ///< home, away

    bool operator==(const Score&) const = default;
};

/// A match with all that follows from its events, worked out once for each snapshot. Every page, report and export
/// reads this, so that they agree. Its events are those of the stated match, with the same ids and order, and with
/// their gaps filled by completeEvents(), markMoveStarts() and markContexts(). Nothing that is filled in is ever
/// stored.
struct CountedMatch : Match {
    /// `stated` has its events in order of time. Takes about a millisecond for 3,000 events.
    explicit CountedMatch(Match stated, MeasuredPtr measures = {});
    Q_DISABLE_COPY_MOVE(CountedMatch)

    EventList counted; ///< each occurrence once; see countedEvents()
    Score score;
    /// False while no shot says how it ended, so that a match which nobody has tagged is not shown as 0 - 0.
    bool scoreIsKnown = false;
    MeasuredPtr measured; ///< null until the match has been measured
    /// `measured` is from before an edit, and is shown only until the match has been measured again.
    bool measuresAreOutdated = false;
    /// Measured::moments with their contexts. They are not among `events` or `counted`; a Filter gives those that it
    /// names.
    std::vector<Event> moments;

    /// Finds moments too.
    const Event* findEvent(EventId eventId) const;
};

using CountedPtr = std::shared_ptr<const CountedMatch>;

inline CountedPtr countMatch(Match stated, MeasuredPtr measured = {}) {
    return std::make_shared<const CountedMatch>(std::move(stated), std::move(measured));
}

} // namespace rondo
