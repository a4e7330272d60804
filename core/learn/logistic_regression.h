#pragma once

#include "base/progress.h"
#include "learn/samples.h"

#include <QCborMap>

namespace rondo {

/// Nothing in a row may be missing.
struct LogisticRegression {
    std::vector<float> weights; ///< one a column, then the intercept

    std::size_t columns() const { return weights.size() - 1; }
    std::vector<float> logOdds(std::span<const float> rows) const;

    /// Minimises the summed cross-entropy plus `l2` / 2 times the squared weights, by dlib's BFGS.
    /// `onStep` may be empty; it gets the model as it improves.
    static LogisticRegression fit(const Samples& samples, double l2,
                                  const std::function<void(const LogisticRegression&, double loss)>& onStep = {},
                                  const Progress& progress = {});

    QCborMap toCbor() const;
    /// Throws Error where it is damaged.
    static LogisticRegression fromCbor(const QCborMap& stored);
};

} // namespace rondo
