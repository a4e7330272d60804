#pragma once

#include <cmath>
#include <span>
#include <vector>

// Measures of probabilities for two classes.
namespace rondo {

struct Forecast {
    double chance = 0;
    bool happened = false;
};

/// A score is NaN where there is too little to measure.
struct ForecastScores {
    double logLoss = NAN;
    double brier = NAN;
    double auc = NAN;
    double accuracy = NAN;         ///< of saying yes from 0.5 up
    double calibrationError = NAN; ///< mean gap between chance and frequency, over ten bins of equal size
    double expected = 0;           ///< the sum of the chances
};

struct CurvePoint {
    double x = 0;
    double y = 0;
};

/// Chances are bounded a millionth away from 0 and 1.
double logLossOf(const Forecast& forecast);
ForecastScores scoreForecasts(std::vector<Forecast> forecasts);

/// Returns the true against the false positive rate, in at most about 200 points.
std::vector<CurvePoint> rocCurve(const std::vector<Forecast>& forecasts);
/// Returns precision against recall, in at most about 200 points.
std::vector<CurvePoint> precisionRecallCurve(const std::vector<Forecast>& forecasts);
/// Returns frequency against mean chance, in ten bins of equal size.
std::vector<CurvePoint> reliabilityCurve(std::vector<Forecast> forecasts);

struct MeanInterval {
    double mean = NAN;
    double low = NAN;
    double high = NAN;
};

/// Returns the mean of `values` and its 95% interval. Values of one group need not be independent.
MeanInterval meanWithInterval(std::span<const double> values, std::span<const std::size_t> groups);

} // namespace rondo
