#include "base/progress.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>

namespace rondo {

void Progress::report(double fraction) const {
    checkpoint();
    if (sink_)
        sink_(std::clamp(fraction, 0.0, 1.0));
}

void Progress::checkpoint() const {
    if (stopRequested())
        throw Cancelled();
}

Progress Progress::part(double from, double to) const {
    if (!sink_)
        return *this;
    return {stop_, [sink = sink_, from, to](double fraction) { sink(std::lerp(from, to, fraction)); }};
}

} // namespace rondo
