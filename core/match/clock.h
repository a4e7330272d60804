#pragma once

#include <QString>

#include <cmath>
#include <cstdint>
#include <vector>

namespace rondo {

using Micros = std::int64_t;

constexpr Micros oneSecond = 1'000'000;
constexpr int shootOutPeriod = 5;

inline Micros fromSeconds(double seconds) {
    return std::llround(seconds * 1e6);
}

constexpr double toSeconds(Micros time) {
    return double(time) / 1e6;
}

/// An instant of the match.
struct Moment {
    int period = 1;  ///< 1 and 2 are the halves, 3 and 4 extra time, 5 the shoot-out
    Micros time = 0; ///< on the period's clock, as the source gave it; negative before kick-off

    auto operator<=>(const Moment&) const = default;
    Moment operator+(Micros later) const { return {period, time + later}; }
    Moment operator-(Micros earlier) const { return {period, time - earlier}; }
};

/// The half-open span [begin, end) of one period.
struct Stretch {
    int period = 1;
    Micros begin = 0;
    Micros end = 0;

    auto operator<=>(const Stretch&) const = default;
    Moment start() const { return {period, begin}; }
    Micros duration() const { return end - begin; }
    bool contains(Moment moment) const { return moment.period == period && begin <= moment.time && moment.time < end; }
};

/// Sorted stretches that neither touch nor overlap.
class Stretches {
public:
    Stretches() = default;
    explicit Stretches(const std::vector<Stretch>& stretches);

    void add(Stretch stretch);
    void remove(Stretch stretch);
    Stretches without(const Stretches& other) const;
    Stretches within(const Stretches& other) const { return without(without(other)); }

    bool contains(Moment moment) const;
    Micros duration() const;
    bool empty() const { return items_.empty(); }
    std::size_t size() const { return items_.size(); }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }
    bool operator==(const Stretches&) const = default;

private:
    std::vector<Stretch> items_;
};

/// "63:12.4", with the locale's decimal point; `decimals` is 0 to 3.
QString formatDuration(Micros time, int decimals = 0);
/// "1st", "2nd", "ET1", "ET2", "Pens"
QString periodShortName(int period);
QString periodName(int period);

} // namespace rondo
