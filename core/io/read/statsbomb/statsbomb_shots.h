#pragma once

#include "base/progress.h"
#include "match/match.h"

namespace rondo {

struct StatsBombShots {
    struct Entry {
        Match match;       ///< its events are the shots and own goals, unless all were asked for
        QString gender;    ///< "male" or "female"; empty without a match list
        QStringList files; ///< events, then any line-ups
    };

    std::vector<Entry> matches; ///< in order of name
    QStringList failures;       ///< each names a broken file and the cause
    bool otherFormats = false;  ///< there are also files of another provider, so the result is empty
};

/// Reads the shots of any number of matches, on all cores, from files, folders and archives. Line-ups and match lists
/// may lie anywhere among them. Throws Error where a path does not exist, and where there are over 500 matches to keep
/// `withAllEvents`, which takes about a megabyte each.
StatsBombShots readStatsBombShots(const QStringList& paths, const Progress& progress = {}, bool withAllEvents = false);

} // namespace rondo
