#pragma once

#include "render/pitch_painter.h"

namespace rondo {

/// Stands in for the play where there is no tracking: the move that `event` belongs to, as far as it has come at
/// `moment`, with the ball on its way. A move's first actions are left out where it is long. The events of `match` have
/// their contexts, as those of a CountedMatch do.
void paintMove(QPainter& painter, const PitchTransform& transform, const Match& match, const Event& event,
               Moment moment, const Palette& palette);

} // namespace rondo
