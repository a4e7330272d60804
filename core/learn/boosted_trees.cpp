#include "learn/boosted_trees.h"

#include "base/parallel.h"
#include "learn/calibration.h"
#include "learn/stored_numbers.h"

namespace rondo {
namespace {

constexpr std::size_t treeBlockRows = 64;
constexpr int maxTreeDepth = 64;
// A stored node is one code and one number. Splits: the column, with this bit where missing values go right.
constexpr std::uint16_t missingRightBit = 0x8000;
constexpr std::uint16_t leafCode = 0xffff;

} // namespace

void BoostedTrees::addTree(const std::vector<Node>& nodes) {
    requireSoundModel(!nodes.empty());
    Tree tree{nodes_.size(), 0, 0};
    // Laid out level by level, so that storage can leave out the links.
    std::vector<std::pair<std::uint32_t, int>> queue{{0, 0}};
    for (std::uint32_t index = 0; index < queue.size(); ++index) {
        const auto [source, depth] = queue[index];
        Node node = nodes[source];
        tree.depth = depth;
        if (node.left == 0) {
            requireSoundModel(std::isfinite(node.value));
            node = {NAN, node.value, index, 0, false};
        } else {
            requireSoundModel(node.left > source && node.left < nodes.size() - 1 && node.column < columns_ &&
                              depth < maxTreeDepth && queue.size() < nodes.size());
            queue.emplace_back(node.left, depth + 1);
            queue.emplace_back(node.left + 1, depth + 1);
            node.left = std::uint32_t(queue.size() - 2);
        }
        nodes_.push_back(node);
    }
    tree.size = queue.size();
    trees_.push_back(tree);
}

// All rows take each step together and without branches, so the processor overlaps their loads.
void BoostedTrees::addBlockMargins(const float* rows, std::size_t count, float* margins) const {
    const std::size_t width = outputs();
    std::array<std::uint32_t, treeBlockRows> at{};
    for (std::size_t index = 0; index < trees_.size(); ++index) {
        const Node* nodes = nodes_.data() + trees_[index].first;
        at.fill(0);
        for (int step = 0; step < trees_[index].depth; ++step) {
            for (std::size_t row = 0; row < count; ++row) {
                const Node& node = nodes[at[row]];
                const float value = rows[row * columns_ + node.column];
                const auto isHigh = unsigned(value >= node.threshold);
                const auto isMissingRight = unsigned(std::isnan(value)) & unsigned(node.missingGoesRight);
                at[row] = node.left + (isHigh | isMissingRight);
            }
        }
        float* output = margins + index % width;
        for (std::size_t row = 0; row < count; ++row)
            output[row * width] += nodes[at[row]].value;
    }
}

std::vector<float> BoostedTrees::margins(std::span<const float> rows) const {
    if (empty())
        return {};
    const std::size_t count = rows.size() / columns_;
    std::vector<float> result(count * outputs());
    for (std::size_t row = 0; row < count; ++row)
        std::ranges::copy(start_, result.data() + row * outputs());
    parallelFor((count + treeBlockRows - 1) / treeBlockRows, [&](std::size_t block) {
        const std::size_t first = block * treeBlockRows;
        addBlockMargins(&rows[first * columns_], std::min(treeBlockRows, count - first), &result[first * outputs()]);
    });
    return result;
}

std::vector<float> BoostedTrees::probabilities(std::span<const float> rows) const {
    std::vector<float> result = margins(rows);
    for (std::size_t first = 0; first < result.size(); first += outputs()) {
        const std::span<float> row(&result[first], outputs());
        if (outputs() == 1) {
            row[0] = float(sigmoid(row[0]));
            continue;
        }
        const float highest = std::ranges::max(row);
        float sum = 0;
        for (float& value : row) {
            value = std::exp(value - highest);
            sum += value;
        }
        for (float& value : row)
            value /= sum;
    }
    return result;
}

QCborMap BoostedTrees::toCbor() const {
    std::vector<std::uint16_t> codes;
    std::vector<float> numbers;
    for (const Tree& tree : trees_) {
        for (std::size_t index = 0; index < tree.size; ++index) {
            const Node& node = nodes_[tree.first + index];
            const bool leaf = node.left == index;
            codes.push_back(leaf ? leafCode
                                 : std::uint16_t(node.column | (node.missingGoesRight ? missingRightBit : 0)));
            numbers.push_back(leaf ? node.value : node.threshold);
        }
    }
    return {{"columns", qint64(columns_)},
            {"start", storeNumbers(start_)},
            {"codes", storeNumbers(codes)},
            {"numbers", storeNumbers(numbers)}};
}

BoostedTrees BoostedTrees::fromCbor(const QCborMap& stored) {
    const qint64 columns = stored["columns"].toInteger(-1);
    BoostedTrees model(std::size_t(columns), loadFiniteNumbers(stored["start"]));
    const auto codes = loadNumbers<std::uint16_t>(stored["codes"]);
    const auto numbers = loadNumbers<float>(stored["numbers"]);
    requireSoundModel(codes.size() == numbers.size() && columns < missingRightBit &&
                      (model.empty() ? codes.empty() && columns == 0 : columns > 0));
    std::vector<Node> nodes;
    std::uint32_t treeSize = 1;
    for (std::size_t index = 0; index < codes.size(); ++index) {
        if (codes[index] == leafCode) {
            nodes.push_back({.value = numbers[index]});
        } else {
            nodes.push_back({numbers[index], 0, treeSize, std::uint16_t(codes[index] & ~missingRightBit),
                             (codes[index] & missingRightBit) != 0});
            treeSize += 2;
        }
        if (nodes.size() == treeSize) {
            model.addTree(nodes);
            nodes.clear();
            treeSize = 1;
        }
    }
    requireSoundModel(nodes.empty());
    return model;
}

} // namespace rondo
