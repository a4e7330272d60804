#pragma once

#include "base/progress.h"
#include "learn/samples.h"

#include <QCborMap>

#include <cstdint>

namespace rondo {

/// A trained sum of decision trees. It needs no library to predict, and may be used from any thread.
class BoostedTrees {
public:
    /// A split sends values below `threshold` to node `left` and the others to `left + 1`.
    struct Node {
        float threshold = 0;
        float value = 0;        ///< of a leaf
        std::uint32_t left = 0; ///< counted within the tree, and after this node; 0 for a leaf
        std::uint16_t column = 0;
        bool missingGoesRight = false;
    };

    BoostedTrees() = default;
    /// Makes a model with no trees yet. `start` holds the margins before any tree: one for two classes, else one a
    /// class.
    BoostedTrees(std::size_t columns, std::vector<float> start) : columns_(columns), start_(std::move(start)) {}

    /// The root comes first. Trees take turns among the outputs. Throws Error unless the nodes form a tree.
    void addTree(const std::vector<Node>& nodes);

    std::size_t columns() const { return columns_; }
    /// Returns how many numbers are predicted for each row: 1 for two classes (that of class 1), else one a class.
    std::size_t outputs() const { return start_.size(); }
    std::size_t treeCount() const { return trees_.size(); }
    bool empty() const { return start_.empty(); }

    /// Returns outputs() log-odds for each row. `rows` holds whole rows, one after another; many at once is far quicker
    /// than one at a time, and large batches use all cores.
    std::vector<float> margins(std::span<const float> rows) const;
    /// Works as margins(), but returns probabilities.
    std::vector<float> probabilities(std::span<const float> rows) const;

    QCborMap toCbor() const;
    /// Throws Error where it is damaged. The caller checks that columns() and outputs() are what it expects.
    static BoostedTrees fromCbor(const QCborMap& stored);

private:
    struct Tree {
        std::size_t first = 0;
        std::size_t size = 0;
        int depth = 0;
    };

    void addBlockMargins(const float* rows, std::size_t count, float* margins) const;

    std::size_t columns_ = 0;
    std::vector<float> start_;
    std::vector<Tree> trees_;
    std::vector<Node> nodes_; ///< a leaf leads to itself here, so that every row can take a tree's full depth in steps
};

struct BoostingOptions {
    int classes = 2;
    int rounds = 300;  ///< at most
    int patience = 30; ///< with validation samples: rounds without gain before it stops, keeping the best
    double learningRate = 0.1;
    int maxDepth = 6;
    int maxLeaves = 0;         ///< above 0, trees grow best split first up to this many leaves
    double minChildWeight = 1; ///< least sum of weight x p x (1 - p) in a leaf
    double l2 = 1;
    double rowShare = 1;    ///< of the rows, drawn for each tree
    double columnShare = 1; ///< of the columns, drawn for each tree
    int bins = 64;          ///< candidate thresholds a column
    std::vector<int>
        monotone; ///< per column, for two classes: 1 never lowers the result, -1 never raises it, 0 is free
    std::uint64_t seed = 1;
    /// Its trees are kept and the new ones correct them. It must have the same columns and classes.
    const BoostedTrees* continueFrom = nullptr;
    /// Called after each round with the log losses; that of the validation is NaN where there is none.
    std::function<void(int round, double trainingLoss, double validationLoss)> onRound;
};

/// Trains with XGBoost on the calling thread alone, since its own threads spin while they wait: run several trainings
/// through parallelFor instead. The same input gives the same trees. `validation` may be empty. Throws Error,
/// Cancelled.
BoostedTrees trainBoostedTrees(const Samples& training, const Samples& validation, const BoostingOptions& options,
                               const Progress& progress = {});

} // namespace rondo
