#include "learn/encoding.h"

#include "base/statistics.h"
#include "learn/stored_numbers.h"

#include <QCborArray>

namespace rondo {

float typicalValue(std::vector<float> values, bool isCategory) {
    std::erase_if(values, [](float value) { return std::isnan(value); });
    if (values.empty())
        return NAN;
    if (isCategory) {
        std::map<float, int> counts;
        for (const float value : values)
            ++counts[value];
        return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    }
    return median(std::move(values));
}

Encoding::Encoding(const std::vector<Column>& columns, Style style, const Samples& training)
    : sourceColumns_(training.columns), style_(style) {
    std::vector<std::vector<std::size_t>> flaggedRows;
    for (const Column& column : columns) {
        std::vector<float> known;
        std::vector<std::size_t> missingRows;
        for (std::size_t row = 0; row < training.size(); ++row) {
            if (const float value = training.row(row)[std::size_t(column.source)]; std::isnan(value))
                missingRows.push_back(row);
            else
                known.push_back(value);
        }
        Scaled scaled{column};
        scaled.scale = 0; // so that what never varied in training has no say later
        if (!known.empty()) {
            const auto count = double(known.size());
            const double mean = std::accumulate(known.begin(), known.end(), 0.0) / count;
            const double variance =
                std::inner_product(known.begin(), known.end(), known.begin(), 0.0) / count - mean * mean;
            scaled.typical = typicalValue(known, column.categories > 0);
            scaled.mean = float(mean);
            scaled.scale = variance > 1e-6 ? float(1 / std::sqrt(variance)) : 0;
        }
        // Columns that are always missing together share one flag.
        scaled.flagged = style == Style::Flagged && !missingRows.empty() && !known.empty() &&
                         std::ranges::find(flaggedRows, missingRows) == flaggedRows.end();
        if (scaled.flagged)
            flaggedRows.push_back(missingRows);
        columns_.push_back(scaled);
    }
}

std::vector<int> Encoding::directions() const {
    std::vector<int> result;
    for (const Scaled& column : columns_) {
        const bool oneHot = column.categories > 0 && style_ != Style::Indexed;
        result.insert(result.end(), std::size_t(oneHot ? column.categories : 1), column.direction);
        if (column.flagged)
            result.push_back(0);
    }
    return result;
}

float* Encoding::encode(const Scaled& column, float value, float* output) const {
    const bool missing = std::isnan(value);
    if (missing && style_ == Style::Indexed)
        value = column.typical;
    if (column.categories == 0) {
        *output++ = missing && style_ == Style::Flagged ? 0 : (value - column.mean) * column.scale;
    } else if (style_ == Style::Indexed) {
        *output++ = value;
    } else {
        for (int category = 0; category < column.categories; ++category)
            *output++ = missing && style_ == Style::Sparse ? NAN : float(value == float(category));
    }
    if (column.flagged)
        *output++ = float(missing);
    return output;
}

std::vector<float> Encoding::apply(std::span<const float> rows) const {
    std::vector<float> result(rows.size() / sourceColumns_ * width());
    float* output = result.data();
    for (std::size_t first = 0; first < rows.size(); first += sourceColumns_)
        for (const Scaled& column : columns_)
            output = encode(column, rows[first + std::size_t(column.source)], output);
    return result;
}

Samples Encoding::apply(const Samples& samples) const {
    return {width(), apply(samples.values), samples.labels, samples.weights};
}

QCborMap Encoding::toCbor() const {
    QCborArray columns;
    for (const Scaled& column : columns_)
        columns.append(QCborArray{column.source, column.categories, column.direction, column.typical, column.mean,
                                  column.scale, column.flagged});
    return {{"sources", qint64(sourceColumns_)}, {"style", int(style_)}, {"columns", columns}};
}

Encoding Encoding::fromCbor(const QCborMap& stored) {
    const auto within = [](const QCborValue& value, qint64 low, qint64 high) {
        requireSoundModel(value.isInteger() && value.toInteger() >= low && value.toInteger() <= high);
        return int(value.toInteger());
    };
    const auto finite = [](const QCborValue& value) {
        const auto number = float(value.toDouble(NAN));
        requireSoundModel(std::isfinite(number));
        return number;
    };
    Encoding encoding;
    const int sources = within(stored["sources"], 1, 1000);
    encoding.sourceColumns_ = std::size_t(sources);
    encoding.style_ = Style(within(stored["style"], 0, int(Style::Indexed)));
    const QCborArray columns = stored["columns"].toArray();
    requireSoundModel(!columns.isEmpty() && columns.size() <= sources);
    for (const QCborValue column : columns)
        encoding.columns_.push_back(
            {{within(column[0], 0, sources - 1), within(column[1], 0, 1000), within(column[2], -1, 1)},
             finite(column[3]),
             finite(column[4]),
             finite(column[5]),
             column[6].toBool()});
    return encoding;
}

} // namespace rondo
