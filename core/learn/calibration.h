#pragma once

#include <QCborMap>

#include <algorithm>
#include <cmath>
#include <span>

namespace rondo {

inline double sigmoid(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Returns the log-odds, which stay finite for 0 and 1.
inline double logit(double probability) {
    const double bounded = std::clamp(probability, 1e-9, 1 - 1e-9);
    return std::log(bounded / (1 - bounded));
}

/// Platt scaling: turns a score, such as log-odds, into a probability. The default leaves log-odds as they are.
struct ScoreCalibration {
    double slope = 1;
    double offset = 0;

    double logOdds(double score) const { return slope * score + offset; }
    double probability(double score) const { return sigmoid(logOdds(score)); }

    /// `labels` are 0 or 1, of samples that the scores' model was not trained on. The fit is finite even where they are
    /// separable.
    static ScoreCalibration fit(std::span<const float> scores, std::span<const float> labels);

    QCborMap toCbor() const;
    /// Throws Error where it is damaged.
    static ScoreCalibration fromCbor(const QCborMap& stored);
};

} // namespace rondo
