#include "render/threat_painter.h"

#include "analysis/threat/threat_model.h"
#include "base/format.h"

namespace rondo {

void paintThreatModel(QPainter& painter, const QRectF& area, const ThreatModel& model, const Palette& palette) {
    constexpr double fullColour = 0.35; // one scale for all models, so that they compare
    constexpr double leastLetterSize = 8;
    const Pitch pitch;
    const PitchTransform view(pitch, area);
    const Point size{pitch.length / ThreatModel::columns, pitch.width / ThreatModel::rows};
    const auto boxOf = [&](std::size_t cell) {
        const std::size_t row = cell / ThreatModel::columns;
        const Point corner{double(cell % ThreatModel::columns) * size.x - pitch.length / 2,
                           double(row) * size.y - pitch.width / 2};
        return view.map(corner, corner + size);
    };
    painter.save();
    for (std::size_t cell = 0; cell < ThreatModel::cellCount; ++cell)
        painter.fillRect(boxOf(cell),
                         withAlpha(palette.accent, 0.8 * std::sqrt(std::min(1.0, model.values[cell] / fullColour))));
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarkings(painter, view, withAlpha(palette.mutedText, 0.5));
    const double letterSize = std::min(13.0, 2.4 * view.scale());
    painter.setFont(rondoFont(letterSize));
    painter.setPen(palette.text);
    for (std::size_t cell = 0; cell < ThreatModel::cellCount && letterSize >= leastLetterSize; ++cell)
        painter.drawText(boxOf(cell), Qt::AlignCenter,
                         formatNumber(100.0 * model.values[cell], model.values[cell] < 0.0995f ? 1 : 0));
    painter.restore();
}

} // namespace rondo
