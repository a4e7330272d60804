#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace rondo {

/// What is left of two lists without all that they share at their start and at their end. It points into them.
template <class Item>
struct ChangedRun {
    std::ptrdiff_t first = 0; ///< where it begins, in both lists
    std::span<const Item> before;
    std::span<const Item> after;
};

template <class Item>
ChangedRun<Item> changedRun(const std::vector<Item>& before, const std::vector<Item>& after) {
    const auto first = std::ranges::mismatch(before, after);
    const auto last = std::mismatch(before.rbegin(), std::reverse_iterator(first.in1), after.rbegin(),
                                    std::reverse_iterator(first.in2));
    return {first.in1 - before.begin(), {first.in1, last.first.base()}, {first.in2, last.second.base()}};
}

} // namespace rondo
