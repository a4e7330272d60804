#pragma once

#include "io/read/format.h"
#include "io/read/input/table.h"
#include "io/read/mapping/column_mapping.h"

namespace rondo {

/// Reads tables by Reading::mapping. It is in no registry, as content alone cannot tell its files.
const Format& mappedTableFormat();

/// The column with this title, or else with its key; -1 for none, and for an empty title.
int columnTitled(const TableHeader& header, const QString& title);
/// The header that has all of the mapping's columns.
std::optional<TableHeader> mappedHeader(const InputFile& file, const ColumnMapping& mapping);
/// Whether the file is a table with all of the mapping's columns.
bool fitsMapping(const InputFile& file, const ColumnMapping& mapping);

/// Returns every group that can be a key of ColumnMapping::sides, in order of appearance. It reads all of a long table.
QStringList groupsIn(const InputFile& file, const ColumnMapping& mapping, const Progress& progress = {});

} // namespace rondo
