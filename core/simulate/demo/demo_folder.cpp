#include "simulate/demo/demo_folder.h"

#include "base/draft.h"
#include "base/error.h"
#include "base/tr.h"
#include "io/project/project_file.h"
#include "io/write/events_csv.h"
#include "io/write/tracking_csv.h"
#include "match/identity.h"
#include "media/video/output_folder.h"
#include "simulate/demo/demo_video.h"

#include <QDir>

namespace rondo {
namespace {

/// The names are those of real matches too, whose tracking and labels must not be written over.
void refuseOtherMatch(const QDir& folder, const QStringList& paths) {
    const QString project = folder.filePath("demo.rondo");
    if (wasEdited(project))
        throw Error::inFile(project, Tr::tr("this demo has been worked on; choose another folder"));
    if (QFile::exists(project) && readProject(project, {}, ProjectPart::Setup).simulated)
        return;
    for (const QString& path : paths)
        if (QFile::exists(path))
            throw Error::inFile(path, Tr::tr("this is not from an earlier demo; choose another folder"));
}

} // namespace

QStringList writeDemoFolder(const QString& folder, const SimulationSettings& settings, bool withVideo,
                            const Progress& progress) {
    const QDir out(folder);
    const QString project = out.filePath("demo.rondo");
    const QString tracking = out.filePath("tracking.csv");
    const QString gold = out.filePath("gold.csv");
    const QString video = out.filePath("demo.mp4");
    QStringList paths{project, tracking, gold};
    if (withVideo)
        paths << video;
    refuseOtherMatch(out, paths);

    Match match = simulateMatch(settings, progress.part(0, 0.03));
    const OutputFolder made(folder);
    DraftSet files;
    writeTrackingCsv(files.add(tracking), *match.tracking);
    files.add(gold).write(eventsCsv(match, pointersTo(match.events)));
    if (withVideo) {
        // A camera sees the play itself, without the tracker's faults.
        SimulationSettings faultless = settings;
        static_cast<TrackerSettings&>(faultless) = {.noise = 0};
        match.videos = {
            renderDemoVideo(simulateMatch(faultless, progress.silent()), files.add(video), progress.part(0.03, 1))};
    }
    // The project replaces its old file at once, so it is written when nothing else can fail for want of room.
    files.finish();
    assignIds(match);
    writeProject(project, match);
    files.publish();
    return paths;
}

} // namespace rondo
