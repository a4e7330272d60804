#include "base/parallel.h"
#include "detect/classic/classified_frames.h"
#include "detect/evaluate/scoring.h"

namespace rondo::classic {
namespace {

/// One rule for each of the 18 ways in which three classifiers can decide, the paper's first.
std::vector<VoteRule> distinctRules() {
    std::vector<VoteRule> rules{{}, {.minimum = 1.2}, {.minimum = 0.4}};
    for (std::size_t i = 0; i < allClassifiers.size(); ++i) {
        const auto add = [&](double own, double others, double minimum) {
            VoteRule rule{{others, others, others}, minimum};
            rule.weights[i] = own;
            rules.push_back(rule);
        };
        add(0.8, 0.2, 0.8); // this one alone
        add(0.8, 0.4, 0.8); // this one, or both others
        add(0.8, 0.4, 1.2); // this one and another
        add(0.2, 0.4, 0.8); // both others
        add(0.2, 0.4, 0.4); // either other
    }
    return rules;
}

/// F1 with all voted types pooled, so that a rare type cannot gain at the cost of a common one.
double pooledF1(const std::vector<HeldOutFrames>& heldOut, const Vote& vote) {
    CountTable table;
    for (const HeldOutFrames& part : heldOut)
        addCounts(table, scoreEvents(part.gold, eventsOf(part.classifiedFrames, vote)));
    Counts pooled;
    for (const EventType type : votedTypes)
        pooled += table[type];
    return pooled.f1();
}

} // namespace

Vote searchVote(const std::vector<HeldOutFrames>& heldOut, const Progress& progress) {
    constexpr std::size_t namedTypes = votedTypes.size() - 1; // a bare touch has no gold to search on
    constexpr std::size_t steps = 2 * namedTypes;
    const std::vector<VoteRule> rules = distinctRules();
    Vote vote;
    for (std::size_t step = 0; step < steps; ++step) {
        progress.report(double(step) / steps);
        const std::size_t type = step % namedTypes;
        std::vector<double> scores(rules.size());
        const auto tryRule = [&](std::size_t i) {
            Vote tried = vote;
            tried.rules[type] = rules[i];
            scores[i] = pooledF1(heldOut, tried);
        };
        parallelFor(rules.size(), tryRule, progress.silent());
        vote.rules[type] = rules[std::size_t(std::ranges::max_element(scores) - scores.begin())];
    }
    return vote;
}

} // namespace rondo::classic
