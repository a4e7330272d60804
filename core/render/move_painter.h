#pragma once

#include "match/counted_match.h"
#include "render/pitch_painter.h"

namespace rondo {

/// Stands in for the play where there is no tracking: the move that `event` belongs to, as far as it has come at
/// `moment`, with the ball on its way. A move's first actions are left out where it is long.
void paintMove(QPainter& painter, const PitchTransform& transform, const CountedMatch& match, const Event& event,
               Moment moment, const Palette& palette);

} // namespace rondo
