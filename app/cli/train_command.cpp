#include "app/cli/detector_options.h"
#include "app/command/option_values.h"
#include "base/tr.h"
#include "detect/detector.h"

namespace rondo::cli {
namespace {

void runTrain(const Arguments& arguments, const Progress& progress) {
    const bool isClassic = arguments.text("--method") == methodKey(DetectorMethod::Classic);
    const bool adapts = arguments.has("--adapt");
    if (adapts && isClassic)
        throw UsageError(Tr::tr("--adapt does not go with --method classic"));
    if (arguments.has("--model") && !adapts)
        throw UsageError(Tr::tr("--model names the model to adapt, so it needs --adapt"));
    if (arguments.has("--vote") && !isClassic)
        throw UsageError(Tr::tr("--vote needs --method classic"));
    const DetectorTraining training{.method = isClassic ? DetectorMethod::Classic : DetectorMethod::Possession,
                                    .seed = seedOf(arguments),
                                    .classic = {.searchesVote = arguments.text("--vote") != "paper"}};

    std::vector<GoldMatch> matches;
    Micros play = 0;
    std::size_t events = 0;
    forEachGoldMatch(arguments, progress.part(0, 0.1), [&](const GoldMatch& match, const QString&, const Progress&) {
        matches.push_back(match);
        play += match.gold.stretches.duration();
        events += match.gold.events.size();
    });
    const Progress learning = progress.part(0.1, 1);
    const Detector detector = adapts
                                  ? Detector::load(arguments.text("--model")).adapted(matches, training.seed, learning)
                                  : Detector::train(matches, training, learning);
    detector.save(arguments.text("--out"));
    tell(Tr::tr("Trained on %1 of play. Gold events: %2.").arg(formatDuration(play)).arg(events));
}

Command trainCommand() {
    return {"train", Tr::tr("Train an event detector on labelled matches"),
            withGoldOptions({
                outOption(Tr::tr("The model file to write")),
                {.name = "--method",
                 .help = Tr::tr("Rondo's own (the default), or three classifiers that vote on the ball alone"),
                 .choices = {methodKey(DetectorMethod::Possession), methodKey(DetectorMethod::Classic)}},
                {"--adapt", Tr::tr("Adapt a model instead of starting from nothing; best for a few minutes of labels"),
                 Option::Kind::Flag},
                {"--model", Tr::tr("The model to adapt; the built-in one by default")},
                {.name = "--vote",
                 .help = Tr::tr("The classic vote: searched by cross-validation (the default), or the paper's"),
                 .choices = {"search", "paper"}},
                {"--seed", Tr::tr("The same seed gives the same model; 1 by default")},
            }),
            runTrain};
}

const Registration trainRegistration(trainCommand);

} // namespace
} // namespace rondo::cli
