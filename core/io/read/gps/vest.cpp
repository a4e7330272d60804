#include "io/read/gps/vest.h"

namespace rondo {

Point Vest::placeAt(Micros time, std::size_t& cursor) const {
    constexpr Micros sameMoment = 1000; // clocks are written to the millisecond at best
    while (cursor + 1 < fixes.size() && fixes[cursor + 1].time <= time + sameMoment)
        ++cursor;
    const Fix& before = fixes[cursor];
    if (std::abs(time - before.time) <= sameMoment)
        return before.place;
    if (time < before.time || cursor + 1 == fixes.size())
        return {};
    const Fix& after = fixes[cursor + 1];
    if (after.time - before.time > std::max(oneSecond / 2, step * 3 / 2))
        return {};
    return before.place +
           (after.place - before.place) * (double(time - before.time) / double(after.time - before.time));
}

} // namespace rondo
