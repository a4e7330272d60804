#include "detect/classic/vote.h"

#include "base/tr.h"

namespace rondo::classic {

QString classifierKey(Classifier classifier) {
    constexpr std::array keys{"svm", "neighbours", "forest"};
    return keys[std::size_t(classifier)];
}

QString classifierTitle(Classifier classifier) {
    switch (classifier) {
    case Classifier::Svm: return Tr::tr("Linear SVM");
    case Classifier::Neighbours: return Tr::tr("Nearest neighbours");
    case Classifier::Forest: return Tr::tr("Random forest");
    }
    return {};
}

bool isOfType(FrameClass frameClass, EventType type) {
    return frameClass != FrameClass::NoEvent &&
           (type == EventType::Touch || type == votedTypes[std::size_t(frameClass) - 1]);
}

double VoteRule::support(const Predictions& predictions, EventType type) const {
    constexpr double roundingError = 1e-9;
    double score = 0;
    double total = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        score += isOfType(predictions[i], type) ? weights[i] : 0;
        total += weights[i];
    }
    return score > 0 && score >= minimum - roundingError ? score / total : 0;
}

Vote Vote::only(Classifier classifier) {
    VoteRule rule{.weights = {}, .minimum = 1};
    rule.weights[std::size_t(classifier)] = 1;
    Vote vote;
    vote.rules.fill(rule);
    return vote;
}

} // namespace rondo::classic
