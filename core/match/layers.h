#pragma once

#include "match/names.h"

#include <set>

namespace rondo {

/// What can be switched on over the pitch or the video, from the bottom up. render/overlay.h paints them.
enum class Layer : std::uint8_t { PitchControl, Hulls, UnitLines, OffsideLine, PassingLanes, Runs, Trails, Numbers };

using Layers = std::set<Layer>;

template <>
std::span<const Named<Layer>> allNamed();

} // namespace rondo
