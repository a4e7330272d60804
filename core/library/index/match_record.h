#pragma once

#include "analysis/figures/match_terms.h"
#include "library/index/event_rows.h"
#include "library/match_index.h"
#include "library/season_store.h"
#include "match/filter_words.h"

namespace rondo {

/// All that the index keeps of a match.
struct MatchRecord : KeptMatch {
    IndexedMatch summary; ///< without what depends on its place in a library: name, paths and keys
    FilterWords words;
    EventRows events;
    std::array<TeamTerms, 2> terms; ///< home, away
    QByteArray shots;
    QByteArray whole; ///< see packMatch(); empty for a match with tracking, which is read from its files

    const MatchSetup& setup() const override { return summary.setup; }
    StoredRecord stored() const override;
    /// Its counted shots, rated. Their events have their contexts.
    MatchShots unpackShots() const;
};

using RecordPtr = std::shared_ptr<const MatchRecord>;

IndexedMatch summaryOf(const CountedMatch& match);
/// `whole` is the match before it was counted.
RecordPtr recordOf(const MatchAnalysis& analysis, QByteArray whole = {});
RecordPtr recordFromStored(const StoredRecord& stored);

} // namespace rondo
