#include "detect/touch/built_in.h"

#include "base/error.h"
#include "base/model_file.h"
#include "base/tr.h"
#include "detect/touch/shot_training.h"
#include "detect/touch/targets.h"
#include "detect/touch/training_data.h"

namespace rondo {
PossessionModel buildPossessionModel(const GoldMatch& real, const Progress& progress) {
    if (!possession::labelsPossession(real.gold))
        throw Error(
            Tr::tr("Building the detector needs a match whose passes, receptions and recoveries are all labelled."));
    constexpr possession::TrainingPlan plan{.seed = 1, .rounds = 240, .mostRows = 200'000};
    // Shots and goals are rare, so much play is simulated. It counts for less, so that real play keeps its say.
    constexpr int simulatedMinutes = 3000;
    constexpr double simulatedWeight = 0.35;
    std::vector<possession::WeightedMatch> matches =
        possession::rebuiltMatches(real, plan.seed, progress.part(0, 0.03));
    matches.push_back({real, possession::realPlayWeight});
    for (possession::WeightedMatch& match :
         possession::simulatedMatches(simulatedMinutes, plan.seed, progress.part(0.03, 0.1))) {
        match.weight = simulatedWeight;
        matches.push_back(std::move(match));
    }
    auto classifiers =
        std::make_shared<possession::Classifiers>(trainClassifiers(matches, plan, progress.part(0.1, 0.6)));
    matches.clear();
    trainShotClassifiers(*classifiers, progress.part(0.6, 1));
    return PossessionModel(classifiers);
}

std::vector<Event> crossValidatedEvents(const GoldMatch& real, int folds, const Progress& progress) {
    std::vector<Event> events;
    for (int fold = 0; fold < folds; ++fold) {
        const double from = double(fold) / folds;
        const double to = double(fold + 1) / folds;
        const Stretches block = shareOf(real.gold.stretches, from, to);
        const PossessionModel model =
            buildPossessionModel({real.match, real.gold.without(block)}, progress.part(from, to));
        for (const Event& event : model.detect(*real.match).events)
            if (block.contains(event.at))
                events.push_back(event);
    }
    return events;
}

ShippedModel ShippedModel::read(const QString& path) {
    const QCborMap content = readModelFile(path, QStringLiteral("possession"), 1).content;
    return {PossessionModel::fromCbor(content.value("model").toMap()),
            SeenPlay::fromCbor(content.value("seen").toArray())};
}

void ShippedModel::write(const QString& path) const {
    writeModelFile(path, {QStringLiteral("possession"), 1, {{"model", model.toCbor()}, {"seen", seen.toCbor()}}});
}

const ShippedModel& ShippedModel::builtIn() {
    static const ShippedModel shipped = read(QStringLiteral(":/detector/built-in.rondo-model"));
    return shipped;
}

} // namespace rondo
