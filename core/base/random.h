#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <utility>

namespace rondo {

/// Seeded random numbers. The standard distributions differ between standard libraries; these do not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t bits() { return engine_(); }
    /// In [0, 1).
    double uniform() { return double(bits() >> 11) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    /// In [0, count).
    std::size_t index(std::size_t count) { return std::size_t(uniform() * double(count)); }
    bool chance(double probability) { return uniform() < probability; }

    double normal(double mean = 0, double deviation = 1) {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return mean + deviation * radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <class Range>
    void shuffle(Range& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[index(left)]);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace rondo
