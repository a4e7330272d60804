#include "app/command/match_input.h"
#include "base/tr.h"
#include "library/season/threat_matches.h"

namespace rondo::cli {
namespace {

void trainThreatModel(const Arguments& arguments, const Progress& progress) {
    if (arguments.has("--against") && !arguments.has("--hold-out"))
        throw UsageError(Tr::tr("--against needs --hold-out"));
    const ThreatModelPtr inUse = arguments.has("--hold-out") ? ThreatModel::load(arguments.text("--against")) : nullptr;
    const ThreatMatches read = readThreatMatches(
        {matchesOfInput(arguments.texts("INPUT"), progress.silent()), seasonReadingOf(arguments)}, progress);
    if (read.matches.empty())
        throw Error(read.failures.mid(0, 10).join('\n'));
    tellUnread(read.failures);
    const ThreatModel model = trainThreat(read.matches);
    QStringList lines{model.describe()};
    if (inUse)
        lines += scoreThreat(read.matches, *inUse).summary();
    model.save(arguments.text("--out"));
    print((lines << model.credit()).join('\n').trimmed());
}

const Registration threatGroup([] { return Command{"threat", Tr::tr("Train a model of expected threat")}; });

const Registration threatTrain([] {
    return Command{
        "threat train", Tr::tr("Train a model of expected threat on many matches"),
        withInputOptions(
            {outOption(Tr::tr("The model file to write")),
             {"--hold-out",
              Tr::tr("Also train without the matches whose id leaves 1 when divided by 5, and score on them"),
              Option::Kind::Flag},
             {"--against", Tr::tr("The model to score beside it; the built-in one unless given")}}),
        trainThreatModel};
});

} // namespace
} // namespace rondo::cli
