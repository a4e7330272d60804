#include "base/module.h"
#include "base/random.h"
#include "detect/classic/classifiers.h"
#include "detect/classic/opencv_module.h"

#include <QCborArray>

namespace rondo::classic {
namespace {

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

} // namespace

ClassifierPtr trainForest(const Frames& frames, const Settings& settings, std::uint64_t seed,
                          const Progress& progress) {
    const auto sizes = frames.classSizes();
    ForestData data{{frames.rows[0].data(), frames.rows.size() * FeatureCount}};
    for (const FrameClass frameClass : frames.classes) {
        data.classes.push_back(int(frameClass));
        data.weights.push_back(float(frames.rows.size()) / float(sizes[std::size_t(frameClass)]));
    }
    Random random(seed);
    const auto nextSeed = [&] {
        progress.checkpoint();
        return random.bits();
    };
    std::vector<Tree> trees(std::size_t(settings.trees));
    RONDO_FROM_MODULE("rondo-classic", rondoGrowTrees)(data, settings.treeDepth, nextSeed, trees);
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
