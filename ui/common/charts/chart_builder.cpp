#include "ui/common/charts/chart_builder.h"

#include "base/format.h"
#include "render/round_step.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QFontMetrics>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>

namespace rondo {
namespace {

using Kind = PlotSeries::Kind;

double binWidth(const PlotSeries& series) {
    return series.points.size() > 1 ? series.points[1].x() - series.points[0].x() : 1;
}

void decideRange(PlotAxis& axis, const Plot& plot, bool isX) {
    if (!axis.categories.isEmpty()) {
        axis.min = -0.5;
        axis.max = double(axis.categories.size()) - 0.5;
        return;
    }
    std::vector<double> values;
    for (const PlotSeries& series : plot.series) {
        const double margin = isX && series.kind == Kind::Histogram ? binWidth(series) / 2 : 0;
        for (const QPointF point : series.points)
            values.insert(values.end(),
                          {(isX ? point.x() : point.y()) - margin, (isX ? point.x() : point.y()) + margin});
        if (series.kind == Kind::Bars || (series.kind == Kind::Histogram && !isX))
            values.push_back(0);
    }
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    const double low = axis.min.value_or(values.empty() ? 0 : std::ranges::min(values));
    double high = axis.max.value_or(values.empty() ? 1 : std::ranges::max(values));
    if (high <= low)
        high = low + 1;
    const double step = roundStep((high - low) / 10);
    axis.min = axis.min.value_or(std::floor(low / step + 1e-9) * step);
    axis.max = axis.max == high ? high : std::ceil(high / step - 1e-9) * step;
}

QAbstractAxis* makeChartAxis(const PlotAxis& source, Qt::Orientation orientation, double pixels,
                             const Palette& palette) {
    QAbstractAxis* axis = nullptr;
    if (source.categories.isEmpty()) {
        // Named ticks, because a value axis adds up its steps and then writes "-0.0".
        auto* values = new QCategoryAxis;
        const double pixelsPerTick = orientation == Qt::Horizontal ? 65 : 45;
        const double span = *source.max - *source.min;
        const double step = roundStep(span / std::clamp(pixels / pixelsPerTick, 2.0, 10.0));
        const int decimals = std::max(0, int(std::ceil(-std::log10(step) - 1e-9)));
        values->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        values->setStartValue(*source.min - span);
        for (auto tick = qint64(std::ceil(*source.min / step - 1e-9)); double(tick) <= *source.max / step + 1e-9;
             ++tick) {
            const double value = double(tick) * step;
            const double inset = span * 1e-9; // a tick on the very end may be rounded off the axis
            values->append(formatNumber(value, decimals), std::clamp(value, *source.min + inset, *source.max - inset));
        }
        axis = values;
    } else {
        auto* names = new QBarCategoryAxis;
        QStringList categories;
        for (const QString& category : source.categories) {
            QString name = category.toHtmlEscaped();
            while (name.isEmpty() || categories.contains(name)) // the axis drops empty and repeated names
                name += ' ';
            categories.append(name);
        }
        if (orientation == Qt::Vertical)
            std::ranges::reverse(categories);
        names->append(categories);
        names->setGridLineVisible(false);
        axis = names;
    }
    axis->setTitleText(source.title.toHtmlEscaped());
    axis->setTitleVisible(!source.title.isEmpty());
    axis->setTitleFont(rondoFont(11));
    axis->setTitleBrush(palette.mutedText);
    axis->setLabelsFont(rondoFont(11));
    axis->setLabelsBrush(source.categories.isEmpty() ? palette.mutedText : palette.text);
    axis->setLinePen({palette.border, 1});
    axis->setGridLinePen({withAlpha(palette.border, 0.55), 1});
    return axis;
}

/// Qt Charts counts categories upwards; a plot counts them downwards.
QList<QPointF> chartPoints(const PlotSeries& series, const Plot& plot) {
    QList<QPointF> points;
    for (QPointF point : series.points) {
        if (!plot.y.categories.isEmpty())
            point.setY(double(plot.y.categories.size() - 1) - point.y());
        if (series.kind == Kind::Steps && !points.isEmpty())
            points.append({point.x(), points.back().y()});
        points.append(point);
    }
    return points;
}

QAbstractSeries* makeLineSeries(const PlotSeries& source, const Plot& plot) {
    const bool isGuide = source.kind == Kind::Guide;
    const double usualWidth = isGuide ? 1 : 2;
    auto* line = new QLineSeries;
    line->replace(chartPoints(source, plot));
    line->setPen({*source.colour, source.size > 0 ? source.size : usualWidth,
                  isGuide || source.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin});
    return line;
}

QAbstractSeries* makePointSeries(const PlotSeries& source, const Plot& plot) {
    constexpr std::array shapes{QScatterSeries::MarkerShapeCircle, QScatterSeries::MarkerShapeRectangle,
                                QScatterSeries::MarkerShapeTriangle, QScatterSeries::MarkerShapeRotatedRectangle,
                                QScatterSeries::MarkerShapeStar};
    auto* points = new QScatterSeries;
    points->replace(chartPoints(source, plot));
    points->setMarkerShape(shapes[std::size_t(source.marker)]);
    points->setMarkerSize(source.size > 0 ? source.size : 9);
    points->setBrush(*source.colour);
    points->setPen({Qt::transparent, 0.01});
    QHash<int, QHash<QXYSeries::PointConfiguration, QVariant>> colours;
    for (std::size_t i = 0; i < source.pointColours.size(); ++i)
        colours[int(i)][QXYSeries::PointConfiguration::Color] = source.pointColours[i];
    points->setPointsConfiguration(colours);
    return points;
}

QAbstractSeries* makeHistogramSeries(const PlotSeries& source) {
    auto* area = new QAreaSeries;
    auto* top = new QLineSeries(area);
    const double reach = binWidth(source) * 0.46;
    for (const QPointF bin : source.points)
        top->append({{bin.x() - reach, 0}, bin - QPointF(reach, 0), bin + QPointF(reach, 0), {bin.x() + reach, 0}});
    area->setUpperSeries(top);
    area->setBrush(withAlpha(*source.colour, 0.8));
    area->setPen({Qt::transparent, 0.01});
    return area;
}

QAbstractSeries* makeBarSeries(const Plot& plot) {
    const bool liesDown = !plot.y.categories.isEmpty();
    const qsizetype count = (liesDown ? plot.y : plot.x).categories.size();
    QAbstractBarSeries* bars = liesDown ? static_cast<QAbstractBarSeries*>(new QHorizontalBarSeries) : new QBarSeries;
    bars->setBarWidth(0.7);
    for (const PlotSeries& source : plot.series) {
        if (source.kind != Kind::Bars)
            continue;
        QList<qreal> values(count, 0);
        for (const QPointF point : chartPoints(source, plot))
            if (const int place = qRound(liesDown ? point.y() : point.x()); place >= 0 && place < count)
                values[place] = liesDown ? point.x() : point.y();
        auto* set = new QBarSet(source.name.toHtmlEscaped(), bars); // insert() does not take ownership
        set->append(values);
        set->setBrush(*source.colour);
        set->setPen({Qt::transparent, 0.01});
        bars->insert(liesDown ? 0 : bars->count(), set); // lying bars are stacked from the bottom
    }
    return bars;
}

/// Below the plot, or beside it where one line of `width` pixels would cut the names short.
void styleLegend(QLegend& legend, const Palette& palette, double width) {
    constexpr int markerWidth = 30;
    const QFontMetrics metrics(rondoFont(11));
    int needed = 0;
    for (QLegendMarker* marker : legend.markers()) {
        marker->setVisible(!marker->label().isEmpty());
        if (marker->type() != QLegendMarker::LegendMarkerTypeXY)
            marker->setShape(QLegend::MarkerShapeRectangle);
        needed += marker->label().isEmpty() ? 0 : metrics.horizontalAdvance(marker->label()) + markerWidth;
    }
    legend.setVisible(needed > 0);
    legend.setAlignment(needed > width ? Qt::AlignRight : Qt::AlignBottom);
    legend.setMarkerShape(QLegend::MarkerShapeFromSeries);
    legend.setFont(rondoFont(11));
    legend.setLabelBrush(palette.text);
    legend.layout()->setContentsMargins(0, 0, 0, 0);
}

} // namespace

Plot completedPlot(Plot plot, const Palette& palette) {
    decideRange(plot.x, plot, true);
    decideRange(plot.y, plot, false);
    std::size_t coloursUsed = 0;
    for (PlotSeries& series : plot.series)
        if (!series.colour)
            series.colour =
                series.kind == Kind::Guide ? withAlpha(palette.mutedText, 0.55) : seriesColour(coloursUsed++, palette);
    return plot;
}

void buildChart(QChart& chart, const Plot& plot, const Palette& palette, QSizeF size) {
    chart.setBackgroundVisible(false);
    chart.setMargins({2, 2, 20, 2}); // half of the last tick's label lies beyond the axis
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.setTitle(plot.title.toHtmlEscaped());
    chart.setTitleFont(rondoFont(13, QFont::DemiBold));
    chart.setTitleBrush(palette.text);
    QAbstractAxis* x = makeChartAxis(plot.x, Qt::Horizontal, size.width() - 50, palette);
    QAbstractAxis* y = makeChartAxis(plot.y, Qt::Vertical, size.height() - 70, palette);
    chart.addAxis(x, Qt::AlignBottom);
    chart.addAxis(y, Qt::AlignLeft);
    const auto add = [&](QAbstractSeries* series, const QString& name) {
        series->setName(name.toHtmlEscaped());
        chart.addSeries(series);
        series->attachAxis(x);
        series->attachAxis(y);
    };

    // Axes with no series are not laid out, as in a plot that is empty or all cells.
    add(new QLineSeries, {});
    const bool hasBars = std::ranges::count(plot.series, Kind::Bars, &PlotSeries::kind) > 0;
    if (hasBars)
        add(makeBarSeries(plot), {});
    for (const PlotSeries& series : plot.series) {
        switch (series.kind) {
        case Kind::Line:
        case Kind::Steps: add(makeLineSeries(series, plot), series.name); break;
        case Kind::Guide: add(makeLineSeries(series, plot), {}); break;
        case Kind::Points: add(makePointSeries(series, plot), series.name); break;
        case Kind::Histogram: add(makeHistogramSeries(series), series.name); break;
        case Kind::Bars:
        case Kind::Cells: break;
        }
    }
    const auto fixRange = [](QAbstractAxis* axis, const PlotAxis& source) {
        if (auto* names = qobject_cast<QBarCategoryAxis*>(axis))
            names->setRange(names->categories().constFirst(), names->categories().constLast());
        else
            axis->setRange(*source.min, *source.max);
    };
    fixRange(x, plot.x);
    fixRange(y, plot.y);
    styleLegend(*chart.legend(), palette, size.width() - 22);
    chart.legend()->setReverseMarkers(hasBars && !plot.y.categories.isEmpty());
}

} // namespace rondo
