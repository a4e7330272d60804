#include "possession/built_in.h"

#include "base/model_file.h"
#include "possession/curriculum.h"

namespace rondo {
namespace {

constexpr std::uint64_t recipeSeed = 1;
constexpr int recipeMinutes = 480;
constexpr int recipeRounds = 200;

std::vector<possession::WeightedMatch> recipeMatches(const GoldMatch& real, const Progress& progress) {
    std::vector<possession::WeightedMatch> matches =
        possession::restagedLessons(real, recipeSeed, progress.part(0, 0.3));
    matches.push_back({real, 2});
    for (possession::WeightedMatch& simulated :
         possession::simulatedLessons(recipeMinutes, recipeSeed, progress.part(0.3, 1)))
        matches.push_back(std::move(simulated));
    return matches;
}

PossessionModel trainByRecipe(const std::vector<possession::WeightedMatch>& matches, const Progress& progress) {
    return PossessionModel(
        std::make_shared<possession::Judges>(trainJudges(matches, {recipeSeed, recipeRounds}, progress)));
}

} // namespace

PossessionModel buildPossessionModel(const GoldMatch& real, const Progress& progress) {
    return trainByRecipe(recipeMatches(real, progress.part(0, 0.1)), progress.part(0.1, 1));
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

PossessionModel readPossessionModel(const QString& path) {
    return PossessionModel::fromCbor(readModelFile(path, QStringLiteral("possession"), 1).content);
}

void writePossessionModel(const QString& path, const PossessionModel& model) {
    writeModelFile(path, {QStringLiteral("possession"), 1, model.toCbor()});
}

} // namespace rondo
