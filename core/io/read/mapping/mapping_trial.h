#pragma once

#include "io/read/read_match.h"

namespace rondo {

/// What a mapping makes of a table, to show before it is used.
struct MappingTrial {
    /// Of every group in the table. Those that the mapping left open are shared out: the first half home, the rest
    /// away, but vests without a team column all home.
    std::vector<std::pair<QString, ColumnMapping::Side>> sides;
    MatchPtr match;  ///< null where the table cannot be read this way
    QString problem; ///< why not
};

/// The file at `path`, or the first table in that archive. Throws Error where there is none.
InputFile tableIn(const QString& path, const Progress& progress = {});

/// Tables in degrees are read together with those in `otherPaths` that fit, as all players' movement places the pitch.
MappingTrial tryMapping(const InputFile& table, ColumnMapping mapping, const Progress& progress = {},
                        const QStringList& otherPaths = {});

} // namespace rondo
