#include "base/random.h"
#include "detect/classic/classifiers.h"

#include <QCborArray>

#include <opencv2/ml.hpp>

namespace rondo::classic {
namespace {

/// A split's lower branch is the next node. A leaf has no higher branch.
struct TreeNode {
    std::size_t feature = 0;
    float threshold = 0;
    std::size_t higher = 0;
    std::size_t frameClass = 0;
};

using Tree = std::vector<TreeNode>;

class Forest : public FrameClassifier {
public:
    explicit Forest(std::vector<Tree> trees) : trees_(std::move(trees)) {}

    FrameClass classify(const FeatureRow& row) const override {
        ClassScores votes{};
        for (const Tree& tree : trees_) {
            std::size_t at = 0;
            while (tree[at].higher != 0)
                at = row[tree[at].feature] <= tree[at].threshold ? at + 1 : tree[at].higher;
            ++votes[tree[at].frameClass];
        }
        return bestClass(votes);
    }

    QCborValue toCbor() const override {
        QCborArray trees;
        for (const Tree& tree : trees_) {
            QCborArray nodes;
            for (const TreeNode& node : tree)
                nodes.append(QCborArray{int(node.feature), node.threshold, int(node.higher), int(node.frameClass)});
            trees.append(nodes);
        }
        return trees;
    }

private:
    std::vector<Tree> trees_;
};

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

ClassifierPtr trainForest(const Frames& frames, const Settings& settings, std::uint64_t seed,
                          const Progress& progress) {
    const auto sizes = frames.classSizes();
    std::vector<int> classes;
    std::vector<float> weights;
    for (const FrameClass frameClass : frames.classes) {
        classes.push_back(int(frameClass));
        weights.push_back(float(frames.rows.size()) / float(sizes[std::size_t(frameClass)]));
    }
    const cv::Mat rows(int(frames.rows.size()), FeatureCount, CV_32F, const_cast<float*>(frames.rows[0].data()));
    const auto data = cv::ml::TrainData::create(rows, cv::ml::ROW_SAMPLE, cv::Mat(classes), cv::noArray(),
                                                cv::noArray(), cv::Mat(weights));

    // One tree a call, so that training can be stopped in between.
    Random random(seed);
    std::vector<Tree> trees(std::size_t(settings.trees));
    for (Tree& tree : trees) {
        progress.checkpoint();
        cv::theRNG() = cv::RNG(random.bits());
        const auto trainer = cv::ml::RTrees::create();
        trainer->setMaxDepth(settings.treeDepth);
        trainer->setMinSampleCount(2);
        trainer->setTermCriteria({cv::TermCriteria::MAX_ITER, 1, 0});
        trainer->train(data);
        copyBranch(tree, *trainer, trainer->getRoots().front());
    }
    return std::make_shared<Forest>(std::move(trees));
}

ClassifierPtr loadForest(const QCborValue& stored) {
    std::vector<Tree> trees;
    for (const QCborValue storedTree : stored.toArray()) {
        const QCborArray nodes = storedTree.toArray();
        Tree tree;
        for (const QCborValue fields : nodes) {
            const TreeNode node{std::size_t(fields[0].toInteger()), float(fields[1].toDouble()),
                                std::size_t(fields[2].toInteger()), std::size_t(fields[3].toInteger())};
            const bool leadsOn = node.higher > tree.size() && node.higher < std::size_t(nodes.size());
            if (node.feature >= FeatureCount || node.frameClass >= frameClassCount || (node.higher != 0 && !leadsOn))
                return nullptr;
            tree.push_back(node);
        }
        if (tree.empty())
            return nullptr;
        trees.push_back(std::move(tree));
    }
    return trees.empty() ? nullptr : std::make_shared<Forest>(std::move(trees));
}

} // namespace rondo::classic
