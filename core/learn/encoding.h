#pragma once

#include "learn/samples.h"

#include <QCborMap>

namespace rondo {

/// Picks columns from rows and turns them into a model's inputs: numbers standardised, and categories coded.
/// Everything is measured on the training samples alone.
class Encoding {
public:
    enum class Style {
        Flagged, ///< categories one-hot; a missing value is 0, beside an input that says so
        Sparse,  ///< categories one-hot; a missing value stays NaN. For trees
        Indexed, ///< categories stay indices; a missing value is the median, or the commonest category
    };

    struct Column {
        int source = 0;
        int categories = 0; ///< 0 for a number; else its values are 0 to categories - 1
        int direction = 0;  ///< of a number: 1 never lowers the result, -1 never raises it
    };

    Encoding() = default;
    Encoding(const std::vector<Column>& columns, Style style, const Samples& training);

    std::size_t sourceColumns() const { return sourceColumns_; }
    /// Returns the direction of each of the model's inputs, as in Column.
    std::vector<int> directions() const;
    std::size_t width() const { return directions().size(); }

    std::vector<float> apply(std::span<const float> rows) const;
    Samples apply(const Samples& samples) const;

    QCborMap toCbor() const;
    /// Throws Error where it is damaged.
    static Encoding fromCbor(const QCborMap& stored);

private:
    struct Scaled : Column {
        float typical = 0;
        float mean = 0;
        float scale = 1;
        bool flagged = false;
    };

    float* encode(const Scaled& column, float value, float* output) const;

    std::size_t sourceColumns_ = 0;
    Style style_ = Style::Flagged;
    std::vector<Scaled> columns_;
};

/// Returns the median of numbers, or the commonest category, among the values that are not NaN. It is NaN where there
/// are none.
float typicalValue(std::vector<float> values, bool isCategory);

} // namespace rondo
