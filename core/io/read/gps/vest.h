#pragma once

#include "io/read/mapping/column_mapping.h"
#include "match/clock.h"
#include "match/roster.h"

#include <vector>

namespace rondo {

struct Fix {
    Micros time = 0;
    Point place; ///< longitude and latitude as read, and later metres; unknown where the receiver had no fix
};

/// What one receiver recorded in one period.
struct Vest {
    ColumnMapping::Side side = ColumnMapping::Side::Home;
    QString number; ///< as in PlayerKey
    QString name;
    int period = 0; ///< 0 where the files do not say
    std::vector<Fix> fixes;
    Micros step = 0; ///< the usual time between fixes

    /// Linear between neighbouring fixes, and unknown across a lost fix or a pause. `fixes` must be in order of time.
    /// `cursor` starts at 0 and makes this quick; with one cursor, times must not fall.
    Point placeAt(Micros time, std::size_t& cursor) const;
};

using Vests = std::vector<Vest>;

} // namespace rondo
