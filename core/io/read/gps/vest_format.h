#pragma once

#include "io/read/format.h"

namespace rondo {

/// Tables of latitude and longitude whose columns have the usual titles.
Format vestFormat();

/// Reads long tables in degrees by `mapping`, or where that is null by their titles. It puts all vests on one clock at
/// the quickest one's rate, 25 Hz at most, and lays the pitch by the corners or else by the movement. Throws Error.
void readVests(const InputFiles& files, const ColumnMapping* mapping, Reading& reading);

} // namespace rondo
