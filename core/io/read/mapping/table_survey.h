#pragma once

#include "io/read/input/table.h"
#include "io/read/mapping/column_mapping.h"

namespace rondo {

/// The header of any table of numbers, below its title rows.
std::optional<TableHeader> anyTableHeader(const InputFile& file);
/// Visits the whole rows in the file's head until `visit` returns false.
void visitFirstRows(const InputFile& file, const TableHeader& header, const std::function<bool(Cells)>& visit);
/// The table's first rows, as far as the file's head reaches.
QList<QStringList> firstRows(const InputFile& file, const TableHeader& header);

/// A wide table's columns for one object; `z` may be -1.
struct PlaceColumns {
    QString group;
    int x = 0;
    int y = 0;
    int z = -1;
};

/// Columns titled like "home_7_x" and "home_7_y", or "x_home_7" and "y_home_7", or a title with an empty one after it.
std::vector<PlaceColumns> placeColumnsOf(const TableHeader& header);
/// The titles of a wide table's x columns that have no y column, and the reverse.
QStringList loneAxisColumns(const TableHeader& header);

/// From the titles and the first rows. Columns that it cannot tell stay empty.
ColumnMapping guessMapping(const InputFile& file, const TableHeader& header);

} // namespace rondo
