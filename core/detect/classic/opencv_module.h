#pragma once

#include <QtGlobal>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace rondo::classic {

/// A split's lower branch is the next node. A leaf has no higher branch.
struct TreeNode {
    std::size_t feature = 0;
    float threshold = 0;
    std::size_t higher = 0;
    std::size_t frameClass = 0;
};

using Tree = std::vector<TreeNode>;

struct ForestData {
    std::span<const float> rows; ///< one after the other
    std::vector<int> classes;
    std::vector<float> weights;
};

/// Grows each of `trees` from a seed of its own. `nextSeed` may throw, to stop the work.
extern "C" Q_DECL_EXPORT void rondoGrowTrees(const ForestData& data, int depth,
                                             const std::function<std::uint64_t()>& nextSeed, std::span<Tree> trees);

constexpr std::size_t mostNeighbours = 25;

/// Fills `nearest`, of at most mostNeighbours, with the indexes of the rows nearest to `row`. Any thread may call it.
using NeighbourSearch = std::function<void(const float* row, std::span<int> nearest)>;

/// An exact search in a k-d tree: comparing every pair of frames would take minutes a match. `rows` must outlive it.
extern "C" Q_DECL_EXPORT void rondoIndexNeighbours(std::span<float> rows, std::size_t columns, NeighbourSearch& search);

} // namespace rondo::classic
