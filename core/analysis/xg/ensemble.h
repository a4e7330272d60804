#pragma once

#include "learn/boosted_trees.h"
#include "learn/encoding.h"
#include "learn/logistic_regression.h"
#include "learn/monotone_network.h"
#include "learn/residual_network.h"

#include <variant>

namespace rondo {

/// Models that share their inputs. Their log-odds are averaged.
struct Ensemble {
    using Member = std::variant<BoostedTrees, MonotoneNetwork, ResidualNetwork, LogisticRegression>;

    Encoding encoding;
    std::vector<Member> members;
    double weight = 1; ///< in the blend

    /// Encodes `rows`, and returns the members' mean log-odds for each.
    std::vector<float> logOdds(std::span<const float> rows) const;

    QCborMap toCbor() const;
    /// Throws Error where it is damaged.
    static Ensemble fromCbor(const QCborMap& stored);
};

} // namespace rondo
