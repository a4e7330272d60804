#pragma once

#include "analysis/figures/match_terms.h"
#include "library/index/event_rows.h"
#include "library/index/match_index.h"
#include "library/season/season_store.h"
#include "match/filter_words.h"

#include <mutex>

namespace rondo {

/// Names the index's SeasonStore.
inline constexpr QLatin1String indexKind("index");

/// All that the index keeps of a match.
struct MatchRecord : KeptMatch {
    IndexedMatch summary; ///< without what depends on its place in a library: name, paths and keys
    FilterWords words;
    EventRows events;
    std::array<TeamTerms, 2> terms; ///< home, away
    QByteArray shots;
    QByteArray shotsOfAllSources; ///< empty where they are the counted ones
    bool hasProvidersXg = false;  ///< for any of those
    /// The digestOf() its packMatch(). Empty for a match with tracking or video, which is read from its files.
    QString wholeDigest;

    const MatchSetup& setup() const override { return summary.setup; }
    StoredRecord stored() const override;
    void wasStored() const override { keepWhole({}); }

    /// Its packMatch() where that is in memory, as it is while the store lacks it.
    QByteArray keptWhole() const;
    void keepWhole(QByteArray whole) const;
    /// Its counted shots, or those of `source`, rated. Their events have their contexts.
    MatchShots unpackShots(std::optional<Source> source) const;

private:
    mutable std::mutex mutex_;
    mutable QByteArray whole_;
};

using RecordPtr = std::shared_ptr<const MatchRecord>;

IndexedMatch summaryOf(const CountedMatch& match);
/// `whole` is the match before it was counted.
RecordPtr recordOf(const MatchAnalysis& analysis, QByteArray whole = {});
RecordPtr recordFromStored(const StoredRecord& stored);

} // namespace rondo
