#pragma once

#include "analysis/xg/shot.h"
#include "render/pitch_painter.h"

namespace rondo {

struct ShotMark {
    QPointF centre;
    double xg = 0;
    bool goal = false;
    QColor colour;
};

/// With the home team attacking right and the away team left.
ShotMark markOf(const Shot& shot, const PitchTransform& transform, const TeamColours& colours);
/// In the painter's units, at `scale` of them a metre. The area grows with the xG.
double shotMarkRadius(double xg, double scale);

/// A miss is a pale disc, and a goal a solid one with a star. Goals lie on top, and small marks on large ones.
/// Many marks are drawn smaller and paler; it returns the scale that they got.
double paintShotMarks(QPainter& painter, std::vector<ShotMark> marks, double scale, const Palette& palette);
/// One line of sample marks, centred in `area`, in the painter's font.
void paintShotKey(QPainter& painter, const QRectF& area, double scale, const Palette& palette);

/// The pitch with every rated shot, each team's name and total, and the key. Text is in the painter's font.
void paintShotMap(QPainter& painter, const QRectF& area, const MatchShots& match, const Palette& palette);
/// Where paintShotMap() puts the pitch, with lines of text that are `lineHeight` high.
PitchTransform shotMapTransform(const QRectF& area, double lineHeight);

} // namespace rondo
