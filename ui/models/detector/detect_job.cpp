#include "ui/models/detector/detect_job.h"

#include "base/tr.h"
#include "detect/merge.h"

namespace rondo {

void detectInBackground(Workspace& workspace, const std::function<void()>& done) {
    const auto detect = [match = workspace.snapshot(), path = workspace.detectorPath()](const Progress& progress) {
        return Detector::load(path).detect(*match, progress);
    };
    workspace.jobs().run(
        {Tr::tr("Detecting events"), "detect"}, &workspace, detect,
        [&workspace, done](const std::vector<Event>& found) {
            workspace.edit(Tr::tr("Detect events"), [&](Match& match) { mergeDetections(match, found); });
            const auto counted = std::ranges::count(countedEvents(workspace.match()), Source::Detected, &Event::source);
            const bool areHidden = 2 * counted < std::ssize(found);
            if (areHidden)
                workspace.setFilter({.source = Source::Detected});
            emit workspace.noticed((areHidden ? Tr::tr("Events detected: %L1. The filter now shows only these.")
                                              : Tr::tr("Events detected: %L1."))
                                       .arg(found.size()));
            if (done)
                done();
        });
}

} // namespace rondo
