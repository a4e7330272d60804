#pragma once

#include "io/read/input/table.h"
#include "io/read/mapping/column_mapping.h"

namespace rondo {

/// Reads the time column of one vest file. A time with a date becomes microseconds since 1970, taken as UTC where it
/// names no zone. A time of day counts from the midnight before the file's first row. Any other is kept.
class VestClock {
public:
    enum class Kind : std::uint8_t { Elapsed, TimeOfDay, Dated };

    VestClock(const InputFile& file, const TableHeader& header, const ColumnMapping& mapping);

    /// Nothing where the cell is empty. Rows must come in the file's order. Throws BadRecord.
    std::optional<Micros> timeOf(const Row& row);
    /// Of the last row that had a time.
    Kind kind() const { return kind_; }

private:
    Micros timeOfDay(std::string_view text);
    Micros dated(std::string_view text);

    int column_;
    double unitsPerSecond_;
    std::optional<Micros> zero_; ///< when the column's 0 was, where the file says so
    Kind kind_ = Kind::Elapsed;
    std::optional<Micros> firstTimeOfDay_;
    std::string date_; ///< the last that was not in ISO's layout
    Micros midnight_ = 0;
    std::string minute_; ///< the last ISO time without its seconds, which stands for `minuteTime_`
    Micros minuteTime_ = 0;
};

/// `time` moved by whole days to within 12 hours of `near`.
Micros onDayOf(Micros near, Micros time);

} // namespace rondo
