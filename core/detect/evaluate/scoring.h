#pragma once

#include "detect/evaluate/gold.h"

#include <map>

namespace rondo {

/// A row of the score table: an event type, or all set pieces. Saves are scored as recoveries.
struct ScoredKind {
    bool isSetPiece = false;
    EventType type = EventType::Other;

    ScoredKind(EventType eventType) : type(eventType == EventType::Save ? EventType::Recovery : eventType) {}
    static ScoredKind setPiece();

    QString key() const; ///< "pass", "set_piece"
    QString title() const;
    auto operator<=>(const ScoredKind&) const = default;
};

struct Interval {
    double low = 0;
    double high = 1;
};

struct Counts {
    int gold = 0;
    int hits = 0;
    int falseAlarms = 0;

    double precision() const { return hits > 0 ? double(hits) / (hits + falseAlarms) : 0; }
    double recall() const { return hits > 0 ? double(hits) / gold : 0; }
    double f1() const { return hits > 0 ? 2.0 * hits / (hits + falseAlarms + gold) : 0; }
    /// 95% Wilson intervals, which take the events as independent.
    Interval precisionInterval() const;
    Interval recallInterval() const;
    Interval f1Interval() const;

    Counts& operator+=(const Counts& other);
    bool operator==(const Counts&) const = default;
};

struct Hit {
    Event gold;
    Event found;

    /// Positive where the detection is late.
    Micros timingError() const { return found.at.time - gold.at.time; }
};

struct KindScore {
    std::vector<Hit> hits;
    std::vector<Event> misses;
    std::vector<Event> falseAlarms; ///< without those that an Unclear label excuses

    Counts counts() const { return {int(hits.size() + misses.size()), int(hits.size()), int(falseAlarms.size())}; }
};

struct ScoreOptions {
    Micros tolerance = oneSecond;
    bool anyPlayer = false;
};

using Scores = std::map<ScoredKind, KindScore>;
using CountTable = std::map<ScoredKind, Counts>;

/// Matches `found` to the gold events one to one: same period, type, team and player, within the tolerance. Ball-outs
/// are matched whoever caused them, and set pieces by kind whoever takes them. An Unclear label excuses one unmatched
/// detection of each type by its player. Has an entry for each kind that `gold` vouches for, even with no event;
/// detections outside its stretches are ignored.
Scores scoreEvents(const Gold& gold, const std::vector<Event>& found, const ScoreOptions& options = {});

/// Adds the counts of `scores` to `table`, to pool several matches or folds.
void addCounts(CountTable& table, const Scores& scores);

} // namespace rondo
