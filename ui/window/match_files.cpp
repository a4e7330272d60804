#include "ui/window/match_files.h"

#include "io/read/events/sportscode.h"
#include "io/write/export_match.h"
#include "simulate/simulate.h"
#include "ui/common/file_dialogs.h"
#include "ui/import/mapping/mapping_dialog.h"
#include "ui/media/video/video_actions.h"
#include "ui/models/detector/detect_job.h"
#include "ui/window/open_request.h"

#include <QDir>
#include <QMessageBox>

namespace rondo {
namespace {

const QString openJob = "open";

} // namespace

MatchFiles::MatchFiles(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window) {
    connect(&workspace, &Workspace::matchChanged, this, &MatchFiles::listInLibrary);
    connect(&workspace, &Workspace::matchReplaced, this, [this] { listed_ = {}; });
}

void MatchFiles::open(const QStringList& paths, const std::optional<ReadOptions>& options) {
    OpenRequest request{.earlier = incomplete_, .options = options, .openProject = workspace_.document().path()};
    for (const QString& path : paths)
        (isVideoFile(path) ? request.videos : request.data) << QFileInfo(path).absoluteFilePath();
    if (request.data.isEmpty() && workspace_.hasMatch())
        return attach(request.videos);
    if (paths.isEmpty() || !mayClose())
        return;
    const auto stopped = [this, data = request.data](const QString& message) {
        incomplete_ = data;
        if (!message.isEmpty())
            emit workspace_.failed(message);
    };
    const auto done = [this, paths](const Opened& result) {
        if (result.unknownTable)
            return askMapping(*result.unknownTable, paths);
        if (!result.season.empty()) {
            workspace_.library().add(result.season);
            emit seasonAdded();
            emit workspace_.noticed(tr("%n match(es) added to your library", nullptr, int(result.season.size())));
            return;
        }
        if (result.stored.match)
            adopt(result.stored);
        else
            emit opened();
        attach(result.videos);
    };
    workspace_.jobs().run(
        {.title = tr("Opening %1").arg(QFileInfo(paths.front()).fileName()), .key = openJob, .stopped = stopped}, this,
        [request](const Progress& progress) { return openRequest(request, progress); }, done);
}

void MatchFiles::mapTable() {
    const QString path = askOpenPath(window_, tr("Map a table"));
    if (path.isEmpty())
        return;
    workspace_.jobs().run(
        {.title = tr("Opening %1").arg(QFileInfo(path).fileName()), .key = openJob}, this,
        [path](const Progress& progress) { return tableIn(path, progress); },
        [this, path](const InputFile& table) { askMapping(table, {path}); });
}

void MatchFiles::askMapping(const InputFile& table, const QStringList& paths) {
    auto* dialog = new MappingDialog(table, window_);
    connect(dialog, &MappingDialog::chosen, this,
            [this, paths](const ColumnMapping& mapping) { open(paths, ReadOptions{.mapping = mapping}); });
    dialog->open();
}

void MatchFiles::attach(const QStringList& videos) {
    if (videos.isEmpty())
        return;
    attachVideoFiles(workspace_, videos);
    emit videoAttached();
}

void MatchFiles::openDemo() {
    if (!mayClose())
        return;
    const auto work = [](const Progress& progress) {
        return storeUnnamed(simulateMatch(demoSettings(), progress.part(0, 0.8)), progress.part(0.8, 1));
    };
    workspace_.jobs().run({.title = tr("Simulating the demo"), .key = openJob}, this, work,
                          [this](const StoredMatch& stored) {
                              adopt(stored);
                              attachDemoVideo(workspace_);
                          });
}

void MatchFiles::adopt(const StoredMatch& stored) {
    incomplete_.clear();
    workspace_.setMatch(stored.match, stored.makeWriter());
    emit opened();
    if (!stored.problem.isEmpty())
        emit workspace_.failed(stored.problem);
    else if (stored.resumed)
        emit workspace_.noticed(tr("You opened these files before, so your work on them continues."));
    detectInBackgroundIfNeeded(workspace_);
}

void MatchFiles::importTags() {
    const QString path = askOpenPath(window_, tr("Import Sportscode tags"), tr("Sportscode XML (*.xml)"));
    if (path.isEmpty())
        return;
    const auto work = [path, setup = MatchSetup(workspace_.match())](const Progress&) {
        Match tagged{setup};
        const QStringList notes = addSportscodeTags(InputFile::onDisk(path), tagged);
        return std::pair(tagged, notes);
    };
    workspace_.jobs().run(
        {.title = tr("Importing tags")}, this, work, [this](const std::pair<Match, QStringList>& result) {
            const std::vector<Event>& tags = result.first.events;
            workspace_.edit(tr("Import Sportscode tags"), [&](Match& match) {
                match.codes = result.first.codes;
                match.events.insert(match.events.end(), tags.begin(), tags.end());
            });
            emit workspace_.noticed(
                (QStringList(tr("%n tag(s) imported.", nullptr, int(tags.size()))) + result.second).join('\n'));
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
    const auto work = [path, match = workspace_.document().stated()](const Progress& progress) {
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
