#include "ui/common/charts/plot.h"

namespace rondo {

QColor seriesColour(std::size_t index, const Palette& palette) {
    constexpr std::array<QRgb, 9> onDark{0x56b4e9, 0xf0a830, 0x2fc79a, 0xe08cc0, 0xf0e442,
                                         0xf07850, 0xb0b8c4, 0x9f8cf0, 0xa8d060};
    constexpr std::array<QRgb, 9> onLight{0x0072b2, 0xd98a00, 0x009e73, 0xc2609a, 0x8a7d00,
                                          0xd5400a, 0x5a6472, 0x6a4fd0, 0x5c8a14};
    return (palette.isDark ? onDark : onLight)[index % onDark.size()];
}

PlotSeries histogramOf(const std::vector<double>& values, double low, double high, int bins) {
    const double width = (high - low) / bins;
    PlotSeries series{.kind = PlotSeries::Kind::Histogram};
    for (int bin = 0; bin < bins; ++bin)
        series.points.emplace_back(low + (bin + 0.5) * width, 0);
    for (const double value : values)
        if (!std::isnan(value))
            ++series.points[std::size_t(std::clamp((value - low) / width, 0.0, bins - 1.0))].ry();
    return series;
}

} // namespace rondo
