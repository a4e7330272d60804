#pragma once

#include "render/overlay.h"
#include "render/pitch_painter.h"

namespace rondo {

struct SceneOptions {
    Micros trail = 2 * oneSecond;
    std::optional<PlayerKey> highlighted; ///< ringed and named, with a stronger trail
    std::vector<MovedPlayer> moved;
};

/// The size of a player's mark, in the painter's units.
double playerRadius(const PitchTransform& transform);

struct PlayerMark {
    const PlayerTrack* track = nullptr;
    QPointF centre;
};

/// Where the marks of the players in view go, without the officials. Those that would hide each other's number, as at
/// a corner, stand just far enough apart to be read.
std::vector<PlayerMark> playerMarks(const PitchTransform& transform, const PeriodTracks& tracks, Micros time,
                                    const std::vector<MovedPlayer>& moved = {});

/// The players' and the ball's last movement, in lines `width` wide.
void paintTrails(QPainter& painter, const Projection& projection, const Match& match, Moment moment,
                 const Palette& palette, const SceneOptions& options, double width);

/// Players, officials and the ball at `moment`, between frames where need be, with their trails.
void paintScene(QPainter& painter, const PitchTransform& transform, const Match& match, Moment moment,
                const Palette& palette, const SceneOptions& options = {});

/// What goes under paintScene(): those of `layers` that a drawn pitch does not show anyway, as it does trails and
/// numbers.
void paintPitchLayers(QPainter& painter, const PitchTransform& transform, const CountedMatch& match, Moment moment,
                      Layers layers, const Palette& palette, const std::vector<MovedPlayer>& moved = {});

/// An event's place and path; without tracking, also its player and a shot's freeze frame.
void paintEventOverlay(QPainter& painter, const PitchTransform& transform, const Match& match, const Event& event,
                       const Palette& palette);

} // namespace rondo
