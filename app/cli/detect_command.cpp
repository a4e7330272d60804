#include "app/cli/detector_options.h"
#include "app/command/batch.h"
#include "base/tr.h"
#include "detect/detector.h"
#include "io/write/events_csv.h"

namespace rondo::cli {
namespace {

void runDetect(const Arguments& arguments, const Progress& progress) {
    const MatchRange range = rangeOf(arguments);
    const Detector detector = Detector::load(arguments.text("--model"));
    forEachMatch(arguments, ".csv", progress, [&](MatchTurn& turn) {
        std::vector<Event> found = detector.detect(turn.match, turn.progress);
        if (range.cut(trackedStretches(turn.match)).empty())
            throw Error(Tr::tr("There is no tracking between --from and --to."));
        std::erase_if(found, [&](const Event& event) { return !range.contains(event.at); });
        writeEventsCsv(turn.outPath, turn.match, found);
        if (!turn.inBatch)
            tell(Tr::tr("Events detected: %1.").arg(found.size()));
    });
}

Command detectCommand() {
    return {"detect", Tr::tr("Find the events in tracking data"),
            withRangeOptions(
                withInputOptions({outOption(Tr::tr("The events CSV to write; for a folder of many matches, a folder")),
                                  detectorModelOption()})),
            runDetect};
}

const Registration detectRegistration(detectCommand);

} // namespace
} // namespace rondo::cli
