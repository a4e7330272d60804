#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace rondo {

/// Returns the middle one of `values`, which must not be empty or hold NaN, in linear time. The result is always one
/// of the values: of two in the middle it is the later in `order`, which by default is the larger.
template <class Value, class Order = std::less<>>
Value median(std::vector<Value> values, Order order = {}) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle, order);
    return *middle;
}

} // namespace rondo
