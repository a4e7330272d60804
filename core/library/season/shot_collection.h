#pragma once

#include "analysis/xg/shot.h"
#include "library/season/season.h"

namespace rondo {

struct ShotQuery {
    QStringList competitions; ///< by name, in any letter case; empty for all
    QString gender;           ///< "male" or "female"; empty for both
    SeasonReading reading{.detects = false};
    bool needsLeadUp = false; ///< without it, StatsBomb's files are read sooner and their shots have none
};

/// The shots of many matches.
struct ShotCollection {
    std::vector<MatchShots> matches;
    QStringList failures; ///< each names a broken file and the cause
    QStringList notes;

    std::size_t shotCount() const;
    /// Leaves out those of other competitions and genders. Throws Error where none is left.
    void keepOnly(const QStringList& competitions, const QString& gender);
};

/// Reads one match or thousands: StatsBomb's files, folders and archives, projects, and whatever else openMatch()
/// reads. A match that is given twice counts once. Goes on past a broken match; throws Error where none is left.
ShotCollection readShots(const QStringList& paths, const ShotQuery& query = {}, const Progress& progress = {});

/// The shots of each match of readSeason(), not yet rated. Throws only Cancelled.
ShotCollection seasonShots(const SeasonSource& source, const Progress& progress = {});

} // namespace rondo
