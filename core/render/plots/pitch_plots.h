#pragma once

#include "analysis/figures/heat_map.h"
#include "analysis/figures/pass_network.h"
#include "render/plots/canvas.h"

// Plots on a pitch that is fitted into `area`, with the team attacking right.
namespace rondo {

/// The height of such a plot that is `width` wide.
double pitchPlotHeight(const Pitch& pitch, double width);

/// An empty pitch, with an arrow for the direction of attack.
PitchTransform paintPlainPitch(const Canvas& canvas, const QRectF& area);

struct MapStyle {
    std::function<bool(const Event&)> isFaint; ///< if empty, lost passes are
    bool atEnd = false;                        ///< a dot where each ends
};

/// A pass, or a measured moment that goes somewhere, is an arrow, and any other event is a dot. They are in the team's
/// colour, but faint ones are grey and dashed.
void paintEventMap(Canvas& canvas, const QRectF& area, const EventList& events, const MapStyle& style = {});
/// Marks grow with a player's passes, and lines with the passes between two. Rare links are left out.
void paintPassNetwork(Canvas& canvas, const QRectF& area, const PassNetwork& network);
/// Each part of the pitch leads to those of `events` that start in it.
void paintHeatMap(Canvas& canvas, const QRectF& area, const HeatMap& heat, Team team, const EventList& events);
/// Passes as arrows, runs with the ball dotted, and the shot in bold.
void paintSequence(Canvas& canvas, const QRectF& area, const ShotSequence& sequence);

/// "2nd 63:12 · Pass · 6 Baresi · Lost", with what the tracking and the xG model add on further lines.
QString describeEvent(const MatchFacts& facts, const Event& event);

} // namespace rondo
