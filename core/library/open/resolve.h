#pragma once

#include "base/progress.h"

#include <QStringList>
#include <vector>

// The one answer to what some paths open. The window, every command and the guard on --out ask here.

namespace rondo {

struct ListedMatch {
    QString name;      ///< unique in its list, and safe as a file name
    QStringList paths; ///< one project, or the match's files: for openMatch()
    QStringList notes; ///< for the user: what lay with it and is left out, and why
};

struct Resolved {
    /// In order of name. None for videos alone, and several for a season.
    std::vector<ListedMatch> matches;
    /// Whether the files looked like several matches, even if some then proved to be the same.
    bool lookedLikeSeason = false;
    QStringList givenVideos; ///< named themselves
    QStringList foundVideos; ///< directly in a folder that was named, unless that opens a project or a season
    /// Every file that is read, or that a project among the matches stands for. Rondo's own exports are not among them.
    QStringList files;
};

struct ResolveOptions {
    /// Sorts even files that are named one by one into matches by their names, and lists only files of known formats.
    /// Without it such files are one match, wherever they lie.
    bool asSeason = false;
    /// Nothing below it is looked at.
    QString ignoredFolder;
};

/// Sorts files and folders into matches, following links. A project stands for the files that it was made from, since
/// it holds the work on them. What Rondo exported beside a match is neither another match nor more of its events. It
/// reads only the start of each file, but where two in one folder may be the same match. Throws Error for a path that
/// does not exist.
Resolved resolvePaths(const QStringList& paths, const ResolveOptions& options = {}, const Progress& progress = {});

/// The matches of resolvePaths(), as a season: for adding to the library.
std::vector<ListedMatch> listMatches(const QStringList& paths, const Progress& progress = {});

} // namespace rondo
