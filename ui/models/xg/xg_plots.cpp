#include "ui/models/xg/xg_plots.h"

#include "base/tr.h"

namespace rondo {
namespace {

using CurveOf = std::function<std::vector<CurvePoint>(const std::vector<Forecast>&)>;

void addRowCurves(Plot& plot, const XgEvaluation& evaluation, const QStringList& keys, const CurveOf& curveOf) {
    for (const QString& key : keys) {
        const XgEvaluation::Row* row = evaluation.find(key);
        if (!row)
            continue;
        PlotSeries series{.name = row->title, .dashed = key != keys.front()};
        for (const CurvePoint& point : curveOf(row->forecasts))
            series.points.emplace_back(point.x, point.y);
        plot.series.push_back(series);
    }
}

QColor levelColour(double level, const Palette& palette) {
    if (std::isnan(level))
        return withAlpha(palette.mutedText, 0.6);
    const auto mix = [&](double low, double high) { return float(std::lerp(low, high, level)); };
    return QColor::fromRgbF(mix(0.16, 1), mix(0.53, 0.5), mix(0.95, 0.1), 0.8f);
}

/// How far each value lies off its row's line: like values stack outwards, within 0.4 of a row.
std::vector<double> swarmOffsets(const std::vector<double>& values, double binWidth) {
    std::map<long, int> stacked;
    std::vector<double> offsets;
    int tallest = 24;
    for (const double value : values) {
        const int place = stacked[std::lround(value / binWidth)]++;
        offsets.push_back(place % 2 == 0 ? place : -place - 1);
        tallest = std::max(tallest, place + 1);
    }
    for (double& offset : offsets)
        offset *= 0.4 / tallest;
    return offsets;
}

} // namespace

std::vector<Plot> lossPlots(const std::vector<XgLoss>& losses, const Palette& palette) {
    std::map<QString, Plot> plots;
    for (const XgLoss& loss : losses) {
        Plot& plot = plots[loss.model];
        if (loss.step == 1 || plot.series.empty())
            plot = {loss.model,
                    {Tr::tr("Round or epoch"), 0},
                    {Tr::tr("Log loss")},
                    {{.name = Tr::tr("Training"), .colour = palette.mutedText},
                     {.name = Tr::tr("Validation"), .colour = seriesColour(0, palette)}}};
        plot.series[0].points.emplace_back(loss.step, loss.training);
        plot.series[1].points.emplace_back(loss.step, loss.validation);
    }
    std::vector<Plot> ordered;
    for (auto& [model, plot] : plots)
        ordered.push_back(std::move(plot));
    return ordered;
}

Plot rocPlot(const XgEvaluation& evaluation) {
    Plot plot{Tr::tr("ROC curve"),
              {Tr::tr("Share of misses rated above the threshold"), 0, 1},
              {Tr::tr("Share of goals above it"), 0, 1}};
    addRowCurves(plot, evaluation, {"model", "provider"}, rocCurve);
    plot.series.push_back({.kind = PlotSeries::Kind::Guide, .points = {{0, 0}, {1, 1}}});
    return plot;
}

Plot precisionRecallPlot(const XgEvaluation& evaluation) {
    Plot plot{Tr::tr("Precision and recall"), {Tr::tr("Recall"), 0, 1}, {Tr::tr("Precision"), 0, 1}};
    addRowCurves(plot, evaluation, {"model", "provider"}, precisionRecallCurve);
    const double rate = double(evaluation.goals) / double(evaluation.shots);
    plot.series.push_back({.kind = PlotSeries::Kind::Guide, .points = {{0, rate}, {1, rate}}});
    return plot;
}

Plot reliabilityPlot(const XgEvaluation& evaluation, const QString& title, const QStringList& rows) {
    Plot plot{title, {Tr::tr("Mean xG of each tenth of the shots"), 0}, {Tr::tr("Share scored"), 0}};
    addRowCurves(plot, evaluation, rows, reliabilityCurve);
    double top = 0;
    for (const PlotSeries& series : plot.series)
        for (const QPointF& point : series.points)
            top = std::max({top, point.x(), point.y()});
    plot.series.push_back({.kind = PlotSeries::Kind::Guide, .points = {{0, 0}, {top, top}}});
    return plot;
}

Plot importancePlot(const std::vector<FeatureImportance>& importances) {
    Plot plot{Tr::tr("What matters most"),
              {Tr::tr("Mean size of the SHAP value, in log-odds"), 0},
              {},
              {{.kind = PlotSeries::Kind::Bars}}};
    for (const FeatureImportance& importance : importances) {
        plot.series.front().points.emplace_back(importance.meanSize, double(plot.y.categories.size()));
        plot.y.categories << importance.title;
    }
    return plot;
}

Plot beeswarmPlot(const std::vector<FeatureImportance>& importances, const Palette& palette) {
    Plot plot{Tr::tr("Each dot is a shot; orange marks the value in brackets"), {Tr::tr("SHAP value, in log-odds")}};
    PlotSeries swarm{.kind = PlotSeries::Kind::Points, .size = 3.5};
    for (const FeatureImportance& importance : importances) {
        const std::vector<double> offsets = swarmOffsets(importance.logOdds, importances.front().meanSize / 12);
        for (std::size_t shot = 0; shot < offsets.size(); ++shot) {
            swarm.points.emplace_back(importance.logOdds[shot], double(plot.y.categories.size()) + offsets[shot]);
            swarm.pointColours.push_back(levelColour(importance.levels[shot], palette));
        }
        plot.y.categories << Tr::tr("%1 (%2)").arg(importance.title, importance.highMeans);
    }
    plot.series = {swarm};
    return plot;
}

} // namespace rondo
