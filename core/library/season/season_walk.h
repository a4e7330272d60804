#pragma once

#include "library/season/season.h"
#include "library/season/season_store.h"

#include <QHash>

// The one way through the listed matches of a season. The index and readSeason() differ only in what they keep of each.

namespace rondo {

using SourceRecords = QHash<QStringList, SourceRecord>; ///< by their paths

/// What to keep of each match.
struct Keeping {
    QString kind;    ///< see SeasonStore
    QString reading; ///< readingKey() of all that decides it
    /// Gets what a ListedVisitor does, from any thread. An Error is a failure of that match.
    std::function<KeptPtr(Match match, const QString& gender, const Progress&)> keep;
    Restorer restore;
    /// Called once before any match is read, and not where none is. An Error ends the walk.
    std::function<void()> prepare;
    bool needsOnlyShots = false;
    const SourceRecords* earlier = nullptr; ///< what an earlier walk found, which saves reading the store
    bool fromScratch = false;
};

struct WalkedSource {
    QString name; ///< as it is listed
    SourceRecord record;
};

/// What each listed match holds, but for the open one's project. One is read again only where its ResultKey has
/// changed, and is stored as soon as it is read, so that a stop loses little. Uses all cores, and goes on past a broken
/// match.
std::vector<WalkedSource> walkSeason(const SeasonSource& source, const Keeping& keeping, const Progress& progress);

/// One of the forms in which a match is listed.
struct ListedForm {
    const SourceRecord* source = nullptr;
    KeptPtr match;
    QString name;
    bool isInArchive = false; ///< then the source's paths hold other matches too
    bool counts = false;
};

/// Every match of `sources`, in order. Of those that share an id or a mark, one counts, and none beside `open`. A
/// project outranks raw files, and those that a match list dates outrank the rest; otherwise the one changed last does.
std::vector<ListedForm> formsOf(const std::vector<WalkedSource>& sources, const CountedPtr& open);

} // namespace rondo
