#include "classic/protocols.h"

#include "base/parallel.h"
#include "base/random.h"

namespace rondo::classic {
namespace {

/// For each voted type: each classifier's counts, then the vote's.
using FrameCounts = std::array<std::array<Counts, allClassifiers.size() + 1>, votedTypes.size()>;

FrameCounts countFrames(const Ensemble& ensemble, const Vote& vote, const Frames& frames, const Progress& progress) {
    const std::vector<Opinions> opinions = ensemble.classify(frames.rows, progress);
    FrameCounts counts;
    for (std::size_t i = 0; i < opinions.size(); ++i) {
        for (std::size_t row = 0; row < votedTypes.size(); ++row) {
            const EventType type = votedTypes[row];
            const bool isTrue = isOfType(frames.classes[i], type);
            const auto tally = [&](Counts& into, bool says) { into += {isTrue, isTrue && says, !isTrue && says}; };
            for (std::size_t voter = 0; voter < allClassifiers.size(); ++voter)
                tally(counts[row][voter], isOfType(opinions[i][voter], type));
            tally(counts[row].back(), vote.rules[row].support(opinions[i], type) > 0);
        }
    }
    return counts;
}

/// A split without gold frames of a type has no recall, and stays out of that type's mean.
std::vector<FrameScores> meanScores(const std::vector<FrameCounts>& splits, const Frames& frames) {
    std::vector<FrameScores> table;
    for (std::size_t row = 0; row < votedTypes.size(); ++row) {
        const auto hasGold = [&](const FrameCounts& split) { return split[row][0].gold > 0; };
        const auto used = double(std::ranges::count_if(splits, hasGold));
        if (used == 0)
            continue;
        const auto meanOf = [&](std::size_t column) {
            FrameScore mean;
            for (const FrameCounts& split : splits) {
                mean.precision += split[row][column].precision() / used;
                mean.recall += split[row][column].recall() / used;
                mean.f1 += split[row][column].f1() / used;
            }
            return mean;
        };
        const auto isGold = [&](FrameClass frameClass) { return isOfType(frameClass, votedTypes[row]); };
        table.push_back({votedTypes[row],
                         int(std::ranges::count_if(frames.classes, isGold)),
                         {meanOf(0), meanOf(1), meanOf(2)},
                         meanOf(3)});
    }
    return table;
}

} // namespace

std::vector<FrameScores> scoreAcrossSets(const Model& model, const std::vector<GoldMatch>& matches,
                                         const Progress& progress) {
    const Frames frames = labelledFrames(matches, model.rate);
    return meanScores({countFrames(model.ensemble, model.settings.vote, frames, progress)}, frames);
}

std::vector<FrameScores> scoreWithinSet(const std::vector<GoldMatch>& matches, const Settings& settings,
                                        std::uint64_t seed, int splits, const Progress& progress) {
    const Frames frames = labelledFrames(matches, samplingRate(matches));
    std::vector<FrameCounts> counts(static_cast<std::size_t>(splits));
    const auto runSplit = [&](std::size_t split) {
        std::vector<std::size_t> order(frames.rows.size());
        std::iota(order.begin(), order.end(), 0);
        Random(seed + split).shuffle(order);
        Frames taught;
        Frames tested;
        for (std::size_t i = 0; i < order.size(); ++i)
            (i < order.size() / 10 ? tested : taught).add(frames.rows[order[i]], frames.classes[order[i]]);
        const Ensemble ensemble = Ensemble::train(std::move(taught), settings, seed + split, progress.silent());
        counts[split] = countFrames(ensemble, settings.vote, tested, progress.silent());
    };
    parallelFor(counts.size(), runSplit, progress);
    return meanScores(counts, frames);
}

} // namespace rondo::classic
