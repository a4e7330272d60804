#include "ui/window/match_files.h"

#include "base/error.h"
#include "demo/demo_video.h"
#include "detect/merge.h"
#include "exports/export_match.h"
#include "simulate/simulate.h"
#include "sync/attach.h"
#include "ui/common/file_dialogs.h"

#include <QDir>
#include <QMessageBox>

namespace rondo {
namespace {

const QString openJob = "open";

/// Tries `paths` alone, and then together with the files of the last attempt.
StoredMatch openOrComplete(const QStringList& paths, const QStringList& earlier,
                           const std::optional<ReadOptions>& options, const Progress& progress) {
    try {
        return openStored(paths, options, progress);
    } catch (const Error& alone) {
        QStringList together = earlier + paths;
        together.removeDuplicates();
        if (together.size() == paths.size())
            throw;
        try {
            return openStored(together, options, progress);
        } catch (const Error&) {
            throw Error(alone.message());
        }
    }
}

} // namespace

MatchFiles::MatchFiles(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window) {
    connect(&workspace, &Workspace::matchChanged, this, &MatchFiles::listInLibrary);
    connect(&workspace, &Workspace::matchReplaced, this, [this] { listed_ = {}; });
}

void MatchFiles::open(const QStringList& paths, const std::optional<ReadOptions>& options) {
    QStringList videos;
    QStringList data;
    for (const QString& path : paths)
        (isVideoFile(path) ? videos : data) << QFileInfo(path).absoluteFilePath();
    if (data == QStringList{workspace_.document().path()} || (data.isEmpty() && workspace_.hasMatch())) {
        emit opened();
        return attach(videos);
    }
    if (paths.isEmpty() || !mayClose())
        return;
    const auto work = [data, videos, options, earlier = incomplete_,
                       open = workspace_.document().path()](const Progress& progress) {
        if (data.isEmpty())
            return storeUnnamed(matchFromVideos(videos), progress);
        return !options && earlierProjectOf(data) == open && !open.isEmpty()
                   ? StoredMatch()
                   : openOrComplete(data, earlier, options, progress);
    };
    const auto stopped = [this, data](const QString& message) {
        incomplete_ = data;
        if (!message.isEmpty())
            emit workspace_.failed(message);
    };
    workspace_.jobs().run(
        {.title = tr("Opening %1").arg(QFileInfo(paths.front()).fileName()), .key = openJob, .stopped = stopped}, this,
        work, [this, videos = data.isEmpty() ? QStringList() : videos](const StoredMatch& stored) {
            if (stored.match)
                adopt(stored);
            else
                emit opened();
            attach(videos);
        });
}

void MatchFiles::openDemo() {
    if (!mayClose())
        return;
    const auto work = [](const Progress& progress) {
        return storeUnnamed(simulateMatch(demoSettings(), progress.part(0, 0.8)), progress.part(0.8, 1));
    };
    workspace_.jobs().run({.title = tr("Simulating the demo"), .key = openJob}, this, work,
                          [this](const StoredMatch& stored) { adopt(stored); });
}

void MatchFiles::adopt(const StoredMatch& stored) {
    incomplete_.clear();
    workspace_.setMatch(stored.match, stored.makeWriter());
    emit opened();
    if (!stored.problem.isEmpty())
        emit workspace_.failed(stored.problem);
    else if (stored.resumed)
        emit workspace_.noticed(tr("You opened these files before, so your work on them continues."));
    if (needsDetection(*stored.match) && stored.match->labelled.empty())
        detect();
}

void MatchFiles::attach(const QStringList& videos) {
    if (videos.isEmpty())
        return;
    workspace_.jobs().run(
        {.title = tr("Attaching video")}, this, [videos](const Progress&) { return probeVideos(videos); },
        [this](const std::vector<VideoInfo>& probed) {
            workspace_.edit(tr("Attach video"), [&](Match& match) { attachVideos(match, probed); });
            if (std::ranges::any_of(workspace_.match().videos,
                                    [](const VideoSource& video) { return video.sync.points.empty(); }))
                emit syncNeeded();
        });
}

void MatchFiles::detect() {
    const auto work = [match = workspace_.snapshot(), model = workspace_.detectorPath()](const Progress& progress) {
        return Detector::load(model).detect(*match, progress);
    };
    workspace_.jobs().run(
        {.title = tr("Detecting events"), .key = "detect"}, this, work, [this](const std::vector<Event>& found) {
            workspace_.edit(tr("Detect events"), [&](Match& match) { mergeDetections(match, found); });
            const bool allCount = std::ranges::all_of(
                workspace_.match().events, [](const Event& event) { return event.source == Source::Detected; });
            emit workspace_.noticed(allCount ? tr("%n event(s) detected", nullptr, int(found.size()))
                                             : tr("%n event(s) detected. Labels and a provider's events come first; "
                                                  "filter by source to see all detections.",
                                                  nullptr, int(found.size())));
        });
}

void MatchFiles::saveAs() {
    const QString before = workspace_.document().path();
    const QString path = askSavePath(window_, tr("Save the project as"), workspace_.match().displayTitle() + ".rondo",
                                     tr("Rondo projects (*.rondo)"));
    if (path.isEmpty())
        return;
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(before))
        return workspace_.document().save();
    const auto work = [path, match = workspace_.snapshot()](const Progress& progress) {
        return storeAs(path, match, progress);
    };
    workspace_.jobs().run({.title = tr("Saving"), .key = "save"}, this, work, [this](const StoredMatch& stored) {
        const QString previous = workspace_.document().path();
        workspace_.document().setWriter(stored.makeWriter());
        listInLibrary();
        if (!workspace_.document().saveError().isEmpty())
            return;
        emit workspace_.noticed(
            tr("Saved as %1. Every further edit goes there at once.").arg(QDir::toNativeSeparators(stored.path)));
        if (isUnnamedProject(previous) && QFile::remove(previous))
            workspace_.library().remove({previous});
    });
}

void MatchFiles::exportAs(const ExportChoice& choice) {
    const QString path = askSavePath(window_, tr("Export"), workspace_.match().displayTitle() + choice.ending,
                                     QStringLiteral("%1 (*%2)").arg(choice.title, choice.ending));
    if (path.isEmpty())
        return;
    const auto work = [path, format = choice.format, match = workspace_.snapshot(),
                       events = workspace_.visibleEvents()](const Progress& progress) {
        return exportMatch(path, format, *match, events, progress);
    };
    const bool filtered = workspace_.filter() != Filter() && choice.format != ExportFormat::TrackingCsv;
    const QString done = (filtered ? tr("Exported the filtered events to %1.") : tr("Exported to %1."))
                             .arg(QDir::toNativeSeparators(path));
    workspace_.jobs().run(
        {.title = tr("Exporting"), .outlivesMatch = true}, this, work,
        [this, done](const QStringList& notes) { emit workspace_.noticed((QStringList(done) + notes).join('\n')); });
}

bool MatchFiles::mayClose() {
    Document& document = workspace_.document();
    if (!document.saveError().isEmpty())
        document.save();
    if (document.saveError().isEmpty() && (!document.path().isEmpty() || document.undoStack().index() == 0))
        return true;
    const auto answer =
        QMessageBox::warning(window_, tr("Edits are not saved"),
                             tr("Your latest edits could not be written to disk. Save the project somewhere else?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save)
        saveAs();
    return answer == QMessageBox::Discard;
}

void MatchFiles::listInLibrary() {
    const LibraryEntry entry{workspace_.match().displayTitle(), {workspace_.document().path()}};
    if (!entry.paths.front().isEmpty() && std::exchange(listed_, entry) != entry)
        workspace_.library().add({entry});
}

} // namespace rondo
