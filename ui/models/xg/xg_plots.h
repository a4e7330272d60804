#pragma once

#include "analysis/xg/xg_study.h"
#include "ui/common/charts/plot.h"

namespace rondo {

/// One plot for each kind of model in `losses`.
std::vector<Plot> lossPlots(const std::vector<XgLoss>& losses, const Palette& palette);

Plot rocPlot(const XgEvaluation& evaluation);
Plot precisionRecallPlot(const XgEvaluation& evaluation);
/// Of those of the evaluation's `rows` that it has, by key.
Plot reliabilityPlot(const XgEvaluation& evaluation, const QString& title, const QStringList& rows);

Plot importancePlot(const std::vector<FeatureImportance>& importances);
Plot beeswarmPlot(const std::vector<FeatureImportance>& importances, const Palette& palette);

} // namespace rondo
