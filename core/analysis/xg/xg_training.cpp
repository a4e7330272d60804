#include "analysis/xg/xg_training.h"

#include "analysis/xg/xg_fitting.h"
#include "base/error.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "learn/trial.h"
#include "match/unreviewed.h"

namespace rondo {
namespace {

constexpr std::size_t foldCount = 10;
constexpr std::size_t leastShots = 50;
constexpr std::size_t leastGoals = 5;
constexpr std::size_t referenceCount = 12;
constexpr float maskedWeight = 0.4f; // of a shot's masked copy, beside 1 for the shot itself

using ShotList = std::vector<const Shot*>;

bool hasTrustedOutcome(const Shot& shot) {
    return shot.event.outcome != Outcome::Unknown && !isUnreviewed(shot.event);
}

/// Whole matches, in an order that depends on the seed alone. A few matches are cut into stretches instead.
std::vector<ShotList> foldsOf(const std::vector<MatchShots>& matches, std::uint64_t seed) {
    std::vector<std::pair<std::uint32_t, ShotList>> ordered;
    for (const MatchShots& match : matches) {
        ShotList shots;
        for (const Shot& shot : match.shots)
            if (isScorable(shot))
                shots.push_back(&shot);
        if (!shots.empty())
            ordered.emplace_back(match.fingerprint(), shots);
    }
    std::ranges::stable_sort(ordered, {}, &std::pair<std::uint32_t, ShotList>::first);
    Random(seed).shuffle(ordered);
    constexpr std::size_t fewestWholeMatches = 5;
    const bool keepsMatchesWhole = ordered.size() >= fewestWholeMatches;
    std::vector<ShotList> folds(keepsMatchesWhole ? std::min(foldCount, ordered.size()) : foldCount);
    for (std::size_t match = 0; match < ordered.size(); ++match) {
        const ShotList& shots = ordered[match].second;
        for (std::size_t index = 0; index < shots.size(); ++index) {
            const std::size_t fold = keepsMatchesWhole ? match % folds.size() : index * foldCount / shots.size();
            folds[fold].push_back(shots[index]);
        }
    }
    std::erase_if(folds, [](const ShotList& fold) { return fold.empty(); });
    return folds;
}

HiddenFields drawHiddenFields(Random& random) {
    const double kind = random.uniform();
    if (kind < 0.5) // from tracks or a click, perhaps with a roster or a label
        return {.bodyPart = random.chance(0.85),
                .technique = true,
                .context = true,
                .role = random.chance(0.7),
                .keeper = random.chance(0.15),
                .players = kind < 0.2,
                .leadUp = kind < 0.3};
    return {.bodyPart = random.chance(0.5),
            .technique = random.chance(0.5),
            .context = random.chance(0.3),
            .role = random.chance(0.3),
            .keeper = random.chance(0.25),
            .players = random.chance(0.35),
            .leadUp = kind > 0.85};
}

ShotFolds measureFolds(const std::vector<ShotList>& folds, const ShotVocabulary& vocabulary, std::uint64_t seed) {
    ShotFolds measured{std::vector<Samples>(folds.size()), std::vector<Samples>(folds.size())};
    parallelFor(folds.size(), [&](std::size_t fold) {
        Random random(seed + fold);
        for (const Shot* shot : folds[fold]) {
            const auto label = float(shot->event.isGoal());
            measured.complete[fold].add(vocabulary.rowOf(shot->situation).values, label);
            measured.masked[fold].add(vocabulary.rowOf(drawHiddenFields(random).apply(shot->situation)).values, label,
                                      maskedWeight);
        }
    });
    return measured;
}

XgOrigin originOf(const std::vector<MatchShots>& matches, const QString& terms) {
    XgOrigin origin;
    for (const MatchShots& match : matches) {
        const std::size_t before = origin.shots;
        for (const Shot& shot : match.shots) {
            origin.shots += isScorable(shot);
            origin.goals += isScorable(shot) && shot.event.isGoal();
        }
        if (origin.shots == before)
            continue;
        origin.matches.push_back(match.fingerprint());
        origin.credits += match.match.credits;
        origin.competitions += match.match.simulated ? Tr::tr("Simulated matches") : match.match.competition;
    }
    std::ranges::sort(origin.matches);
    origin.credits += terms.trimmed();
    for (QStringList* list : {&origin.credits, &origin.competitions}) {
        list->removeDuplicates();
        list->removeAll(QString());
    }
    origin.competitions.sort();
    return origin;
}

/// The share scored, drawn towards the long-run rate where there are few.
double penaltyRate(const std::vector<MatchShots>& matches) {
    double taken = 100; // the long-run rate counts as much as this many penalties
    double scored = taken * XgModel().penaltyXg;
    for (const MatchShots& match : matches) {
        for (const Shot& shot : match.shots) {
            const bool counts = shot.situation.isPenalty() && hasTrustedOutcome(shot);
            taken += counts;
            scored += counts && shot.event.isGoal();
        }
    }
    return scored / taken;
}

/// The typical row of each band of xG, so that no single shot of the data is stored.
std::vector<float> referencesOf(const XgModel& model, const Samples& samples) {
    const std::vector<float> scores = model.logOdds(samples.values);
    std::vector<std::size_t> order(samples.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t row) { return scores[row]; });
    const std::size_t bands = std::clamp<std::size_t>(samples.size() / 10, 1, referenceCount);
    std::vector<float> references;
    for (std::size_t band = 0; band < bands; ++band) {
        for (std::size_t column = 0; column < shotFeatureCount; ++column) {
            std::vector<float> values;
            for (std::size_t rank = band * order.size() / bands; rank < (band + 1) * order.size() / bands; ++rank)
                values.push_back(samples.row(order[rank])[column]);
            references.push_back(typicalValue(values, model.vocabulary.valueCount(ShotFeature(column)) > 0));
        }
    }
    return references;
}

XgHyperparameters searchGrid(XgModel trial, const ShotFolds& folds, const XgTrainingOptions& options,
                             const Progress& progress) {
    const std::vector<XgHyperparameters> grid = hyperparameterGrid(options.method);
    std::vector<double> losses;
    for (const XgHyperparameters& settings : grid) {
        const auto share = [&](std::size_t count) { return double(count) / double(grid.size()); };
        trial.ensembles = fitEnsembles(folds, trial.vocabulary, settings, true, options,
                                       progress.part(share(losses.size()), share(losses.size() + 1)));
        std::vector<float> scores = trial.logOdds(folds.complete.front().values);
        losses.push_back(crossEntropyAndSlopes(scores, folds.complete.front()));
    }
    return grid[std::size_t(std::ranges::min_element(losses) - losses.begin())];
}

/// A few dozen shots can suggest any slope, even a negative one, so the fit counts as far as they outweigh 200 shots.
ScoreCalibration calibrationOn(const XgModel& model, const Samples& samples) {
    const ScoreCalibration fitted = ScoreCalibration::fit(model.logOdds(samples.values), samples.labels);
    const double trust = double(samples.size()) / double(samples.size() + 200);
    return fitted.slope > 0 ? ScoreCalibration{std::lerp(1, fitted.slope, trust), trust * fitted.offset}
                            : ScoreCalibration();
}

} // namespace

bool isScorable(const Shot& shot) {
    return shot.situation.place.known() && !shot.situation.isPenalty() && hasTrustedOutcome(shot);
}

std::vector<MatchShots> takeTestMatches(std::vector<MatchShots>& matches) {
    const auto isForTraining = [](const MatchShots& match) {
        return !isHeldOut(match.match.providerId, match.fingerprint());
    };
    const auto first = std::stable_partition(matches.begin(), matches.end(), isForTraining);
    std::vector<MatchShots> test(std::make_move_iterator(first), std::make_move_iterator(matches.end()));
    matches.erase(first, matches.end());
    return test;
}

XgModel trainXg(const std::vector<MatchShots>& matches, const XgTrainingOptions& options, const Progress& progress) {
    XgModel model{
        .method = options.method, .penaltyXg = penaltyRate(matches), .origin = originOf(matches, options.terms)};
    const XgOrigin& origin = model.origin;
    if (origin.shots < leastShots || std::min(origin.goals, origin.shots - origin.goals) < leastGoals)
        throw Error(Tr::tr("Training needs at least %1 shots with a place and an outcome, with %2 goals and %2 misses "
                           "among them, penalties and unreviewed detections aside. Found: %3 shots and %4 goals.")
                        .arg(leastShots)
                        .arg(leastGoals)
                        .arg(origin.shots)
                        .arg(origin.goals));

    const std::vector<ShotList> lists = foldsOf(matches, options.seed);
    ShotList fitted;
    for (const ShotList& list : std::span(lists).subspan(1, lists.size() - (options.calibrate ? 2 : 1)))
        fitted.insert(fitted.end(), list.begin(), list.end());
    model.vocabulary = ShotVocabulary(fitted);
    ShotFolds folds = measureFolds(lists, model.vocabulary, options.seed);
    const Samples lastFold = folds.complete.back();
    if (options.calibrate) {
        folds.complete.pop_back();
        folds.masked.pop_back();
    }

    const double searchShare = options.search ? 0.6 : 0;
    const XgHyperparameters settings = options.search ? searchGrid(model, folds, options, progress.part(0, searchShare))
                                                      : hyperparameterGrid(options.method).front();
    model.origin.settings = settings.describe(options.method);
    model.ensembles = fitEnsembles(folds, model.vocabulary, settings, false, options, progress.part(searchShare, 1));
    if (options.calibrate)
        model.calibration = calibrationOn(model, lastFold);
    model.references = referencesOf(model, lastFold);
    return model;
}

} // namespace rondo
