#pragma once

#include "match/clock.h"
#include "match/geometry.h"
#include "match/roster.h"

#include <vector>

namespace rondo {

/// One object's positions in metres as columns, NaN where it is absent. They cover the frames [first, endFrame()),
/// so that a substitute or a short anonymous track costs only its own length.
struct Track {
    std::size_t first = 0;
    std::vector<float> x;
    std::vector<float> y;

    std::size_t endFrame() const { return first + x.size(); }
    /// Unknown outside the covered frames.
    Point at(std::size_t frame) const {
        const std::size_t index = frame - first;
        return index < x.size() ? Point{x[index], y[index]} : Point{};
    }
    /// Grows the columns, at either end, as needed.
    void set(std::size_t frame, Point place);
};

/// Team::None is an official; an empty number is an unidentified player, of whom there may be several.
struct PlayerTrack : Track {
    PlayerKey key;
};

enum class BallStatus : std::uint8_t { Unknown, Alive, Dead };

/// The ball's columns cover every frame: `first` is 0.
struct BallTrack : Track {
    std::vector<float> z;           ///< metres above the grass; empty where the source has no height
    std::vector<BallStatus> status; ///< empty where the source does not say
};

struct PeriodTracks {
    int period = 1;
    double rate = 25;          ///< nominal frames a second; frames may be missing, so measure with `times`
    std::vector<Micros> times; ///< of each frame, strictly rising; never empty
    BallTrack ball;
    std::vector<PlayerTrack> players;

    std::size_t frameCount() const { return times.size(); }
    Micros frameInterval() const { return fromSeconds(1 / rate); }
    /// From the first frame to one interval past the last.
    Stretch span() const { return {period, times.front(), times.back() + frameInterval()}; }
    /// The last frame at or before `time`; the first where there is none.
    std::size_t frameAt(Micros time) const;
    std::size_t nearestFrame(Micros time) const;
    /// Whether the step from `frame` to the next is short enough to interpolate across.
    bool continuesAfter(std::size_t frame) const;
    /// Linear between neighbouring frames; unknown where the object is absent or frames are missing.
    Point placeAt(const Track& track, Micros time) const;
    /// Null for a player with no track in this period, and for an empty number.
    const PlayerTrack* find(const PlayerKey& key) const;
};

/// Immutable once loaded, and shared through `shared_ptr<const Tracking>`.
struct Tracking {
    std::vector<PeriodTracks> periods; ///< in order

    const PeriodTracks* find(int period) const;
};

} // namespace rondo
