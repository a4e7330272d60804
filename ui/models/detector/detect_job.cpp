#include "ui/models/detector/detect_job.h"

#include "base/tr.h"
#include "detect/auto_detect.h"
#include "detect/detector.h"
#include "detect/merge.h"

namespace rondo {
namespace {

/// An empty `periods` stands for all.
void detectPeriods(Workspace& workspace, const std::set<int>& periods, const std::function<void()>& done) {
    const auto detect = [match = workspace.snapshot(), path = workspace.detectorPath(),
                         periods](const Progress& progress) {
        std::vector<Event> found = Detector::load(path).detect(*match, progress);
        std::erase_if(found,
                      [&](const Event& event) { return !periods.empty() && !periods.contains(event.at.period); });
        return found;
    };
    workspace.jobs().run(
        {Tr::tr("Detecting events"), "detect"}, &workspace, detect,
        [&workspace, periods, done](const std::vector<Event>& found) {
            workspace.edit(Tr::tr("Detect events"), [&](Match& match) { mergeDetections(match, found, periods); });
            const auto counted = std::ranges::count(workspace.match().counted, Source::Detected, &Event::source);
            const bool areHidden = periods.empty() && 2 * counted < std::ssize(found);
            if (areHidden)
                workspace.setFilter({.source = Source::Detected});
            emit workspace.noticed((areHidden ? Tr::tr("Events detected: %L1. The filter now shows only these.")
                                              : Tr::tr("Events detected: %L1."))
                                       .arg(found.size()));
            if (done)
                done();
        });
}

} // namespace

void detectInBackground(Workspace& workspace, const std::function<void()>& done) {
    detectPeriods(workspace, {}, done);
}

void detectInBackgroundIfNeeded(Workspace& workspace) {
    if (const std::set<int> periods = periodsToDetect(workspace.match()); !periods.empty())
        detectPeriods(workspace, periods, {});
}

} // namespace rondo
