#include "app/cli/score_table.h"
#include "app/command/match_input.h"
#include "base/tr.h"
#include "detect/evaluate/trials.h"
#include "detect/touch/built_in.h"
#include "io/write/events_csv.h"

namespace rondo::cli {
namespace {

void runBuildDetector(const Arguments& arguments, const Progress& progress) {
    const std::optional<double> folds = arguments.number("--folds", 2, 20);
    const auto match = std::make_shared<const Match>(openInput(arguments, progress.part(0, 0.02)));
    const GoldMatch real = requireGold(match, arguments.text("INPUT"));
    if (folds) {
        const std::vector<Event> found = crossValidatedEvents(real, int(*folds), progress.part(0.02, 1));
        writeEventsCsv(arguments.text("--out"), *match, found);
        printEventScores(countsOf({{.gold = real.gold, .found = found}}));
        return;
    }
    ShippedModel shipped{buildPossessionModel(real, progress.part(0.02, 1)), {}};
    shipped.seen.add(real);
    shipped.write(arguments.text("--out"));
}

const Registration buildDetectorRegistration([] {
    const Option folds{.name = "--folds",
                       .help =
                           Tr::tr("Cross-validate in this many blocks, and write the held-out events as CSV instead"),
                       .choices = {}};
    return Command{"build-detector",
                   Tr::tr("For developers: rebuild the built-in detector from a fully labelled match"),
                   withInputOptions({outOption(Tr::tr("The file to write")), folds}), runBuildDetector};
});

} // namespace
} // namespace rondo::cli
