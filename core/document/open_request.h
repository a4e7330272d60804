#pragma once

#include "io/read/read_match.h"
#include "library/library.h"
#include "library/projects/stored_matches.h"

namespace rondo {

/// What the user dropped or chose.
struct OpenRequest {
    QStringList paths;
    QStringList incomplete; ///< files of the last attempt that made no match by themselves
    std::optional<ReadOptions> options;
    /// Makes a new project even where there is earlier work, as it does with `options`.
    bool startsAfresh = false;
    QString openProject;         ///< of the match that the window has now
    QStringList libraryProjects; ///< where earlier work may be
    QString detectorPath;        ///< empty for the built-in one
};

/// One match, a season, or neither where the request leads to a damaged project or the one that is open already.
struct Opened {
    StoredMatch stored;
    QStringList files;  ///< that the match was read from, or would have been but for the earlier work
    QStringList videos; ///< still to be attached
    QStringList notes;
    std::vector<LibraryEntry> season;
    std::vector<Playlist> playlists;       ///< across the matches of `season`, where that is a pack
    std::optional<InputFile> unknownTable; ///< the files can be read once its columns are mapped

    bool isEarlierWork = false; ///< files led to a project
    /// The events of the files that this project lacks. They may be new, or have been deleted from it on purpose.
    std::vector<Event> lackedEvents;
    /// Other work on the same match or video, which has not the tracking of these files.
    QString relatedProject;
    /// The project that was asked for, or that holds earlier work on the files. See recoverProject().
    QString damagedProject;
};

/// Works out what was meant and reads it; for a background job. The files of a match that the user has worked on lead
/// to that work, by their content, however they were named, moved or mixed with exports since.
Opened openRequest(const OpenRequest& request, const Progress& progress);

} // namespace rondo
