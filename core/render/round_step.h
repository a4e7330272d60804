#pragma once

#include <cmath>
#include <initializer_list>

namespace rondo {

/// The step between the ticks of an axis: 1, 2 or 5 times a power of ten, at or above `least`, which is above 0.
inline double roundStep(double least) {
    constexpr double rounding = 0.999;
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0})
        if (factor * power >= least * rounding)
            return factor * power;
    return 10 * power;
}

} // namespace rondo
