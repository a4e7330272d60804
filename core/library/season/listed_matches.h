#pragma once

#include "library/season/season.h"

// Reads one entry of a season's list, for walkSeason().

namespace rondo {

/// Gets a match with its ids, detected where the reading says so, its place among those that were listed together, and
/// its gender where that is known. It is called from any thread.
using ListedVisitor = std::function<void(Match match, std::size_t place, const QString& gender)>;

/// Reads one listed match, or each of an archive. Returns the failures within an archive, and throws Error for any
/// other. With `onlyShots`, StatsBomb's files give no other events.
QStringList readListed(const QStringList& paths, const SeasonReading& reading, bool onlyShots,
                       const ListedVisitor& visit, const Progress& progress);

/// All that goes into reading a match but its own files, with `files` and `settings`.
QString readingKey(const SeasonReading& reading, const QStringList& files, QStringList settings);

/// The same for the same events of a provider, also where a file's name gave a copy another id. Empty where they have
/// no ids.
QString contentMark(const Match& match);

} // namespace rondo
