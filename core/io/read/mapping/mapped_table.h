#pragma once

#include "io/read/format.h"
#include "io/read/mapping/column_mapping.h"

namespace rondo {

/// Reads tables by Reading::mapping. It is in no registry, as content alone cannot tell its files.
const Format& mappedTableFormat();

/// Whether the file is a table with all of the mapping's columns.
bool fitsMapping(const InputFile& file, const ColumnMapping& mapping);

/// Returns every group that can be a key of ColumnMapping::sides, in order of appearance. It reads all of a long table.
QStringList groupsIn(const InputFile& file, const ColumnMapping& mapping, const Progress& progress = {});

} // namespace rondo
