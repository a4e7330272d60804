#include "detect/classic/protocols.h"

#include "base/parallel.h"
#include "base/random.h"

namespace rondo::classic {
namespace {

/// For each voted type: each classifier's counts, then the vote's.
using FrameCounts = std::array<std::array<Counts, allClassifiers.size() + 1>, votedTypes.size()>;

void addToTally(FrameTally& tally, const Ensemble& ensemble, const Frames& frames, const Progress& progress) {
    const std::vector<Predictions> predictions = ensemble.classify(frames.rows, progress);
    for (std::size_t i = 0; i < predictions.size(); ++i)
        ++tally[{frames.classes[i], predictions[i]}];
}

FrameCounts countFrames(const FrameTally& tally, const Vote& vote) {
    FrameCounts counts;
    for (const auto& cell : tally) {
        const Predictions& predictions = cell.first.second;
        for (std::size_t row = 0; row < votedTypes.size(); ++row) {
            const EventType type = votedTypes[row];
            const int gold = isOfType(cell.first.first, type) ? cell.second : 0;
            const auto countsIf = [&](bool says) {
                return says ? Counts{gold, gold, cell.second - gold} : Counts{gold};
            };
            for (std::size_t voter = 0; voter < allClassifiers.size(); ++voter)
                counts[row][voter] += countsIf(isOfType(predictions[voter], type));
            counts[row].back() += countsIf(vote.rules[row].support(predictions, type) > 0);
        }
    }
    return counts;
}

/// A split without gold frames of a type has no recall, and stays out of that type's mean.
std::vector<FrameScores> meanScores(const std::vector<FrameCounts>& splits) {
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
        table.push_back({votedTypes[row], {meanOf(0), meanOf(1), meanOf(2)}, meanOf(3)});
    }
    return table;
}

} // namespace

void tallyFrames(FrameTally& tally, const Model& model, const GoldMatch& match, const Progress& progress) {
    addToTally(tally, model.ensemble, labelledFrames({match}, model.rate), progress);
}

std::vector<FrameScores> scoreAcrossSets(const FrameTally& tally, const Vote& vote) {
    return meanScores({countFrames(tally, vote)});
}

std::vector<FrameScores> scoreWithinSet(const std::vector<GoldMatch>& matches, const Settings& settings,
                                        std::uint64_t seed, int splits, const Progress& progress) {
    const Frames frames = labelledFrames(matches, samplingRate(matches));
    std::vector<FrameCounts> counts(static_cast<std::size_t>(splits));
    const auto runSplit = [&](std::size_t split) {
        std::vector<std::size_t> order(frames.rows.size());
        std::iota(order.begin(), order.end(), 0);
        Random(seed + split).shuffle(order);
        Frames training;
        Frames tested;
        for (std::size_t i = 0; i < order.size(); ++i)
            (i < order.size() / 10 ? tested : training).add(frames.rows[order[i]], frames.classes[order[i]]);
        const Ensemble ensemble = Ensemble::train(std::move(training), settings, seed + split, progress.silent());
        FrameTally tally;
        addToTally(tally, ensemble, tested, progress.silent());
        counts[split] = countFrames(tally, settings.vote);
    };
    parallelFor(counts.size(), runSplit, progress);
    return meanScores(counts);
}

} // namespace rondo::classic
