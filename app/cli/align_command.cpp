#include "app/cli/detector_options.h"
#include "base/tr.h"
#include "detect/align/alignment.h"
#include "detect/detector.h"
#include "io/write/events_csv.h"

namespace rondo::cli {
namespace {

void runAlign(const Arguments& arguments, const Progress& progress) {
    const Detector detector = Detector::load(arguments.text("--model"));
    if (!detector.possessionModel())
        throw Error::inFile(arguments.text("--model"), Tr::tr("a classic model cannot align events"));
    Match match = *countMatch(openInput(arguments, progress.part(0, 0.5)));
    const Alignment alignment = alignEvents(match, progress.part(0.5, 1), *detector.possessionModel());
    if (alignment.placements.empty())
        throw Error(Tr::tr("The events do not fit the tracking in any period. Are they of the same match?"));
    const Source source = alignableEvents(match).front()->source;
    applyAlignment(match, alignment);
    std::erase_if(match.events,
                  [&](const Event& event) { return event.source != source || event.review == Review::Rejected; });
    writeEventsCsv(arguments.text("--out"), match, match.events);
    for (const QString& line : alignment.report())
        tell(line);
}

Command alignCommand() {
    return {"align", Tr::tr("Move a provider's events onto the tracking"),
            withInputOptions({outOption(Tr::tr("The events CSV to write")), detectorModelOption()}), runAlign};
}

const Registration alignRegistration(alignCommand);

} // namespace
} // namespace rondo::cli
