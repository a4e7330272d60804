#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

/// How real matches are played, measured on the events of Metrica Sports' sample games 2 and 3 and of the DFL's match
/// J03WPY (Bassek et al. 2025, CC BY 4.0).
namespace rondo::simulation {

/// The 1st percentile, the nine deciles and the 99th percentile.
struct Deciles {
    std::array<double, 11> values;

    /// The value below which `share` (0 to 1) of the cases lie.
    double at(double share) const {
        const std::size_t low = std::min(std::size_t(share * 10), std::size_t(9));
        return values[low] + (values[low + 1] - values[low]) * (share * 10 - double(low));
    }
};

// Seconds from gaining the ball to playing it; 0 is first time.
constexpr Deciles holdAfterReception{{0, 0, 0, 0.36, 0.84, 1.08, 1.32, 1.68, 2.24, 3.12, 5.72}};
constexpr Deciles holdAfterRecovery{{0, 0, 0, 0, 0, 0, 0, 0.2, 1.32, 2.12, 5}};

// Metres a second.
constexpr Deciles carrySpeed{{0.2, 0.64, 1.02, 1.38, 1.75, 2.1, 2.5, 2.94, 3.48, 4.22, 5.87}};
constexpr Deciles shotSpeed{{9, 12.6, 14.8, 16.9, 19.7, 20.8, 21.9, 23.4, 24.6, 28.1, 32}};

/// A completed pass's mean speed as a multiple of medianPassSpeed().
constexpr Deciles passPace{{0.55, 0.65, 0.76, 0.84, 0.92, 1, 1.08, 1.16, 1.27, 1.42, 1.7}};
/// 4.7 m/s under 5 m, 8.7 at 8 m, 11.3 at 12 m, 13.3 at 25 m, 15.6 over 45 m.
constexpr double medianPassSpeed(double metres) {
    return 17.5 * metres / (metres + 7.5);
}

// Completed passes are log-normal in length: deciles from 6.9 to 27.4 m.
constexpr double medianPassLength = 14.1;
constexpr double passLengthSpread = 0.54;

/// The share of passes played high, which is least at middling lengths and nearly all when long.
constexpr double highPassShare(double metres) {
    return std::clamp((metres - 20) / 20, 0.1, 0.94);
}

} // namespace rondo::simulation
