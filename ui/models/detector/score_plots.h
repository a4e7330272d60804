#pragma once

#include "ui/common/charts/plot.h"
#include "ui/models/detector/detector_models.h"

namespace rondo {

/// A curve for each type over lines of equal F1, with a dot at the model's threshold.
Plot precisionRecallPlot(const ModelResults& results, const Palette& palette);

/// Each classifier and the vote as points over lines of equal F1.
Plot classifierPlot(const std::vector<classic::FrameScores>& scores, const Palette& palette);
/// The classifiers' and the vote's scores by events, in the form of the paper's scores by frames.
std::vector<classic::FrameScores> classifierEventScores(const ModelResults& results);

Plot confusionPlot(const Confusion& confusion, const Palette& palette);

/// For one kind, or for all.
Plot timingPlot(const ModelResults& results, std::optional<ScoredKind> kind);

/// F1 by type, a bar for each tested model.
Plot comparisonPlot(const std::vector<ListedModel>& models);

} // namespace rondo
