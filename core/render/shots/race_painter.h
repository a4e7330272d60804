#pragma once

#include "analysis/xg/match_xg.h"
#include "render/palette.h"

#include <QPainter>

namespace rondo {

/// Each team's xG as it adds up over the match, with goals marked and named. Text is in the painter's font.
/// Returns where each step was drawn. The step of `selected` is ringed.
std::vector<std::pair<QPointF, EventId>> paintXgRace(QPainter& painter, const QRectF& area, const MatchShots& match,
                                                     const Palette& palette, EventId selected = 0);

/// One bar in three parts: the chances of a home win, a draw and an away win from the shots.
void paintResultChances(QPainter& painter, const QRectF& area, const MatchSetup& match, const ResultChances& chances,
                        const Palette& palette);

} // namespace rondo
