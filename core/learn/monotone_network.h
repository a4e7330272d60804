#pragma once

#include "learn/descent.h"

#include <QCborMap>

namespace rondo {

/// A linear model plus one hidden layer of smooth rising units: a third convex, a third concave, a third saturating.
/// The weights' signs are bounded so that the result follows each input's stated direction, whatever the others are.
/// Nothing in a row may be missing.
class MonotoneNetwork final : public Differentiable {
public:
    /// `directions`, one an input: 1 never lowers the result, -1 never raises it, 0 is free.
    MonotoneNetwork(std::vector<int> directions, int unitsOfEachKind, double startLogOdds, std::uint64_t seed);

    std::size_t columns() const { return directions_.size(); }
    std::vector<float> logOdds(std::span<const float> rows) const override;
    Pass trainingPass() override;
    void constrain() override;

    QCborMap toCbor() const;
    /// Throws Error where it is damaged.
    static MonotoneNetwork fromCbor(const QCborMap& stored);

private:
    struct Batch;

    /// The last unit is the linear one.
    std::size_t units() const { return 3 * std::size_t(unitsOfEachKind_) + 1; }
    // The parameters are the input weights, then these.
    std::size_t outputWeights() const { return units() * columns(); }
    std::size_t biases() const { return outputWeights() + units(); }
    void forward(std::span<const float> rows, Batch& batch) const;

    std::vector<int> directions_;
    int unitsOfEachKind_;
};

} // namespace rondo
