#pragma once

#include "analysis/figures/heat_map.h"
#include "analysis/figures/pass_network.h"
#include "render/plots/canvas.h"

// Plots on a pitch that is fitted into `area`, with the team attacking right.
namespace rondo {

/// The height of such a plot that is `width` wide.
double pitchPlotHeight(const Pitch& pitch, double width);

/// A pass is an arrow: in the team's colour where complete, and else grey and dashed. Other events are dots.
void paintEventMap(Canvas& canvas, const QRectF& area, const EventList& events);
/// Marks grow with a player's passes, and lines with the passes between two. Rare links are left out.
void paintPassNetwork(Canvas& canvas, const QRectF& area, const PassNetwork& network);
/// Each part of the pitch leads to those of `events` that start in it.
void paintHeatMap(Canvas& canvas, const QRectF& area, const HeatMap& heat, Team team, const EventList& events);
/// Passes as arrows, runs with the ball dotted, and the shot in bold.
void paintSequence(Canvas& canvas, const QRectF& area, const ShotSequence& sequence);

/// "2nd 63:12 · Pass · 6 Baresi · Lost", with what the tracking and the xG model add on further lines.
QString describeEvent(const MatchFacts& facts, const Event& event);

} // namespace rondo
