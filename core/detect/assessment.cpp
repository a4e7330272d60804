#include "detect/assessment.h"

#include "base/error.h"
#include "base/random.h"
#include "base/tr.h"
#include "detect/align/alignment.h"

namespace rondo {
namespace {

Trial blankTrial(const Detector& detector, const GoldMatch& match, const QString& name) {
    return {.name = name, .gold = match.gold, .seen = detector.seenPartOf(*match.match).within(match.gold.stretches)};
}

void forRole(const PlaySplit& split, bool isTest,
             const std::function<void(std::size_t, const GoldMatch&, const Progress&)>& use, const Progress& progress) {
    const auto hasRole = [&](const MatchRole& role) { return isTest ? role.tests : role.trains; };
    const auto count = double(std::ranges::count_if(split.matches, hasRole));
    if (count == 0)
        throw Error(isTest ? Tr::tr("Choose a match to test on.") : Tr::tr("Choose a match to train on."));
    double done = 0;
    for (std::size_t i = 0; i < split.matches.size(); ++i) {
        const MatchRole& role = split.matches[i];
        if (!hasRole(role))
            continue;
        const Progress step = progress.part(done / count, (done + 1) / count);
        GoldMatch match = onTrackingClock(requireGold(role.open(step.part(0, 0.3)), role.name), step.silent());
        if (role.trains && role.tests) {
            const Stretches playable = match.gold.stretches.within(trackedStretches(*match.match));
            const Stretches heldOut = shareOf(playable, 1 - split.heldOutShare, 1);
            match.gold = isTest ? match.gold.within(heldOut) : match.gold.without(heldOut);
        }
        if (isTest && match.gold.events.empty())
            throw Error::inFile(role.name, Tr::tr("the test play holds no labels; label more, or hold out more"));
        use(i, match, step.part(0.3, 1));
        ++done;
    }
}

/// Counts before and after, for each minute of each trial.
using MinuteCounts = std::map<std::tuple<std::size_t, int, Micros>, std::array<Counts, 2>>;

void countByMinute(MinuteCounts& minutes, const Trials& trials, std::size_t side) {
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const auto countsAt = [&](Moment at) -> Counts& {
            return minutes[{i, at.period, at.time / (60 * oneSecond)}][side];
        };
        for (const auto& [kind, score] : scoreEvents(trials[i].gold, trials[i].found)) {
            for (const Hit& hit : score.hits)
                countsAt(hit.gold.at) += {1, 1, 0};
            for (const Event& miss : score.misses)
                countsAt(miss.at) += {1, 0, 0};
            for (const Event& alarm : score.falseAlarms)
                countsAt(alarm.at) += {0, 0, 1};
        }
    }
}

} // namespace

Trial trialOf(const Detector& detector, const GoldMatch& match, const QString& name, const Progress& progress) {
    Trial trial = blankTrial(detector, match, name);
    trial.found = detector.detect(*match.match, progress);
    return trial;
}

void Assessment::add(const GoldMatch& match, const QString& name, const Progress& progress) {
    constexpr double curveThreshold = 0.02; // low enough for a precision-recall curve to reach its end
    Trial trial = blankTrial(detector, match, name);
    if (const classic::Model* model = detector.classicModel()) {
        classifiedFrames.push_back(
            model->classifiedFrames(*match.match, trackedStretches(*match.match), progress.part(0, 0.5)));
        trial.found = eventsOf(classifiedFrames.back(), model->settings.vote);
        tallyFrames(frames, *model, match, progress.part(0.5, 1));
    } else {
        trial.found = detector.detect(*match.match, progress.part(0, 0.5));
        trial.candidates =
            detector.possessionModel()->detect(*match.match, curveThreshold, progress.part(0.5, 1)).events;
    }
    trials.push_back(std::move(trial));
}

Assessment Assessment::withVote(const classic::Vote& vote) const {
    Assessment changed = *this;
    changed.detector = detector.withVote(vote);
    for (std::size_t i = 0; i < trials.size(); ++i)
        changed.trials[i].found = eventsOf(classifiedFrames[i], vote);
    return changed;
}

std::vector<GoldMatch> PlaySplit::trainingPlay(const Progress& progress) const {
    std::vector<GoldMatch> play;
    const auto keep = [&](std::size_t, const GoldMatch& match, const Progress&) { play.push_back(match); };
    forRole(*this, false, keep, progress);
    return play;
}

void PlaySplit::forTestPlay(const std::function<void(std::size_t, const GoldMatch&, const Progress&)>& use,
                            const Progress& progress) const {
    forRole(*this, true, use, progress);
}

Comparison compareTrials(const Trials& before, const Trials& after) {
    constexpr std::size_t draws = 1000;
    constexpr std::size_t fewestMinutes = 3;
    MinuteCounts byMinute;
    countByMinute(byMinute, before, 0);
    countByMinute(byMinute, after, 1);
    std::vector<std::array<Counts, 2>> minutes;
    for (const auto& [minute, counts] : byMinute)
        minutes.push_back(counts);
    const auto pooled = [&](const auto& indexAt) {
        std::array<Counts, 2> sums;
        for (std::size_t i = 0; i < minutes.size(); ++i) {
            const std::array<Counts, 2>& minute = minutes[indexAt(i)];
            sums[0] += minute[0];
            sums[1] += minute[1];
        }
        return Comparison{sums[0].f1(), sums[1].f1(), {-1, 1}};
    };

    Comparison comparison = pooled([](std::size_t i) { return i; });
    if (minutes.size() < fewestMinutes)
        return comparison;
    Random random(1);
    std::vector<double> gains;
    while (gains.size() < draws) {
        const Comparison draw = pooled([&](std::size_t) { return random.index(minutes.size()); });
        gains.push_back(draw.after - draw.before);
    }
    std::ranges::sort(gains);
    constexpr std::size_t tail = draws / 40; // 2.5% on each side
    comparison.gain = {gains[tail], gains[draws - 1 - tail]};
    return comparison;
}

} // namespace rondo
