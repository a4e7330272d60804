#include "detect/touch/training.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/tr.h"
#include "detect/touch/curriculum.h"
#include "detect/touch/lessons.h"
#include "detect/touch/possession_model.h"
#include "detect/touch/spell_features.h"
#include "detect/touch/touch_features.h"

#include <algorithm>

namespace rondo {
namespace possession {
namespace {

/// One labelled period on its way through the judges.
struct Exercise {
    const WeightedMatch* match = nullptr;
    const PeriodTracks* tracks = nullptr;
    Stretch window;
    std::unique_ptr<Scene> scene;
    std::unique_ptr<Teacher> teacher;
    std::vector<Candidate> candidates;
    std::vector<Lesson> lessons;
    FeatureRows rows;
};

std::vector<Exercise> exercisesOf(const std::vector<WeightedMatch>& matches) {
    constexpr Micros margin = 60 * oneSecond;
    std::vector<Exercise> exercises;
    for (const WeightedMatch& match : matches) {
        for (const Stretch& stretch : match.gold.stretches) {
            const PeriodTracks* tracks = match.match->tracks(stretch.period);
            if (!tracks)
                continue;
            if (exercises.empty() || exercises.back().tracks != tracks || exercises.back().match != &match) {
                exercises.emplace_back().match = &match;
                exercises.back().tracks = tracks;
                exercises.back().window = {stretch.period, stretch.begin - margin, 0};
            }
            exercises.back().window.end = stretch.end + margin;
        }
    }
    return exercises;
}

void addLesson(Samples& samples, std::span<const float> row, Lesson lesson, double weight) {
    if (lesson.weight > 0)
        samples.add(row, float(lesson.label), float(lesson.weight * weight));
}

/// Play is cut into alternating blocks by its time alone, so that restagings of one moment stay together.
int sideOf(const Candidate& candidate) {
    return int(std::llround(std::floor(candidate.time / 90)) & 1);
}

constexpr int bothSides = 2;

/// Most candidates that an earlier judge gets surely right are left to a few that stand for them.
Samples touchSamples(const std::vector<Exercise>& exercises, int side, const Schooling& schooling) {
    const auto need = [](const Exercise& exercise, std::size_t index) {
        const double margin = exercise.candidates[index].score * (exercise.lessons[index].label == 1 ? 1 : -1);
        return margin > 4 ? 0.15 : margin > 2.5 ? 0.5 : 1;
    };
    double rows = 0;
    for (const Exercise& exercise : exercises)
        for (std::size_t index = 0; index < exercise.candidates.size(); ++index)
            rows += need(exercise, index);
    Random random(schooling.seed);
    Samples samples;
    for (const Exercise& exercise : exercises) {
        for (std::size_t index = 0; index < exercise.candidates.size(); ++index) {
            const double share = std::min(1.0, need(exercise, index) * schooling.mostRows / rows);
            if (random.chance(share) && (side == bothSides || side == sideOf(exercise.candidates[index])))
                addLesson(samples, exercise.rows.row(index), exercise.lessons[index], exercise.match->weight / share);
        }
    }
    return samples;
}

struct Course {
    BoostedTrees Judges::*judge;
    int classes;
    double roundShare;
    int depth;
    double adaptingRate; ///< highest for naming kicks, where clubs' definitions differ most
};

BoostedTrees study(const Course& course, const Samples& samples, const Schooling& schooling, const Progress& progress) {
    BoostingOptions options;
    options.classes = course.classes;
    options.seed = schooling.seed;
    options.rounds = std::max(1, int(schooling.rounds * course.roundShare));
    options.maxDepth = course.depth;
    options.learningRate = std::min(0.4, 14.0 / options.rounds);
    options.minChildWeight = course.classes == 2 && course.depth > 4 ? 6 : 2;
    options.l2 = 10;
    options.rowShare = 0.7;
    options.columnShare = 0.4;
    if (schooling.base) {
        options.continueFrom = &(schooling.base->*course.judge);
        if (samples.empty())
            return *options.continueFrom;
        // With no least leaf weight, a dozen labels that agree can overturn a sure judge; l2 keeps one slip from doing
        // so.
        options.rounds = schooling.rounds;
        options.maxDepth = 2;
        options.learningRate = course.adaptingRate;
        options.minChildWeight = 0;
        options.columnShare = 0.7;
    }
    return trainBoostedTrees(samples, {}, options, progress);
}

/// Trains a judge of candidates, and scores every candidate by a twin of it that has not seen the candidate's side of
/// the play. So the next judge learns how far to trust scores on new matches, not on remembered ones.
BoostedTrees studyTouches(const Course& course, std::vector<Exercise>& exercises, const Schooling& schooling,
                          const Progress& progress) {
    std::array<BoostedTrees, 3> trees;
    parallelFor(trees.size(), [&](std::size_t job) {
        const int side = bothSides - int(job);
        Samples samples = touchSamples(exercises, side, schooling);
        if (samples.empty())
            samples = touchSamples(exercises, bothSides, schooling);
        trees[std::size_t(side)] = study(course, samples, schooling, job == 0 ? progress : progress.silent());
    });
    parallelFor(
        exercises.size(),
        [&](std::size_t index) {
            Exercise& exercise = exercises[index];
            const std::array scores{trees[1].margins(exercise.rows.values), trees[0].margins(exercise.rows.values)};
            for (std::size_t at = 0; at < exercise.candidates.size(); ++at)
                exercise.candidates[at].score = scores[std::size_t(sideOf(exercise.candidates[at]))][at];
        },
        progress.silent());
    return trees[bothSides];
}

void studySpells(const std::vector<Exercise>& exercises, const Schooling& schooling, Judges& judges,
                 const Progress& progress) {
    std::array<Samples, 3> samples;
    for (const Exercise& exercise : exercises) {
        progress.checkpoint();
        const std::vector<Spell> spells = spellsOf(*exercise.scene, chooseTouches(exercise.candidates));
        const FeatureRows rows = spellFeatures(*exercise.scene, spells);
        for (std::size_t index = 0; index < spells.size(); ++index) {
            const SpellLessons lessons = exercise.teacher->spellLessons(spells[index], exercise.match->unclearWeight);
            addLesson(samples[0], rows.row(index), lessons.kick, exercise.match->weight);
            addLesson(samples[1], rows.row(index), lessons.gain, exercise.match->weight);
            addLesson(samples[2], rows.row(index), lessons.restart, exercise.match->weight);
        }
    }
    const std::array<Course, 3> courses{{{&Judges::kick, int(kickClasses), 0.6, 5, 0.35},
                                         {&Judges::gain, int(gainClasses), 0.4, 5, 0.12},
                                         {&Judges::restart, 2, 0.6, 4, 0.12}}};
    parallelFor(courses.size(), [&](std::size_t index) {
        judges.*courses[index].judge =
            study(courses[index], samples[index], schooling, index == 0 ? progress : progress.silent());
    });
}

} // namespace

Judges trainJudges(const std::vector<WeightedMatch>& matches, const Schooling& schooling, const Progress& progress) {
    std::vector<Exercise> exercises = exercisesOf(matches);
    const auto forEach = [&](const Progress& part, const std::function<void(Exercise&)>& work) {
        parallelFor(
            exercises.size(), [&](std::size_t index) { work(exercises[index]); }, part);
    };
    forEach(progress.part(0, 0.1), [&](Exercise& exercise) {
        exercise.scene = std::make_unique<Scene>(*exercise.match->match, *exercise.tracks, exercise.window);
        exercise.teacher = std::make_unique<Teacher>(*exercise.scene, exercise.match->gold);
        exercise.candidates =
            schooling.base ? judgeTouches(*schooling.base, *exercise.scene) : proposeTouches(*exercise.scene);
        exercise.lessons = exercise.teacher->touchLessons(exercise.candidates, exercise.match->exactTimes);
        exercise.rows = touchFeatures(*exercise.scene, exercise.candidates);
    });

    Judges judges;
    judges.touch = studyTouches({&Judges::touch, 2, 0.7, 6, 0.05}, exercises, schooling, progress.part(0.1, 0.4));
    forEach(progress.part(0.4, 0.45),
            [](Exercise& exercise) { exercise.rows = contextFeatures(exercise.candidates, exercise.rows); });
    judges.context = studyTouches({&Judges::context, 2, 1, 6, 0.08}, exercises, schooling, progress.part(0.45, 0.75));
    studySpells(exercises, schooling, judges, progress.part(0.75, 1));
    return judges;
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

} // namespace

PossessionModel PossessionModel::train(const std::vector<GoldMatch>& matches, const PossessionTraining& options,
                                       const Progress& progress) {
    std::vector<possession::WeightedMatch> all = usableMatches(matches, options.simulatedMinutes > 0 ? 2 : 1);
    const bool needsSimulation = std::ranges::none_of(matches, possession::tellsWhoHasTheBall, &GoldMatch::gold);
    const int minutes = std::max(options.simulatedMinutes, needsSimulation ? PossessionTraining().simulatedMinutes : 0);
    const std::vector<possession::WeightedMatch> simulated =
        possession::simulatedLessons(minutes, options.seed, progress.part(0, 0.1));
    all.insert(all.end(), simulated.begin(), simulated.end());
    return PossessionModel(
        std::make_shared<possession::Judges>(trainJudges(all, {options.seed, options.rounds}, progress.part(0.1, 1))));
}

PossessionModel PossessionModel::adapted(const std::vector<GoldMatch>& matches, std::uint64_t seed,
                                         const Progress& progress) const {
    return PossessionModel(std::make_shared<possession::Judges>(
        trainJudges(usableMatches(matches, 1), {.seed = seed, .rounds = 30, .base = judges_.get()}, progress)));
}

} // namespace rondo
