#pragma once

#include "library/index/event_rows.h"
#include "library/match_index.h"
#include "match/filter_words.h"

#include <mutex>

namespace rondo {

/// MatchFigures, with each Tally::packed().
struct PackedFigures {
    std::array<QByteArray, 2> teams; ///< empty for one that the filter leaves out
    std::vector<std::pair<PlayerKey, QByteArray>> players;

    PackedFigures() = default;
    explicit PackedFigures(const MatchFigures& figures);
};

/// All that the index keeps of a match. It depends on no other match.
struct MatchRecord {
    IndexedMatch summary; ///< without what depends on its place in a library: name, paths and keys
    QString mark;         ///< see contentMark()
    FilterWords words;
    EventRows events;
    PackedFigures figures; ///< under no filter
    QByteArray shots;
    QByteArray whole; ///< see packMatch(); empty for a match with tracking, which is read from its files

    /// The figures under the last filter that was asked for, since several tables share one. They are not stored.
    mutable std::mutex mutex;
    mutable Filter lastFilter;
    mutable std::shared_ptr<const PackedFigures> lastFigures;

    /// Its counted shots, rated. Their events have their contexts.
    MatchShots unpackShots() const;
};

using RecordPtr = std::shared_ptr<const MatchRecord>;

IndexedMatch summaryOf(const CountedMatch& match);
/// `whole` is the match before it was counted.
RecordPtr recordOf(const MatchAnalysis& analysis, QByteArray whole = {});

/// The large parts are kept apart, so that reading them back copies nothing.
struct StoredRecord {
    QByteArray facts;
    QByteArray events;
    QByteArray whole;
};

StoredRecord storedRecord(const MatchRecord& record);
RecordPtr recordFromStored(const StoredRecord& stored);

} // namespace rondo
