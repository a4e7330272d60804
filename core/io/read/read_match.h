#pragma once

#include "base/progress.h"
#include "io/read/input/input_file.h"
#include "io/read/mapping/column_mapping.h"
#include "match/match.h"

namespace rondo {

struct ReadOptions {
    std::optional<Pitch> pitch; ///< for formats that do not state it
    std::optional<ColumnMapping> mapping;
    std::optional<PitchCorners> corners; ///< for positions in degrees; they outrank the mapping's
};

/// Thrown for a table that a ColumnMapping could read.
class UnknownTable : public Error {
public:
    UnknownTable(const InputFile& table, const QString& cause) : Error(table.error(cause)), file(table) {}

    InputFile file;
};

/// Reads the files of one match, in any order, or folders or archives that hold them. Formats are recognised by
/// content. The result is complete: events in order, periods, attacking directions, roster and goalkeepers.
/// An events CSV beside tracking marks the periods that it has events in as labelled, for the types that it holds.
/// Throws Error naming file, place and cause.
Match readMatch(const QStringList& paths, const ReadOptions& options = {}, const Progress& progress = {});
Match readMatchFiles(const InputFiles& files, const ReadOptions& options = {}, const Progress& progress = {});

} // namespace rondo
