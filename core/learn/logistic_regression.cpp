#include "learn/logistic_regression.h"

#include "base/plain_dlib.h"
#include "learn/descent.h"
#include "learn/stored_numbers.h"

#include <dlib/optimization/optimization.h>

namespace rondo {

std::vector<float> LogisticRegression::logOdds(std::span<const float> rows) const {
    std::vector<float> result;
    for (auto row = rows.begin(); row != rows.end(); row += std::ptrdiff_t(columns()))
        result.push_back(std::transform_reduce(weights.begin(), weights.end() - 1, row, weights.back()));
    return result;
}

LogisticRegression LogisticRegression::fit(const Samples& samples, double l2,
                                           const std::function<void(const LogisticRegression&, double)>& onStep,
                                           const Progress& progress) {
    using Column = dlib::matrix<double, 0, 1>;
    constexpr int maxSteps = 200;
    const double penalty = l2 / double(samples.size());
    LogisticRegression model;
    // dlib asks for the value and the gradient of each point separately; one pass gives both.
    Column point;
    Column gradient;
    double value = 0;
    double lowest = INFINITY;
    int passes = 0;
    const auto evaluateAt = [&](const Column& trial) {
        if (point.size() > 0 && trial == point)
            return;
        progress.report(std::min(1.0, double(passes++) / maxSteps));
        point = trial;
        model.weights.assign(point.begin(), point.end());
        std::vector<float> slopes = model.logOdds(samples.values);
        const double loss = crossEntropyAndSlopes(slopes, samples);
        gradient = penalty * point;
        gradient(point.size() - 1) = 0;
        value = loss + dlib::dot(gradient, point) / 2;
        double* sums = &gradient(0);
        for (std::size_t row = 0; row < samples.size(); ++row) {
            const std::span<const float> values = samples.row(row);
            for (std::size_t column = 0; column < values.size(); ++column)
                sums[column] += slopes[row] * values[column];
            sums[values.size()] += slopes[row];
        }
        if (onStep && value < lowest)
            onStep(model, loss);
        lowest = std::min(lowest, value);
    };
    Column best = dlib::zeros_matrix<double>(long(samples.columns) + 1, 1);
    dlib::find_min(
        dlib::bfgs_search_strategy(), dlib::objective_delta_stop_strategy(1e-7, maxSteps),
        [&](const Column& trial) {
            evaluateAt(trial);
            return value;
        },
        [&](const Column& trial) {
            evaluateAt(trial);
            return gradient;
        },
        best, 0);
    model.weights.assign(best.begin(), best.end());
    return model;
}

QCborMap LogisticRegression::toCbor() const {
    return {{"weights", storeNumbers(weights)}};
}

LogisticRegression LogisticRegression::fromCbor(const QCborMap& stored) {
    LogisticRegression model{loadFiniteNumbers(stored["weights"])};
    requireSoundModel(model.weights.size() > 1);
    return model;
}

} // namespace rondo
