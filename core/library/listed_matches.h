#pragma once

#include "library/season.h"

#include <QDateTime>

// What the index and readSeason() share, so that they count the same matches.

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

/// One of the forms in which a match is listed.
struct MatchForm {
    const MatchSetup* setup = nullptr;
    QString mark;
    bool isOpen = false;
    bool isProject = false;
    QDateTime changed;
};

/// Which of `forms` count: one of those that share an id or a mark. The open match outranks its stored state, a project
/// outranks raw files, and those that a match list dates outrank the rest; otherwise the one changed last counts.
std::vector<bool> countingForms(const std::vector<MatchForm>& forms);

/// When any file in or below `paths` was last changed.
QDateTime lastChanged(const QStringList& paths);

} // namespace rondo
