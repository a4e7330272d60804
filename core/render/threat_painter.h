#pragma once

#include "render/pitch_painter.h"

namespace rondo {

struct ThreatModel;

/// Each cell of the model on a pitch that is fitted into `area`, attacking right. Where there is room, a cell says its
/// value in per cent.
void paintThreatModel(QPainter& painter, const QRectF& area, const ThreatModel& model, const Palette& palette);

} // namespace rondo
