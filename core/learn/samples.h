#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace rondo {

/// Rows of numbers to learn from. NaN is a missing value.
struct Samples {
    std::size_t columns = 0;
    std::vector<float> values;  ///< row after row
    std::vector<float> labels;  ///< one a row: the class, counted from 0; for two classes also a chance between them
    std::vector<float> weights; ///< one a row

    std::size_t size() const { return labels.size(); }
    bool empty() const { return labels.empty(); }
    std::span<const float> row(std::size_t index) const { return {values.data() + index * columns, columns}; }

    /// Every row must be as long as the first.
    void add(std::span<const float> features, float label, float weight = 1) {
        columns = features.size();
        values.insert(values.end(), features.begin(), features.end());
        labels.push_back(label);
        weights.push_back(weight);
    }

    /// Removes all rows, and keeps their memory for the next.
    void clear() {
        values.clear();
        labels.clear();
        weights.clear();
    }

    void append(const Samples& other) {
        for (std::size_t index = 0; index < other.size(); ++index)
            add(other.row(index), other.labels[index], other.weights[index]);
    }
};

} // namespace rondo
