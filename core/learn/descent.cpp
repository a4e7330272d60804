#include "learn/descent.h"

namespace rondo {
namespace {

class AdamW {
public:
    explicit AdamW(std::size_t size) : mean_(size), square_(size) {}

    void step(Differentiable& model, std::span<const float> gradient, double rate, double decay) {
        ++steps_;
        const auto stride = float(rate / (1 - std::pow(beta1, steps_)));
        const auto unbias = float(1 / (1 - std::pow(beta2, steps_)));
        const auto shrink = float(1 - rate * decay);
        float* parameters = model.parameters.data();
        for (std::size_t i = 0; i < model.matrixParameters; ++i)
            parameters[i] *= shrink;
        for (std::size_t i = 0; i < gradient.size(); ++i) {
            // A dead unit's moments would decay into denormal numbers, which are very slow.
            const float slope = gradient[i] + 1e-18f;
            mean_[i] = beta1 * mean_[i] + (1 - beta1) * slope;
            square_[i] = beta2 * square_[i] + (1 - beta2) * slope * slope;
            parameters[i] -= stride * mean_[i] / (std::sqrt(square_[i] * unbias) + 1e-8f);
        }
    }

private:
    static constexpr float beta1 = 0.9f;
    static constexpr float beta2 = 0.95f;
    std::vector<float> mean_;
    std::vector<float> square_;
    int steps_ = 0;
};

} // namespace

double scheduledRate(const DescentOptions& options, std::size_t step, std::size_t steps) {
    const std::size_t warmUp = std::max<std::size_t>(1, steps / 10);
    if (step < warmUp)
        return options.learningRate * double(step + 1) / double(warmUp);
    const double height = (1 + std::cos(std::numbers::pi * double(step + 1 - warmUp) / double(steps - warmUp))) / 2;
    return options.learningRate * std::lerp(options.finalRateShare, 1.0, height);
}

double crossEntropyAndSlopes(std::span<float> logOdds, const Samples& samples) {
    const double total = std::accumulate(samples.weights.begin(), samples.weights.end(), 0.0);
    double loss = 0;
    for (std::size_t row = 0; row < logOdds.size(); ++row) {
        const double z = logOdds[row];
        const double tail = std::exp(-std::abs(z));
        const double share = samples.weights[row] / total;
        loss += share * (std::max(z, 0.0) + std::log(1 + tail) - samples.labels[row] * z);
        logOdds[row] = float(share * ((z > 0 ? 1 : tail) / (1 + tail) - samples.labels[row]));
    }
    return loss;
}

void descend(Differentiable& model, const Samples& training, const Samples& validation, const DescentOptions& options,
             const Progress& progress) {
    // The few rows past the last whole batch wait for the next shuffle: batch norm is erratic on a handful.
    const std::size_t batchSize = std::min(options.batchSize, training.size());
    const std::size_t batches = training.size() / batchSize;
    const std::size_t steps = batches * std::size_t(options.epochs);
    std::vector<std::size_t> order(training.size());
    std::iota(order.begin(), order.end(), 0);
    Random random(options.seed);
    AdamW optimiser(model.parameters.size());
    const Differentiable::Pass pass = model.trainingPass();
    std::vector<float> gradient(model.parameters.size());
    std::vector<float> best = model.parameters;
    double bestLoss = INFINITY;
    int bestEpoch = 0;
    std::size_t step = 0;
    Samples batch;
    for (int epoch = 1; epoch <= options.epochs && epoch - bestEpoch <= options.patience; ++epoch) {
        random.shuffle(order);
        double trainingLoss = 0;
        for (std::size_t index = 0; index < batches; ++index, ++step) {
            progress.report(double(step) / double(steps));
            batch.clear();
            for (const std::size_t row : std::span(order).subspan(index * batchSize, batchSize))
                batch.add(training.row(row), training.labels[row], training.weights[row]);
            trainingLoss += pass(batch, random, gradient) / double(batches);
            optimiser.step(model, gradient, scheduledRate(options, step, steps), options.weightDecay);
            model.constrain();
        }
        std::vector<float> scores = model.logOdds(validation.values);
        const double loss = validation.empty() ? NAN : crossEntropyAndSlopes(scores, validation);
        if (validation.empty() || loss < bestLoss) {
            best = model.parameters;
            bestLoss = loss;
            bestEpoch = epoch;
        }
        if (options.onEpoch)
            options.onEpoch(epoch, trainingLoss, loss);
    }
    model.parameters = best;
    progress.report(1);
}

} // namespace rondo
