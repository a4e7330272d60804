#include "learn/metrics.h"

namespace rondo {
namespace {

constexpr std::size_t reliabilityBins = 10;

/// How many of each class reach a threshold.
struct ThresholdCounts {
    double positives = 0;
    double negatives = 0;
};

void sortByChance(std::vector<Forecast>& forecasts) {
    std::ranges::sort(forecasts, {}, &Forecast::chance);
}

/// For each distinct chance, the highest first; empty unless both classes occur.
std::vector<ThresholdCounts> countsByThreshold(std::vector<Forecast> forecasts) {
    sortByChance(forecasts);
    std::vector<ThresholdCounts> steps;
    ThresholdCounts counts;
    for (std::size_t index = forecasts.size(); index-- > 0;) {
        ++(forecasts[index].happened ? counts.positives : counts.negatives);
        if (index == 0 || forecasts[index - 1].chance != forecasts[index].chance)
            steps.push_back(counts);
    }
    return counts.positives > 0 && counts.negatives > 0 ? steps : std::vector<ThresholdCounts>();
}

std::vector<CurvePoint> thinnedCurve(const std::vector<CurvePoint>& points) {
    std::vector<CurvePoint> kept;
    for (const CurvePoint& point : points)
        if (kept.empty() || &point == &points.back() ||
            std::abs(point.x - kept.back().x) + std::abs(point.y - kept.back().y) >= 0.01)
            kept.push_back(point);
    return kept;
}

struct ReliabilityBin {
    double count = 0;
    double expected = 0;
    double happened = 0;
};

/// Equal chances share their outcomes, so that it does not matter which of them a bin gets.
std::vector<double> sharedOutcomes(const std::vector<Forecast>& sorted) {
    std::vector<double> outcomes;
    for (auto first = sorted.begin(), end = first; first != sorted.end(); first = end) {
        end = std::find_if(first + 1, sorted.end(), [&](const Forecast& next) { return next.chance != first->chance; });
        const auto happened = double(std::ranges::count(first, end, true, &Forecast::happened));
        outcomes.insert(outcomes.end(), std::size_t(end - first), happened / double(end - first));
    }
    return outcomes;
}

std::vector<ReliabilityBin> reliabilityBinsOf(std::vector<Forecast>& forecasts) {
    sortByChance(forecasts);
    const std::vector<double> outcomes = sharedOutcomes(forecasts);
    std::vector<ReliabilityBin> bins;
    for (std::size_t part = 0; part < reliabilityBins; ++part) {
        ReliabilityBin bin;
        for (std::size_t index = part * forecasts.size() / reliabilityBins;
             index < (part + 1) * forecasts.size() / reliabilityBins; ++index) {
            ++bin.count;
            bin.expected += forecasts[index].chance;
            bin.happened += outcomes[index];
        }
        if (bin.count > 0)
            bins.push_back(bin);
    }
    return bins;
}

} // namespace

double logLossOf(const Forecast& forecast) {
    return -std::log(std::clamp(forecast.happened ? forecast.chance : 1 - forecast.chance, 1e-6, 1 - 1e-6));
}

ForecastScores scoreForecasts(std::vector<Forecast> forecasts) {
    if (forecasts.empty())
        return {};
    const auto count = double(forecasts.size());
    ForecastScores scores{0, 0, NAN, 0, 0, 0};
    for (const Forecast& forecast : forecasts) {
        scores.logLoss += logLossOf(forecast) / count;
        scores.brier += std::pow(forecast.chance - forecast.happened, 2) / count;
        scores.accuracy += ((forecast.chance >= 0.5) == forecast.happened) / count;
        scores.expected += forecast.chance;
    }
    for (const ReliabilityBin& bin : reliabilityBinsOf(forecasts))
        scores.calibrationError += std::abs(bin.expected - bin.happened) / count;
    double area = 0;
    ThresholdCounts previous;
    for (const ThresholdCounts& counts : countsByThreshold(forecasts)) {
        area += (counts.negatives - previous.negatives) * (counts.positives + previous.positives) / 2;
        previous = counts;
    }
    if (previous.positives > 0)
        scores.auc = area / (previous.positives * previous.negatives);
    return scores;
}

std::vector<CurvePoint> rocCurve(const std::vector<Forecast>& forecasts) {
    const std::vector<ThresholdCounts> steps = countsByThreshold(forecasts);
    std::vector<CurvePoint> points(steps.empty() ? 0 : 1);
    for (const ThresholdCounts& counts : steps)
        points.push_back({counts.negatives / steps.back().negatives, counts.positives / steps.back().positives});
    return thinnedCurve(points);
}

std::vector<CurvePoint> precisionRecallCurve(const std::vector<Forecast>& forecasts) {
    const std::vector<ThresholdCounts> steps = countsByThreshold(forecasts);
    std::vector<CurvePoint> points;
    for (const ThresholdCounts& counts : steps)
        if (counts.positives > 0)
            points.push_back(
                {counts.positives / steps.back().positives, counts.positives / (counts.positives + counts.negatives)});
    return thinnedCurve(points);
}

std::vector<CurvePoint> reliabilityCurve(std::vector<Forecast> forecasts) {
    std::vector<CurvePoint> points;
    for (const ReliabilityBin& bin : reliabilityBinsOf(forecasts))
        points.push_back({bin.expected / bin.count, bin.happened / bin.count});
    return points;
}

MeanInterval meanWithInterval(std::span<const double> values, std::span<const std::size_t> groups) {
    if (values.empty())
        return {};
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    std::map<std::size_t, double> residuals;
    for (std::size_t index = 0; index < values.size(); ++index)
        residuals[groups[index]] += values[index] - mean;
    if (residuals.size() < 2)
        return {mean};
    double squares = 0;
    for (const auto& [group, residual] : residuals)
        squares += residual * residual;
    const auto freedom = double(residuals.size() - 1);
    const double quantile = 1.96 + 2.4 / freedom + 8.3 / std::pow(freedom, 3); // Student's t, within 3%
    const double margin = quantile * std::sqrt(squares * (freedom + 1) / freedom) / double(values.size());
    return {mean, mean - margin, mean + margin};
}

} // namespace rondo
