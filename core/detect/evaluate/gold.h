#pragma once

#include "match/match.h"

namespace rondo {

/// Part of a match: from `from` up to, but not including, `to`. An absent end is open.
struct MatchRange {
    std::optional<Moment> from;
    std::optional<Moment> to;

    bool contains(Moment moment) const { return (!from || *from <= moment) && (!to || moment < *to); }
    Stretches cut(const Stretches& stretches) const;
};

/// How the times of gold events stand to the tracking's.
enum class GoldClock : std::uint8_t {
    InStep,    ///< a person's labels, or a provider's events that were found on their touches
    Unchecked, ///< a provider's, as given
    Aligned,   ///< moved onto the detector's touches
    Unfit,     ///< a provider's, for which no offset could be found in some period
};

/// The truth about part of a match: inside `stretches`, every event of `types` is in `events`.
struct Gold {
    std::vector<Event> events; ///< in order of time, all inside `stretches`; those of type Unclear too
    Stretches stretches;
    std::set<EventType> types; ///< never Unclear or Other; Save and Recovery come together
    bool setPieces = false;    ///< whether the restarts are marked as such
    bool fromProvider = false;
    bool omitsRecoveries = false; ///< a provider lists too few of them to vouch for the type
    GoldClock clock = GoldClock::InStep;

    bool empty() const { return stretches.empty() || types.empty(); }
    Gold within(const Stretches& part) const;
    Gold without(const Stretches& part) const { return within(stretches.without(part)); }
};

/// What trains or tests a detector.
struct GoldMatch {
    MatchPtr match; ///< has tracking
    Gold gold;
};

/// Returns the confirmed events of the fully labelled stretches. Where none is marked, it returns the provider's
/// events, with a person's corrections, wherever there is tracking. Excluded stretches are left out. It is empty where
/// the match has neither.
Gold goldOf(const Match& match, const MatchRange& range = {});

/// Works as goldOf(), but throws an Error that starts with `name` and says what is missing: tracking, labels or range.
GoldMatch requireGold(MatchPtr match, const QString& name, const MatchRange& range = {});

/// Returns sentences on how far `gold` can be trusted. There are none for a person's labels.
QStringList goldWarnings(const Gold& gold);

/// Returns each period's stretch from its first frame to its last.
Stretches trackedStretches(const Match& match);

/// Returns the part of `stretches` between two shares (0 to 1) of their total duration, for hold-outs and folds.
Stretches shareOf(const Stretches& stretches, double from, double to);

} // namespace rondo
