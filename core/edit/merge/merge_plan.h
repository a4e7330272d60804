#pragma once

#include "edit/merge/their_work.h"

namespace rondo {

/// One event in which a colleague's work differs from mine.
struct Difference {
    enum class Kind : std::uint8_t {
        New,      ///< I do not have it
        Changed,  ///< they added what mine leaves open, or reviewed what I have not
        Conflict, ///< we say different things
    };
    enum class Choice : std::uint8_t { Mine, Theirs, Both };

    Kind kind = Kind::New;
    std::optional<Event> mine; ///< as it is shown
    Event theirs;
    Event merged; ///< what Choice::Theirs stores: theirs, with what only mine says
    Choice choice = Choice::Theirs;
};

/// What merging would do. By default it takes what is new or changed, and keeps mine in a conflict. It never deletes.
struct MergePlan {
    std::vector<Difference> differences; ///< in order of time
    int same = 0;                        ///< their events that tell me nothing new
    TheirWork theirs;                    ///< without its events
    std::map<EventId, EventId> myIds;    ///< by their id, of the events that we both have
    QStringList additions;               ///< what else it brings, such as "2 clips"

    int count(Difference::Kind kind) const;
    bool changesNothing() const { return differences.empty() && additions.isEmpty(); }
    /// The counts and the additions, in a line.
    QString summary() const;
};

/// `theirs` has been through conformTo(). Events within a second and places within 2 m are the same. A detection that
/// nobody has reviewed is no work, and is passed over.
MergePlan planMerge(const Match& mine, TheirWork theirs);

/// `match` may have been edited since the plan was made. Merging the same work again then adds nothing.
void applyMerge(const MergePlan& plan, Match& match);

/// What an event says, in a few words: "Shot · Milan · 7 Shevchenko · Saved". With `other`, also its place and end
/// where those differ.
QString describeForMerge(const Event& event, const MatchSetup& match, const std::optional<Event>& other = {});

} // namespace rondo
