#pragma once

#include <cstdint>

namespace rondo {

/// Reads a plain decimal of up to 18 digits, such as "-12.34", and moves `at` past it; false, with `at` unmoved, where
/// there is none. It is the readers' inner loop, and leaves rarer forms to parseNumber(). The text must end in a
/// character that is no digit.
inline bool scanDecimal(const char*& at, double& value) {
    static constexpr double powersOfTen[] = {1,    1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8, 1e9,
                                             1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18};
    const bool negative = *at == '-';
    const char* const start = at + negative;
    const char* next = start;
    std::uint64_t digits = 0;
    for (; unsigned(*next - '0') < 10; ++next)
        digits = digits * 10 + unsigned(*next - '0');
    const std::ptrdiff_t whole = next - start;
    std::ptrdiff_t decimals = 0;
    if (*next == '.')
        for (++next; unsigned(*next - '0') < 10; ++next, ++decimals)
            digits = digits * 10 + unsigned(*next - '0');
    if (whole == 0 || whole + decimals > 18)
        return false;
    value = double(negative ? -std::int64_t(digits) : std::int64_t(digits)) / powersOfTen[decimals];
    at = next;
    return true;
}

} // namespace rondo
