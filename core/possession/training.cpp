#include "possession/training.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/tr.h"
#include "possession/curriculum.h"
#include "possession/lessons.h"
#include "possession/possession_model.h"
#include "possession/spell_features.h"
#include "possession/touch_features.h"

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

/// With `skipEasy`, most candidates that the first judge already gets surely right are left to a few that stand for
/// them.
Samples touchSamples(const std::vector<Exercise>& exercises, bool skipEasy, std::uint64_t seed) {
    constexpr double mostRows = 120'000; // beyond which the first judge gains little
    double rows = 0;
    for (const Exercise& exercise : exercises)
        rows += double(exercise.candidates.size());
    Random random(seed);
    Samples samples;
    for (const Exercise& exercise : exercises) {
        for (std::size_t index = 0; index < exercise.candidates.size(); ++index) {
            const Lesson lesson = exercise.lessons[index];
            const double margin = exercise.candidates[index].score * (lesson.label == 1 ? 1 : -1);
            const double share = !skipEasy ? std::min(1.0, mostRows / rows) : margin > 3 && rows > 10'000 ? 0.2 : 1;
            if (random.chance(share))
                addLesson(samples, exercise.rows.row(index), lesson, exercise.match->weight / share);
        }
    }
    return samples;
}

struct Course {
    BoostedTrees Judges::*judge;
    int classes;
    double roundShare;
    int depth;
};

void study(const Course& course, const Samples& samples, const Schooling& schooling, Judges& judges,
           const Progress& progress) {
    BoostingOptions options;
    options.classes = course.classes;
    options.seed = schooling.seed;
    options.rounds = std::max(1, int(schooling.rounds * course.roundShare));
    options.maxDepth = course.depth;
    options.learningRate = std::min(0.4, 14.0 / options.rounds);
    options.minChildWeight = course.classes == 2 && course.depth > 4 ? 4 : 1;
    options.l2 = 5;
    options.rowShare = 0.7;
    options.columnShare = 0.45;
    if (schooling.base) {
        judges.*course.judge = schooling.base->*course.judge;
        options.continueFrom = &(schooling.base->*course.judge);
        options.rounds = schooling.rounds;
        options.maxDepth = 3;
        options.learningRate = 0.06;
        options.minChildWeight = 1.5;
        options.l2 = 12;
        if (samples.empty())
            return;
    }
    judges.*course.judge = trainBoostedTrees(samples, {}, options, progress);
}

void studySpells(const std::vector<Exercise>& exercises, const Schooling& schooling, Judges& judges,
                 const Progress& progress) {
    std::array<Samples, 3> samples;
    for (const Exercise& exercise : exercises) {
        progress.checkpoint();
        const std::vector<Spell> spells = spellsOf(*exercise.scene, chooseTouches(exercise.candidates));
        const FeatureRows rows = spellFeatures(*exercise.scene, spells);
        for (std::size_t index = 0; index < spells.size(); ++index) {
            const SpellLessons lessons = exercise.teacher->spellLessons(spells[index]);
            addLesson(samples[0], rows.row(index), lessons.kick, exercise.match->weight);
            addLesson(samples[1], rows.row(index), lessons.gain, exercise.match->weight);
            addLesson(samples[2], rows.row(index), lessons.restart, exercise.match->weight);
        }
    }
    const std::array<Course, 3> courses{{{&Judges::kick, int(kickClasses), 0.45, 4},
                                         {&Judges::gain, int(gainClasses), 0.35, 4},
                                         {&Judges::restart, 2, 0.4, 4}}};
    parallelFor(courses.size(), [&](std::size_t index) {
        study(courses[index], samples[index], schooling, judges, index == 0 ? progress : progress.silent());
    });
}

} // namespace

Judges trainJudges(const std::vector<WeightedMatch>& matches, const Schooling& schooling, const Progress& progress) {
    std::vector<Exercise> exercises = exercisesOf(matches);
    const auto forEach = [&](const Progress& part, const std::function<void(Exercise&)>& work) {
        parallelFor(
            exercises.size(), [&](std::size_t index) { work(exercises[index]); }, part);
    };
    forEach(progress.part(0, 0.1), [](Exercise& exercise) {
        exercise.scene = std::make_unique<Scene>(*exercise.match->match, *exercise.tracks, exercise.window);
        exercise.teacher = std::make_unique<Teacher>(*exercise.scene, exercise.match->gold);
        exercise.candidates = proposeTouches(*exercise.scene);
        exercise.lessons = exercise.teacher->touchLessons(exercise.candidates);
        exercise.rows = touchFeatures(*exercise.scene, exercise.candidates);
    });

    Judges judges;
    const Samples first = schooling.base ? Samples() : touchSamples(exercises, false, schooling.seed);
    study({&Judges::touch, 2, 0.5, 6}, first, schooling, judges, progress.part(0.1, 0.35));
    forEach(progress.part(0.35, 0.4), [&](Exercise& exercise) {
        scoreCandidates(judges.touch, exercise.rows, exercise.candidates);
        exercise.rows = contextFeatures(exercise.candidates, exercise.rows);
    });
    study({&Judges::context, 2, 1, 6}, touchSamples(exercises, true, schooling.seed), schooling, judges,
          progress.part(0.4, 0.7));
    forEach(progress.part(0.7, 0.75), [&](Exercise& exercise) {
        scoreCandidates(judges.context, exercise.rows, exercise.candidates);
        exercise.rows = {};
    });
    studySpells(exercises, schooling, judges, progress.part(0.75, 1));
    return judges;
}

} // namespace possession

namespace {

std::vector<possession::WeightedMatch> usableMatches(const std::vector<GoldMatch>& matches, double weight) {
    std::vector<possession::WeightedMatch> usable;
    bool hasKicks = false;
    for (const GoldMatch& match : matches) {
        usable.push_back({match, weight});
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
    const std::vector<possession::WeightedMatch> simulated =
        possession::simulatedLessons(options.simulatedMinutes, options.seed, progress.part(0, 0.1));
    all.insert(all.end(), simulated.begin(), simulated.end());
    return PossessionModel(
        std::make_shared<possession::Judges>(trainJudges(all, {options.seed, options.rounds}, progress.part(0.1, 1))));
}

PossessionModel PossessionModel::adapted(const std::vector<GoldMatch>& matches, std::uint64_t seed,
                                         const Progress& progress) const {
    return PossessionModel(std::make_shared<possession::Judges>(
        trainJudges(usableMatches(matches, 1), {seed, 40, judges_.get()}, progress)));
}

} // namespace rondo
