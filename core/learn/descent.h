#pragma once

#include "base/progress.h"
#include "base/random.h"
#include "learn/samples.h"

namespace rondo {

/// A model of two classes that learns by gradient descent. All its numbers lie in one array.
class Differentiable {
public:
    /// Returns the mean cross-entropy of a training batch, and writes its derivative by each parameter to `gradient`.
    /// It keeps its working memory between calls.
    using Pass = std::function<double(const Samples& batch, Random& random, std::span<float> gradient)>;

    virtual ~Differentiable() = default;

    virtual std::vector<float> logOdds(std::span<const float> rows) const = 0;
    virtual Pass trainingPass() = 0;
    /// Puts parameters back within their bounds after a step.
    virtual void constrain() {}

    std::vector<float> parameters;
    std::size_t matrixParameters = 0; ///< they come first, and only they decay
};

/// The defaults are those of the published xG network.
struct DescentOptions {
    int epochs = 100;  ///< at most
    int patience = 15; ///< with validation samples: epochs without gain before it stops, keeping the best
    std::size_t batchSize = 256;
    double learningRate = 0.03;
    double finalRateShare = 0.1;
    double weightDecay = 0.01;
    std::uint64_t seed = 1;
    /// Called after each epoch with the log losses; that of the validation is NaN where there is none.
    std::function<void(int epoch, double trainingLoss, double validationLoss)> onEpoch;
};

/// Returns a learning rate that rises over the first tenth of the steps, then falls along a cosine to the final share.
/// `step` counts from 0.
double scheduledRate(const DescentOptions& options, std::size_t step, std::size_t steps);

/// Trains `model` by AdamW with betas 0.9 and 0.95. `validation` may be empty. Throws Cancelled.
void descend(Differentiable& model, const Samples& training, const Samples& validation, const DescentOptions& options,
             const Progress& progress = {});

/// Returns the weighted mean cross-entropy of `logOdds`, and overwrites them with that mean's derivative by each of
/// them.
double crossEntropyAndSlopes(std::span<float> logOdds, const Samples& samples);

} // namespace rondo
