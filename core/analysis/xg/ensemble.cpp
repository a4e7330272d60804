#include "analysis/xg/ensemble.h"

#include "learn/stored_numbers.h"

#include <QCborArray>

namespace rondo {
namespace {

/// In the order of Ensemble::Member.
constexpr std::array memberKinds{"trees", "monotone_network", "residual_network", "logistic"};

Ensemble::Member memberFromCbor(const QCborMap& stored) {
    const QString kind = stored["kind"].toString();
    if (kind == memberKinds[0]) {
        BoostedTrees trees = BoostedTrees::fromCbor(stored);
        requireSoundModel(trees.outputs() == 1);
        return trees;
    }
    if (kind == memberKinds[1])
        return MonotoneNetwork::fromCbor(stored);
    if (kind == memberKinds[2])
        return ResidualNetwork::fromCbor(stored);
    requireSoundModel(kind == memberKinds[3]);
    return LogisticRegression::fromCbor(stored);
}

std::vector<float> memberLogOdds(const Ensemble::Member& member, std::span<const float> inputs) {
    return std::visit(
        [&]<class Model>(const Model& model) {
            if constexpr (std::is_same_v<Model, BoostedTrees>)
                return model.margins(inputs);
            else
                return model.logOdds(inputs);
        },
        member);
}

} // namespace

std::vector<float> Ensemble::logOdds(std::span<const float> rows) const {
    const std::vector<float> inputs = encoding.apply(rows);
    std::vector<float> mean(rows.size() / encoding.sourceColumns());
    for (const Member& member : members) {
        const std::vector<float> scores = memberLogOdds(member, inputs);
        for (std::size_t row = 0; row < mean.size(); ++row)
            mean[row] += scores[row] / float(members.size());
    }
    return mean;
}

QCborMap Ensemble::toCbor() const {
    QCborArray stored;
    for (const Member& member : members) {
        QCborMap map = std::visit([](const auto& model) { return model.toCbor(); }, member);
        map[QLatin1String("kind")] = QLatin1String(memberKinds[member.index()]);
        stored.append(map);
    }
    return {{"encoding", encoding.toCbor()}, {"members", stored}, {"weight", weight}};
}

Ensemble Ensemble::fromCbor(const QCborMap& stored) {
    Ensemble ensemble{Encoding::fromCbor(stored["encoding"].toMap()), {}, stored["weight"].toDouble()};
    for (const QCborValue member : stored["members"].toArray()) {
        ensemble.members.push_back(memberFromCbor(member.toMap()));
        requireSoundModel(std::visit([](const auto& model) { return model.columns(); }, ensemble.members.back()) ==
                          ensemble.encoding.width());
    }
    requireSoundModel(!ensemble.members.empty() && ensemble.weight > 0 && ensemble.weight <= 1);
    return ensemble;
}

} // namespace rondo
