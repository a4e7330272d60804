#include "ui/models/detector/score_plots.h"

#include "base/statistics.h"
#include "base/tr.h"
#include "match/names.h"

namespace rondo {
namespace {

using PlotKind = PlotSeries::Kind;

/// Empty axes of recall and precision, with the lines of equal F1.
Plot equalF1Plot(const QString& title) {
    constexpr int steps = 40;
    constexpr double top = 1.03; // room for a marker at 1
    Plot plot{title, {Tr::tr("Recall"), 0, top}, {Tr::tr("Precision"), 0, top}};
    for (const double f1 : {0.2, 0.4, 0.6, 0.8, 0.9}) {
        PlotSeries line{PlotKind::Guide};
        const double leastRecall = f1 / (2 - f1);
        for (int step = steps; step >= 0; --step) {
            const double recall = leastRecall * std::pow(1 / leastRecall, double(step) / steps);
            line.points.emplace_back(recall, f1 * recall / (2 * recall - f1));
        }
        line.pointLabels << Tr::tr("F1 %1").arg(scoreText(f1, 1));
        plot.series.push_back(line);
    }
    return plot;
}

classic::FrameScore ratesOf(const Counts& counts) {
    return {counts.precision(), counts.recall(), counts.f1()};
}

void addScorePoint(PlotSeries& series, const QString& name, const classic::FrameScore& score) {
    series.points.emplace_back(score.recall, score.precision);
    series.pointTips << Tr::tr("%1\nPrecision %2, recall %3, F1 %4")
                            .arg(name, scoreText(score.precision), scoreText(score.recall), scoreText(score.f1));
}

} // namespace

Plot precisionRecallPlot(const ModelResults& results, const Palette& palette) {
    Plot plot = equalF1Plot(Tr::tr("Precision and recall by confidence"));
    PlotSeries working{.kind = PlotKind::Points, .colour = palette.text, .size = 10};
    for (const auto& [kind, curve] : results.curves) {
        const auto place = std::distance(results.counts().begin(), results.counts().find(kind));
        PlotSeries line{.name = kind.title(), .colour = seriesColour(std::size_t(place), palette)};
        for (const ThresholdPoint& point : curve)
            addScorePoint(line, Tr::tr("%1, confidence from %2").arg(kind.title(), scoreText(point.threshold)),
                          ratesOf(point.counts));
        addScorePoint(working, kind.title(), ratesOf(results.counts().at(kind)));
        working.pointColours.push_back(*line.colour);
        plot.series.push_back(line);
    }
    plot.series.push_back(working);
    return plot;
}

Plot classifierPlot(const std::vector<classic::FrameScores>& scores, const Palette& palette) {
    using Marker = PlotSeries::Marker;
    constexpr std::array markers{Marker::Square, Marker::Triangle, Marker::Diamond};
    Plot plot = equalF1Plot(Tr::tr("The classifiers and their vote"));
    std::vector<PlotSeries> voters;
    for (std::size_t i = 0; i < markers.size(); ++i)
        voters.push_back(
            {PlotKind::Points, classifierTitle(classic::allClassifiers[i]), {}, palette.mutedText, 10, markers[i]});
    voters.push_back({PlotKind::Points, Tr::tr("Vote"), {}, palette.mutedText, 13});
    for (const classic::FrameScores& row : scores) {
        const auto place = std::size_t(std::ranges::find(classic::votedTypes, row.type) - classic::votedTypes.begin());
        for (std::size_t i = 0; i < voters.size(); ++i) {
            addScorePoint(voters[i], Tr::tr("%1: %2").arg(titleOf(row.type), voters[i].name),
                          i < row.classifiers.size() ? row.classifiers[i] : row.vote);
            voters[i].pointColours.push_back(seriesColour(place, palette));
        }
        voters.back().pointLabels << titleOf(row.type);
    }
    plot.series.insert(plot.series.end(), voters.begin(), voters.end());
    return plot;
}

std::vector<classic::FrameScores> classifierEventScores(const ModelResults& results) {
    std::vector<classic::FrameScores> scores;
    for (const EventType type : classic::votedTypes) {
        if (!results.counts().contains(type))
            continue;
        classic::FrameScores row{.type = type, .vote = ratesOf(results.counts().at(type))};
        for (const auto& [classifier, counts] : results.soloCounts)
            row.classifiers[std::size_t(classifier)] = ratesOf(counts.at(type));
        scores.push_back(row);
    }
    return scores;
}

Plot confusionPlot(const Confusion& confusion, const Palette& palette) {
    std::set<std::optional<EventType>> named;
    std::map<std::optional<EventType>, int> rowTotals;
    for (const auto& [pair, count] : confusion) {
        named.insert({pair.first, pair.second});
        rowTotals[pair.first] += count;
    }
    named.erase(std::nullopt);
    std::vector<std::optional<EventType>> types(named.begin(), named.end());
    types.emplace_back();

    Plot plot{Tr::tr("What each gold event was taken for"), {Tr::tr("Detected")}, {Tr::tr("Gold")}};
    PlotSeries cells{PlotKind::Cells};
    for (const std::optional<EventType>& type : types)
        plot.x.categories << (type ? titleOf(*type) : Tr::tr("Nothing"));
    plot.y.categories = plot.x.categories;
    for (qsizetype row = 0; row < std::ssize(types); ++row) {
        for (qsizetype column = 0; column < std::ssize(types); ++column) {
            const auto cell = confusion.find({types[std::size_t(row)], types[std::size_t(column)]});
            const int count = cell == confusion.end() ? 0 : cell->second;
            const double share = count > 0 ? double(count) / rowTotals[types[std::size_t(row)]] : 0;
            cells.points.emplace_back(column, row);
            cells.pointColours.push_back(
                count == 0 ? withAlpha(palette.border, 0.2)
                           : withAlpha(row == column ? palette.accent : palette.warning, 0.12 + 0.45 * share));
            cells.pointLabels << (count > 0 ? QLocale().toString(count) : QString());
        }
    }
    plot.series.push_back(cells);
    return plot;
}

Plot timingPlot(const ModelResults& results, std::optional<ScoredKind> kind) {
    std::vector<double> errors;
    for (const auto& [each, ofKind] : results.timingErrors)
        if (kind ? each == *kind : !each.isSetPiece)
            errors.insert(errors.end(), ofKind.begin(), ofKind.end());
    Plot plot{Tr::tr("Timing error"),
              {Tr::tr("Seconds that the detection is late"), -1.05, 1.05},
              {Tr::tr("Hits")},
              {histogramOf(errors, -1.05, 1.05, 21)}};
    if (!errors.empty()) {
        const double middle = median(errors, [](double a, double b) { return std::abs(a) < std::abs(b); });
        plot.title = Tr::tr("Timing error: half of the hits are within %1 s").arg(scoreText(std::abs(middle)));
    }
    return plot;
}

Plot comparisonPlot(const std::vector<ListedModel>& models) {
    Plot plot{Tr::tr("The models on the same test play"), {Tr::tr("F1"), 0, 1}};
    for (const ListedModel& model : models) {
        if (!model.results)
            continue;
        PlotSeries bars{PlotKind::Bars, model.name};
        plot.y.categories.clear();
        for (const auto& [kind, counts] : model.results->counts()) {
            bars.points.emplace_back(counts.f1(), plot.y.categories.size());
            plot.y.categories << kind.title();
        }
        plot.series.push_back(bars);
    }
    return plot;
}

} // namespace rondo
