#pragma once

#include "render/pitch_painter.h"

namespace rondo {

struct SceneOptions {
    Micros trail = 2 * oneSecond;
    std::optional<PlayerKey> highlighted; ///< ringed and named, with a stronger trail
};

/// The size of a player's mark, in the painter's units.
double playerRadius(const PitchTransform& transform);

/// Players, officials and the ball at `moment`, between frames where need be, with their trails.
void paintScene(QPainter& painter, const PitchTransform& transform, const Match& match, Moment moment,
                const Palette& palette, const SceneOptions& options = {});

/// An event's place and path; without tracking, also its player and a shot's freeze frame.
void paintEventOverlay(QPainter& painter, const PitchTransform& transform, const Match& match, const Event& event,
                       const Palette& palette);

} // namespace rondo
