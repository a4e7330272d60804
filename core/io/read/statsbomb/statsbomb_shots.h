#pragma once

#include "base/progress.h"
#include "match/match.h"

namespace rondo {

namespace statsbomb {
/// Which events of a file are kept. The lead-up is the minute before each shot, and takes several times as long to
/// read.
enum class Scope { AllEvents, ShotsWithLeadUp, ShotsAndOwnGoals };
} // namespace statsbomb

struct StatsBombShots {
    struct Entry {
        Match match;       ///< with the events of the scope
        QString gender;    ///< "male" or "female"; empty without a match list
        QStringList files; ///< events, then any line-ups
    };

    std::vector<Entry> matches; ///< in order of name
    QStringList failures;       ///< each names a broken file and the cause
    bool otherFormats = false;  ///< there are also files of another provider, so the result is empty
};

/// Reads the shots of any number of matches, on all cores, from files, folders and archives. Line-ups and match lists
/// may lie anywhere among them. Throws Error where a path does not exist, and where there are over 500 matches to keep
/// with all events, which takes about a megabyte each.
StatsBombShots readStatsBombShots(const QStringList& paths, const Progress& progress = {},
                                  statsbomb::Scope scope = statsbomb::Scope::ShotsAndOwnGoals);

} // namespace rondo
