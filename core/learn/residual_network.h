#pragma once

#include "learn/descent.h"

#include <QCborMap>

namespace rondo {

/// The published network for tables: embeddings with dropout beside batch-normed numbers; a linear layer, ReLU and
/// dropout; two blocks x + dropout(ReLU(linear(batchnorm(x)))); batch norm; a linear layer to one logit.
/// A row holds the numbers, then each category's index. Nothing in it may be missing.
class ResidualNetwork final : public Differentiable {
public:
    struct Shape {
        int numbers = 0;
        std::vector<int> categories; ///< how many values each has
        int width = 200;
        double dropout = 0.1;

        std::size_t columns() const { return std::size_t(numbers) + categories.size(); }
    };

    /// Kaiming-uniform weights, biases of 0.01 and Xavier-uniform embeddings.
    ResidualNetwork(const Shape& shape, std::uint64_t seed);

    std::size_t columns() const { return shape_.columns(); }
    std::vector<float> logOdds(std::span<const float> rows) const override;
    Pass trainingPass() override;

    QCborMap toCbor() const;
    /// Throws Error where it is damaged.
    static ResidualNetwork fromCbor(const QCborMap& stored);

private:
    Shape shape_;
};

} // namespace rondo
