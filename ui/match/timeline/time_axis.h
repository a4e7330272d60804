#pragma once

#include "match/match.h"

namespace rondo {

/// Lays the periods end to end, and shows a window of that line across a range of pixels.
class TimeAxis {
public:
    /// Keeps the window where it can; one that showed everything still does.
    void setPeriods(const std::vector<Period>& periods);
    void setPixels(double left, double width);

    const std::vector<Stretch>& periods() const { return periods_; }
    double left() const { return left_; }
    double right() const { return left_ + width_; }
    /// Offsets count along the line, from the start of the first period.
    Micros total() const { return total_; }
    Micros first() const { return first_; }
    Micros shown() const { return shown_; }
    double pixelsPerSecond() const { return width_ / toSeconds(shown_); }

    Micros offsetOf(Moment moment) const;
    double xOf(Moment moment) const { return left_ + double(offsetOf(moment) - first_) * width_ / double(shown_); }
    /// The nearest moment within a period.
    Moment momentAt(double x) const;
    /// The part of `period` that is in the window; its duration is not positive where none is.
    Stretch visiblePart(const Stretch& period) const;

    void scrollTo(Micros first);
    /// Shows `duration`, at least half a second, keeping what is at `x` in place.
    void zoomTo(Micros duration, double x);

    bool operator==(const TimeAxis&) const = default;

private:
    std::vector<Stretch> periods_;
    Micros gap_ = 0; ///< between periods
    Micros total_ = oneSecond;
    Micros first_ = 0;
    Micros shown_ = oneSecond;
    double left_ = 0;
    double width_ = 1;
};

} // namespace rondo
