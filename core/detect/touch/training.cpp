#include "detect/touch/training.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/tr.h"
#include "detect/touch/dead_ball.h"
#include "detect/touch/live_play.h"
#include "detect/touch/possession_model.h"
#include "detect/touch/spell_features.h"
#include "detect/touch/targets.h"
#include "detect/touch/touch_features.h"
#include "detect/touch/training_data.h"

#include <algorithm>

namespace rondo {
namespace possession {
namespace {

/// One labelled period on its way through the classifiers.
struct TrainingPeriod {
    const WeightedMatch* match = nullptr;
    const PeriodTracks* tracks = nullptr;
    Stretch window;
    std::unique_ptr<TrackedPlay> play;
    std::unique_ptr<TargetFinder> targetFinder;
    std::vector<Candidate> candidates;
    std::vector<Target> targets;
    FeatureRows rows;
};

std::vector<TrainingPeriod> trainingPeriodsOf(const std::vector<WeightedMatch>& matches) {
    constexpr Micros margin = 60 * oneSecond; // more than any feature looks back or ahead
    std::vector<TrainingPeriod> periods;
    for (const WeightedMatch& match : matches) {
        for (const Stretch& stretch : match.gold.stretches) {
            const PeriodTracks* tracks = match.match->tracks(stretch.period);
            if (!tracks)
                continue;
            if (periods.empty() || periods.back().tracks != tracks || periods.back().match != &match) {
                periods.emplace_back().match = &match;
                periods.back().tracks = tracks;
                periods.back().window = {stretch.period, stretch.begin - margin, 0};
            }
            periods.back().window.end = stretch.end + margin;
        }
    }
    return periods;
}

void addSample(Samples& samples, std::span<const float> row, Target target, double weight) {
    if (target.weight > 0)
        samples.add(row, float(target.label), float(target.weight * weight));
}

/// Play is cut into alternating blocks by its time alone, so that all copies of one moment share a fold.
int foldOf(const Candidate& candidate) {
    constexpr double blockLength = 90; // s
    return int(std::llround(std::floor(candidate.time / blockLength)) & 1);
}

constexpr int bothFolds = 2;

/// Draws the rows of one fold, or of both, by their weight. Candidates that an earlier classifier gets surely right are
/// drawn less often and weighted up to match, which saves time and biases nothing.
Samples touchSamples(const std::vector<TrainingPeriod>& periods, int fold, const TrainingPlan& plan) {
    const auto need = [](const TrainingPeriod& period, std::size_t index) {
        const double margin = period.candidates[index].score * (period.targets[index].label == 1 ? 1 : -1);
        constexpr double certain = 4;     // log-odds: 98% for the right class
        constexpr double confident = 2.5; // 92%
        if (margin > certain)
            return 0.15;
        return margin > confident ? 0.5 : 1.0;
    };
    double rows = 0;
    for (const TrainingPeriod& period : periods)
        for (std::size_t index = 0; index < period.candidates.size(); ++index)
            rows += need(period, index) * period.match->weight;
    Random random(plan.seed);
    Samples samples;
    for (const TrainingPeriod& period : periods) {
        for (std::size_t index = 0; index < period.candidates.size(); ++index) {
            const double share = std::min(1.0, need(period, index) * period.match->weight * plan.mostRows / rows);
            if (random.chance(share) && (fold == bothFolds || fold == foldOf(period.candidates[index])))
                addSample(samples, period.rows.row(index), period.targets[index], period.match->weight / share);
        }
    }
    return samples;
}

struct ClassifierSettings {
    BoostedTrees Classifiers::*classifier;
    int classes;
    double roundShare; ///< of TrainingPlan::rounds
    int depth;
    double adaptingRate; ///< highest for naming kicks, where clubs' definitions differ most
};

constexpr ClassifierSettings touchSettings{
    .classifier = &Classifiers::touch, .classes = 2, .roundShare = 0.7, .depth = 6, .adaptingRate = 0.05};
constexpr ClassifierSettings contextSettings{
    .classifier = &Classifiers::context, .classes = 2, .roundShare = 1, .depth = 6, .adaptingRate = 0.08};
constexpr std::array<ClassifierSettings, 2> stoppageSettings{{
    {.classifier = &Classifiers::dead, .classes = 2, .roundShare = 0.4, .depth = 5, .adaptingRate = 0.05},
    {.classifier = &Classifiers::restart, .classes = 2, .roundShare = 0.5, .depth = 4, .adaptingRate = 0.12},
}};
constexpr std::array<ClassifierSettings, 2> namingSettings{{
    {.classifier = &Classifiers::kick, .classes = kickClasses, .roundShare = 0.6, .depth = 5, .adaptingRate = 0.35},
    {.classifier = &Classifiers::gain, .classes = gainClasses, .roundShare = 0.4, .depth = 5, .adaptingRate = 0.12},
}};

BoostedTrees fitTrees(const ClassifierSettings& settings, const Samples& samples, const TrainingPlan& plan,
                      const Progress& progress) {
    BoostingOptions options;
    options.classes = settings.classes;
    options.seed = plan.seed;
    options.rounds = std::max(1, int(plan.rounds * settings.roundShare));
    options.maxDepth = settings.depth;
    // Fewer rounds take larger steps, so that a quick training still converges.
    options.learningRate = std::min(0.4, 14.0 / options.rounds);
    // There are many more candidates than spells, so their leaves can be larger.
    const bool scoresCandidates =
        settings.classifier == &Classifiers::touch || settings.classifier == &Classifiers::context;
    options.minChildWeight = scoresCandidates ? 6 : 2;
    options.l2 = 10;
    options.rowShare = 0.7;
    options.columnShare = 0.4;
    if (plan.base) {
        options.continueFrom = &(plan.base->*settings.classifier);
        if (samples.empty())
            return *options.continueFrom;
        // With no least leaf weight, a dozen labels that agree can overturn a sure classifier; l2 keeps one slip from
        // doing so.
        options.rounds = plan.rounds;
        options.maxDepth = 2;
        options.learningRate = settings.adaptingRate;
        options.minChildWeight = 0;
        options.columnShare = 0.7;
    }
    return trainBoostedTrees(samples, {}, options, progress);
}

/// Trains a classifier of candidates, and scores every candidate by a second one that has not seen the candidate's fold
/// of the play. So the next classifier learns how far to trust scores on new matches, not on remembered ones.
BoostedTrees fitTouchClassifier(const ClassifierSettings& settings, std::vector<TrainingPeriod>& periods,
                                const TrainingPlan& plan, const Progress& progress) {
    std::array<BoostedTrees, 3> trees;
    parallelFor(trees.size(), [&](std::size_t job) {
        const int fold = bothFolds - int(job);
        Samples samples = touchSamples(periods, fold, plan);
        if (samples.empty())
            samples = touchSamples(periods, bothFolds, plan);
        trees[std::size_t(fold)] = fitTrees(settings, samples, plan, job == 0 ? progress : progress.silent());
    });
    parallelFor(
        periods.size(),
        [&](std::size_t index) {
            TrainingPeriod& period = periods[index];
            const std::array scores{trees[1].margins(period.rows.values), trees[0].margins(period.rows.values)};
            for (std::size_t at = 0; at < period.candidates.size(); ++at)
                period.candidates[at].score = scores[std::size_t(foldOf(period.candidates[at]))][at];
        },
        progress.silent());
    return trees[bothFolds];
}

void fitPair(const std::array<ClassifierSettings, 2>& settings, const std::array<Samples, 2>& samples,
             const TrainingPlan& plan, Classifiers& classifiers, const Progress& progress) {
    parallelFor(settings.size(), [&](std::size_t index) {
        classifiers.*settings[index].classifier =
            fitTrees(settings[index], samples[index], plan, index == 0 ? progress : progress.silent());
    });
}

void fitStoppageClassifiers(const std::vector<TrainingPeriod>& periods, const TrainingPlan& plan,
                            Classifiers& classifiers, const Progress& progress) {
    std::array<Samples, 2> samples;
    for (const TrainingPeriod& period : periods) {
        progress.checkpoint();
        const std::vector<double> seconds = secondsOf(*period.play);
        const FeatureRows secondRows = deadBallFeatures(*period.play, seconds, period.candidates);
        for (std::size_t index = 0; index < seconds.size(); index += 2) // neighbouring seconds are much alike
            addSample(samples[0], secondRows.row(index), period.targetFinder->deadTarget(seconds[index]),
                      period.match->weight);
        const std::vector<Spell> spells = spellsOf(*period.play, chooseTouches(period.candidates));
        const FeatureRows rows = spellFeatures(*period.play, spells);
        for (std::size_t index = 0; index < spells.size(); ++index)
            addSample(samples[1], rows.row(index), period.targetFinder->spellTargets(spells[index], 0).restart,
                      period.match->weight);
    }
    fitPair(stoppageSettings, samples, plan, classifiers, progress);
}

void fitNamingClassifiers(const std::vector<TrainingPeriod>& periods, const TrainingPlan& plan,
                          Classifiers& classifiers, const Progress& progress) {
    std::array<Samples, 2> samples;
    for (const TrainingPeriod& period : periods) {
        progress.checkpoint();
        const std::vector<Stoppage> stoppages = decodeStoppages(classifiers, *period.play, period.candidates);
        const std::vector<Spell> spells = liveSpells(*period.play, chooseTouches(period.candidates), stoppages);
        const FeatureRows rows = spellFeatures(*period.play, spells);
        for (std::size_t index = 0; index < spells.size(); ++index) {
            const SpellTargets targets = period.targetFinder->spellTargets(spells[index], period.match->unclearWeight);
            addSample(samples[0], rows.row(index), targets.kick, period.match->weight);
            if (spells[index].restart == SetPiece::None)
                addSample(samples[1], rows.row(index), targets.gain, period.match->weight);
        }
    }
    fitPair(namingSettings, samples, plan, classifiers, progress);
}

} // namespace

Classifiers trainClassifiers(const std::vector<WeightedMatch>& matches, const TrainingPlan& plan,
                             const Progress& progress) {
    std::vector<TrainingPeriod> periods = trainingPeriodsOf(matches);
    const auto forEach = [&](const Progress& part, const std::function<void(TrainingPeriod&)>& work) {
        parallelFor(
            periods.size(), [&](std::size_t index) { work(periods[index]); }, part);
    };
    forEach(progress.part(0, 0.1), [&](TrainingPeriod& period) {
        period.play = std::make_unique<TrackedPlay>(*period.match->match, *period.tracks, period.window);
        period.targetFinder = std::make_unique<TargetFinder>(*period.play, period.match->gold);
        period.candidates = plan.base ? scoreTouches(*plan.base, *period.play) : proposeTouches(*period.play);
        period.targets = period.targetFinder->touchTargets(period.candidates, period.match->exactTimes);
        period.rows = touchFeatures(*period.play, period.candidates);
    });

    Classifiers classifiers;
    classifiers.touch = fitTouchClassifier(touchSettings, periods, plan, progress.part(0.1, 0.4));
    forEach(progress.part(0.4, 0.45),
            [](TrainingPeriod& period) { period.rows = contextFeatures(period.candidates, period.rows); });
    classifiers.context = fitTouchClassifier(contextSettings, periods, plan, progress.part(0.45, 0.7));
    fitStoppageClassifiers(periods, plan, classifiers, progress.part(0.7, 0.8));
    fitNamingClassifiers(periods, plan, classifiers, progress.part(0.8, 1));
    return classifiers;
}

} // namespace possession

namespace {

std::vector<possession::WeightedMatch> usableMatches(const std::vector<GoldMatch>& matches, double weight) {
    std::vector<possession::WeightedMatch> usable;
    bool hasKicks = false;
    for (const GoldMatch& match : matches) {
        usable.push_back({match, weight, false});
        hasKicks = hasKicks || std::ranges::any_of(match.gold.events, [&](const Event& event) {
                       return event.type == EventType::Pass && match.match->tracks(event.at.period);
                   });
    }
    if (!hasKicks)
        throw Error(Tr::tr("There are no labelled passes with tracking to learn from."));
    return usable;
}

/// No club labels the thousands of shots and goals that these trees need. Its labels still have their say on shots,
/// through the trees that name kicks.
PossessionModel withShotTreesOf(const PossessionModel& source, possession::Classifiers classifiers) {
    classifiers.shot = source.classifiers().shot;
    classifiers.scorer = source.classifiers().scorer;
    return PossessionModel(std::make_shared<possession::Classifiers>(std::move(classifiers)));
}

} // namespace

PossessionModel PossessionModel::train(const std::vector<GoldMatch>& matches, const PossessionTraining& options,
                                       const Progress& progress) {
    std::vector<possession::WeightedMatch> all =
        usableMatches(matches, options.simulatedMinutes > 0 ? possession::realPlayWeight : 1);
    const bool needsSimulation = std::ranges::none_of(matches, possession::labelsPossession, &GoldMatch::gold);
    const int minutes = std::max(options.simulatedMinutes, needsSimulation ? PossessionTraining().simulatedMinutes : 0);
    const std::vector<possession::WeightedMatch> simulated =
        possession::simulatedMatches(minutes, options.seed, progress.part(0, 0.1));
    all.insert(all.end(), simulated.begin(), simulated.end());
    return withShotTreesOf(builtIn(), trainClassifiers(all, {options.seed, options.rounds}, progress.part(0.1, 1)));
}

PossessionModel PossessionModel::adapted(const std::vector<GoldMatch>& matches, std::uint64_t seed,
                                         const Progress& progress) const {
    return withShotTreesOf(*this, trainClassifiers(usableMatches(matches, 1),
                                                   {.seed = seed, .rounds = 30, .base = classifiers_.get()}, progress));
}

} // namespace rondo
