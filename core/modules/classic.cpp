// The module rondo-classic: what the classic detector takes from OpenCV.
#include "detect/classic/opencv_module.h"

#include <opencv2/core.hpp>
#include <opencv2/flann/dist.h>
#include <opencv2/flann/kdtree_single_index.h>
#include <opencv2/ml.hpp>

#include <array>
#include <memory>

namespace rondo::classic {
namespace {

void copyBranch(Tree& tree, const cv::ml::DTrees& source, int index) {
    const cv::ml::DTrees::Node& node = source.getNodes()[std::size_t(index)];
    const std::size_t at = tree.size();
    tree.push_back({.frameClass = std::size_t(node.value)});
    if (node.split < 0)
        return;
    const cv::ml::DTrees::Split& split = source.getSplits()[std::size_t(node.split)];
    tree[at].feature = std::size_t(split.varIdx);
    tree[at].threshold = split.c;
    copyBranch(tree, source, split.inversed ? node.right : node.left);
    tree[at].higher = tree.size();
    copyBranch(tree, source, split.inversed ? node.left : node.right);
}

} // namespace

void rondoGrowTrees(const ForestData& data, int depth, const std::function<std::uint64_t()>& nextSeed,
                    std::span<Tree> trees) {
    const cv::Mat rows(int(data.classes.size()), int(data.rows.size() / data.classes.size()), CV_32F,
                       const_cast<float*>(data.rows.data()));
    const auto training = cv::ml::TrainData::create(rows, cv::ml::ROW_SAMPLE, cv::Mat(data.classes), cv::noArray(),
                                                    cv::noArray(), cv::Mat(data.weights));
    // One tree a call, so that training can be stopped in between.
    for (Tree& tree : trees) {
        cv::theRNG() = cv::RNG(nextSeed());
        const auto trainer = cv::ml::RTrees::create();
        trainer->setMaxDepth(depth);
        trainer->setMinSampleCount(2);
        trainer->setTermCriteria({cv::TermCriteria::MAX_ITER, 1, 0});
        trainer->train(training);
        copyBranch(tree, *trainer, trainer->getRoots().front());
    }
}

void rondoIndexNeighbours(std::span<float> rows, std::size_t columns, NeighbourSearch& search) {
    const auto tree = std::make_shared<cvflann::KDTreeSingleIndex<cvflann::L2<float>>>(
        cvflann::Matrix<float>(rows.data(), rows.size() / columns, columns));
    tree->buildIndex();
    search = [tree, exact = cvflann::SearchParams()](const float* row, std::span<int> nearest) {
        std::array<float, mostNeighbours> distances{};
        cvflann::KNNSimpleResultSet<float> found(int(nearest.size()));
        found.init(nearest.data(), distances.data());
        tree->findNeighbors(found, row, exact);
    };
}

} // namespace rondo::classic
