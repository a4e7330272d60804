#pragma once

#include <QString>

#include <algorithm>
#include <array>

namespace rondo {

/// Walking, jogging, running, high-speed running and sprinting.
constexpr std::size_t speedBandCount = 5;

/// How a club divides running.
struct SpeedBands {
    static constexpr double lowestLimit = 1; ///< km/h
    static constexpr double highestLimit = 40;

    std::array<double, speedBandCount - 1> limits{7.2, 14.4, 19.8, 25.2}; ///< km/h, rising: where each band ends

    double runningSpeed() const { return limits[1] / 3.6; } ///< m/s
    double highSpeed() const { return limits[2] / 3.6; }    ///< m/s
    double sprintSpeed() const { return limits[3] / 3.6; }  ///< m/s
    /// Counted from 0; `speed` is in m/s.
    std::size_t bandOf(double speed) const {
        return std::size_t(std::ranges::count_if(limits, [speed](double limit) { return speed >= limit / 3.6; }));
    }
    /// Whether the limits rise, and lie within their bounds.
    bool isValid() const;
    /// "14.4–19.8 km/h", in the user's locale.
    QString range(std::size_t band) const;
    /// "7.2,14.4,19.8,25.2", as fromText() reads it.
    QString toText() const;
    /// Throws Error unless it is four speeds that are valid.
    static SpeedBands fromText(const QString& text);

    /// Like the language, the bands are chosen once for the whole program, so that every page, report and export
    /// agrees. Any thread may call these.
    static SpeedBands inUse();
    static void use(const SpeedBands& bands);

    bool operator==(const SpeedBands&) const = default;
};

} // namespace rondo
