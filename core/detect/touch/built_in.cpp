#include "detect/touch/built_in.h"

#include "base/error.h"
#include "base/model_file.h"
#include "base/tr.h"
#include "detect/touch/targets.h"
#include "detect/touch/training_data.h"

namespace rondo {
PossessionModel buildPossessionModel(const GoldMatch& real, const Progress& progress) {
    if (!possession::labelsPossession(real.gold))
        throw Error(
            Tr::tr("Building the detector needs a match whose passes, receptions and recoveries are all labelled."));
    constexpr possession::TrainingPlan plan{.seed = 1, .rounds = 240, .mostRows = 200'000};
    constexpr int simulatedMinutes = 1200;
    std::vector<possession::WeightedMatch> matches =
        possession::rebuiltMatches(real, plan.seed, progress.part(0, 0.03));
    matches.push_back({real, possession::realPlayWeight});
    std::ranges::move(possession::simulatedMatches(simulatedMinutes, plan.seed, progress.part(0.03, 0.1)),
                      std::back_inserter(matches));
    return PossessionModel(
        std::make_shared<possession::Classifiers>(trainClassifiers(matches, plan, progress.part(0.1, 1))));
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
