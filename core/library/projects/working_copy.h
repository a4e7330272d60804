#pragma once

#include "library/projects/stored_matches.h"

// A project that is read-only or held by another window is worked on in a copy among the unnamed projects. The copy's
// file name tells which project it was made from, and in which state. Until it is edited it is dated before that
// project, so that the match's files go on leading to the original.
namespace rondo {

/// Goes on in the copy of `original` that holds edits, or else makes a fresh one. `reason` says why the original
/// cannot be edited.
StoredMatch openWorkingCopy(const QString& original, const QString& reason, const OpenStoredOptions& options,
                            const Progress& progress);

/// A copy for the window whose project was taken over. `holdsEdits` says that this window has edited `match`, and
/// `isOriginalUnchanged` that the file is as this window left it.
StoredMatch storeWorkingCopy(const QString& original, const MatchPtr& match, bool holdsEdits, bool isOriginalUnchanged);

/// The latest copy of `original`, which holds the match `id`, that was edited; or an empty path.
QString editedCopyOf(const QString& original, const QString& id);
/// Such a copy holds nothing of its own, and is made anew at each opening.
bool isUneditedCopy(const QString& path);

struct TakeOver {
    StoredMatch stored;
    bool holdsCopy = false; ///< the project now holds the copy's match; otherwise it was read as it is
    QString setAside;       ///< the project as it was, where both it and the copy had changed
};

/// Takes the lock of `original` from its holder, and brings in the edits of `copy`, which holds `match`.
TakeOver takeOverProject(const QString& original, const QString& copy, const MatchPtr& match, const Progress& progress);

} // namespace rondo
