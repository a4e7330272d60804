#pragma once

#include "match/event_diff.h"
#include "match/match.h"

namespace rondo {

/// What one edit changed, and no more, so that a long undo history stays small.
class MatchDiff {
public:
    /// The events of `before` and `after` are not looked at: `events` is their difference.
    MatchDiff(const Match& before, const Match& after, EventDiff events);

    bool empty() const { return events_.empty() && setups_.empty() && clips_.empty() && trackings_.empty(); }
    /// Both leave the events to be put in order.
    void redo(Match& match) const { apply(true, match); }
    void undo(Match& match) const { apply(false, match); }

private:
    /// The clips from `first` on that a playlist had before, and has after.
    struct ClipRun {
        std::size_t playlist = 0;
        std::ptrdiff_t first = 0;
        std::array<std::vector<Clip>, 2> clips;
    };

    void apply(bool forwards, Match& match) const;

    EventDiff events_;
    std::vector<MatchSetup> setups_; ///< before and after; empty if they differ in no more than `clips_`
    bool setupsHoldClips_ = false;   ///< as they do when a playlist comes or goes
    std::vector<ClipRun> clips_;
    std::vector<std::shared_ptr<const Tracking>> trackings_; ///< before and after; empty if unchanged
};

} // namespace rondo
