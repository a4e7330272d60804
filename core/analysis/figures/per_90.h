#pragma once

#include "analysis/figures/tally.h"

namespace rondo {

/// Tally::per90() as it is shown. A count becomes a rate, and so gets two decimals.
inline QString per90Text(const Tally& tally, Figure figure) {
    return figure.format(tally.per90(figure), figure.growsWithTime() && figure->unit == Unit::Count ? 2 : 0);
}

} // namespace rondo
