#pragma once

#include "match/counted_match.h"
#include "match/layers.h"
#include "render/palette.h"
#include "render/projection.h"

class QPainter;

namespace rondo {

/// A player who is shown somewhere else than where they were tracked, to see what that would have changed.
struct MovedPlayer {
    const PlayerTrack* track = nullptr; ///< of the period that is shown
    Point place;
};

struct OverlayOptions {
    Micros trail = 2 * oneSecond; ///< how far back Layer::Trails reaches
    std::vector<MovedPlayer> moved;
};

/// Paints `layers` on the grass as they stand at `moment`: the one way in which anything that follows from the
/// tracking is drawn over a pitch or a video, on screen, in clips and on paper. Long lines and areas are mapped piece
/// by piece, so a lens may bend them, and whatever `projection` cannot see is left out.
///
/// A layer that the data cannot give at that moment is not painted. Layer::Runs needs a measured match. The painter is
/// left as it was found, and any thread may call this. Over a video, pass Palette::dark().
void paintOverlay(QPainter& painter, const Projection& projection, const CountedMatch& match, Moment moment,
                  const Layers& layers, const Palette& palette, const OverlayOptions& options = {});

} // namespace rondo
