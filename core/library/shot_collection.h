#pragma once

#include "analysis/xg/shot.h"
#include "library/open_match.h"

namespace rondo {

using MatchOpener = std::function<CountedPtr(const QStringList& paths, const Progress&)>;

struct ShotQuery {
    QStringList competitions; ///< by name, in any letter case; empty for all
    QString gender;           ///< "male" or "female"; empty for both
    /// Reads a match that is not StatsBomb's alone; it is called from any thread.
    MatchOpener open = [](const QStringList& paths, const Progress& progress) {
        return countMatch(openMatch(paths, {}, progress));
    };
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

/// The same for files that are already sorted into matches, as in the library. It throws only Cancelled.
ShotCollection readShotsOfEach(const std::vector<QStringList>& matches, const MatchOpener& open,
                               const Progress& progress = {});

} // namespace rondo
