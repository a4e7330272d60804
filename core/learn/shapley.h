#pragma once

#include <functional>
#include <span>
#include <vector>

namespace rondo {

/// SHAP values of groups of columns, for any model. From each reference row it walks to the explained row one group
/// at a time, in a random order and in its reverse. That is exact where at most two groups interact, and the values
/// always add up to the row's score less the references' mean score.
struct ShapleyExplainer {
    std::function<std::vector<float>(std::span<const float> rows)> score;
    std::vector<std::size_t> groupOfColumn;
    std::size_t groups = 0;
    std::span<const float> references; ///< whole rows

    /// Returns the references' mean score.
    double base() const;
    /// Returns one value for each group. The orders are seeded, so that like rows get like values. It makes `walks`
    /// walks from each reference.
    std::vector<double> explain(std::span<const float> row, int walks = 1) const;
};

} // namespace rondo
