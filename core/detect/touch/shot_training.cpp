#include "detect/touch/shot_training.h"

#include "base/parallel.h"
#include "detect/touch/scorers.h"
#include "detect/touch/shots.h"
#include "detect/touch/training_data.h"
#include "match/goals.h"

#include <algorithm>

namespace rondo::possession {
namespace {

/// What the classifiers of shots and scorers learn from.
struct ShotSamples {
    Samples shots;
    Samples scorers;
};

/// Returns the index of the one of `touches` that best stands for `event`, or their count where none does.
std::size_t touchOf(const Event& event, const std::vector<const Candidate*>& touches) {
    constexpr double slack = 0.7; // s
    std::size_t best = touches.size();
    double least = INFINITY;
    for (std::size_t index = 0; index < touches.size(); ++index) {
        const double lapse = std::abs(touches[index]->time - toSeconds(event.at.time));
        const double cost = lapse - 0.03 * touches[index]->score;
        if (lapse < slack && cost < least && touches[index]->player->track->key == event.playerKey()) {
            least = cost;
            best = index;
        }
    }
    return best;
}

void addShots(const DecodedPlay& decoded, const Match& match, Samples& samples) {
    const std::vector<const Candidate*> touches = possibleShots(decoded);
    const FeatureRows rows = shotRows(decoded, touches);
    std::vector<float> labels(touches.size() + 1, 0);
    for (const Event& event : match.events)
        if (event.type == EventType::Shot && event.at.period == decoded.play.tracks.period)
            labels[touchOf(event, touches)] = 1;
    for (std::size_t index = 0; index < touches.size(); ++index)
        samples.add(rows.row(index), labels[index]);
}

void addScorers(const DecodedPlay& decoded, const Match& match, Samples& samples) {
    for (const Stoppage& stoppage : decoded.stoppages) {
        if (!stoppage.goal)
            continue;
        const PossibleScorers scorers = possibleScorers(decoded, stoppage);
        std::vector<float> labels(scorers.touches.size() + 1, 0);
        for (const Event& event : match.events)
            if (scoringTeam(event) != Team::None && event.at.period == decoded.play.tracks.period)
                labels[touchOf(event, scorers.touches)] = 1;
        for (std::size_t index = 0; index < scorers.touches.size(); ++index)
            samples.add(scorers.rows.row(index), labels[index]);
    }
}

/// Returns the possible shots and scorers of a match whose events are all known, and timed exactly.
ShotSamples shotSamples(const Classifiers& classifiers, const Match& match) {
    ShotSamples samples;
    for (const PeriodTracks& tracks : match.tracking->periods) {
        const TrackedPlay play(match, tracks, tracks.span());
        const std::vector<Candidate> candidates = scoreTouches(classifiers, play);
        const std::vector<Stoppage> stoppages = decodeStoppages(classifiers, play, candidates);
        const DecodedPlay decoded(play, candidates, stoppages);
        addShots(decoded, match, samples.shots);
        addScorers(decoded, match, samples.scorers);
    }
    return samples;
}

/// Simulates a quarter of an hour with few waits and many attacks, which one in three times is full of goals.
ShotSamples simulatedSamples(const Classifiers& classifiers, std::size_t index) {
    Random random(5'000'000 + index);
    SimulationSettings settings;
    settings.seed = random.bits();
    settings.periods = 1;
    settings.periodLength = 15 * 60 * oneSecond;
    settings.stoppages = random.uniform(0.3, 0.7);
    settings.attack = random.uniform(1.5, 3.5);
    settings.scrappy = random.chance(0.7);
    settings.finishing = index % 3 == 0 ? 5 : 1.5;
    return shotSamples(classifiers, simulatedMatch(settings, index, random));
}

} // namespace

void trainShotClassifiers(Classifiers& classifiers, const Progress& progress) {
    constexpr std::size_t quarterHours = 600; // with over 5,000 shots and 1,000 goals
    std::vector<ShotSamples> parts(quarterHours);
    parallelFor(
        parts.size(), [&](std::size_t index) { parts[index] = simulatedSamples(classifiers, index); },
        progress.part(0, 0.8));
    ShotSamples all;
    for (const ShotSamples& part : parts) {
        all.shots.append(part.shots);
        all.scorers.append(part.scorers);
    }
    BoostingOptions options{.rounds = 200,
                            .learningRate = 0.08,
                            .maxDepth = 6,
                            .minChildWeight = 2,
                            .l2 = 5,
                            .rowShare = 0.8,
                            .columnShare = 0.4};
    classifiers.shot = trainBoostedTrees(all.shots, {}, options, progress.part(0.8, 0.95));
    options.maxDepth = 4;
    classifiers.scorer = trainBoostedTrees(all.scorers, {}, options, progress.part(0.95, 1));
}

} // namespace rondo::possession
