#include "ui/window/match_files.h"

#include "analysis/measure.h"
#include "analysis/tactics/moments.h"
#include "document/chosen_matches.h"
#include "document/playlists.h"
#include "io/write/export_match.h"
#include "library/open/season_archive.h"
#include "library/tags/import_tags.h"
#include "library/tags/read_their_work.h"
#include "match/live_clock.h"
#include "media/sync/attach.h"
#include "ui/common/file_dialogs.h"
#include "ui/import/mapping/mapping_dialog.h"
#include "ui/import/merge/merge_dialog.h"
#include "ui/label/code_mapping_dialog.h"
#include "ui/media/video/video_actions.h"
#include "ui/models/detector/detect_job.h"
#include "ui/window/demo.h"

#include <QDate>
#include <QDir>
#include <QMessageBox>

namespace rondo {
namespace {

const QString openJob = "open";

/// Tells `done` afterwards, with the notes that `work` returns.
void runExport(Workspace& workspace, const std::function<QStringList(const Progress&)>& work, const QString& done) {
    workspace.jobs().run({.title = MatchFiles::tr("Exporting"), .outlivesMatch = true}, &workspace, work,
                         [&workspace, done](const QStringList& notes) {
                             emit workspace.noticed((QStringList(done) + notes).join('\n'));
                         });
}

} // namespace

MatchFiles::MatchFiles(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window), keeper_(new ProjectKeeper(workspace, window)) {
    connect(keeper_, &ProjectKeeper::projectReady, this, &MatchFiles::adopt);
    connect(&workspace.matches(), &ChosenMatches::openRequested, this, &MatchFiles::openIndexed);
}

void MatchFiles::openIndexed(const QString& id) {
    const IndexPtr index = workspace_.matches().index();
    const IndexedMatch* match = index->findMatch(id);
    if (!match)
        return;
    // A match of an archive has no file of its own, but may have been given a project before.
    if (const QStringList paths = match->isInArchive ? unnamedProjectsOf(id).mid(0, 1) : match->paths; !paths.isEmpty())
        return start({paths});
    if (!keeper_->mayClose())
        return;
    workspace_.jobs().run(
        {.title = tr("Opening %1").arg(match->setup.displayTitle()), .key = openJob}, this,
        [index, id](const Progress& progress) { return storeUnnamed(index->unpacked(id), progress); },
        [this](const StoredMatch& stored) { adopt(stored); });
}

void MatchFiles::open(const QStringList& paths) {
    if (!workspace_.hasMatch() || paths.isEmpty())
        return start({paths});
    if (std::ranges::all_of(paths, isVideoFile)) {
        if (std::ranges::all_of(paths, [this](const QString& path) { return hasVideo(workspace_.match(), path); }))
            return emit opened();
        return askWhichMatch(paths, [this, paths] { attach(paths); });
    }
    if (paths.size() == 1 && isSportscodeFile(paths.front()))
        return askWhichMatch(paths, [this, path = paths.front()] { importTagsFrom(path); });
    if (paths.size() == 1 && isEventsTable(paths.front()))
        return askWhichMatch(paths, [this, path = paths.front()] { mergeIntoOpenMatch(workspace_, path, window_); });
    start({paths});
}

void MatchFiles::askWhichMatch(const QStringList& paths, const std::function<void()>& add) {
    QStringList names;
    for (const QString& path : paths.mid(0, 4))
        names << QFileInfo(path).fileName();
    auto* question =
        new QMessageBox(QMessageBox::NoIcon, tr("Which match?"),
                        tr("Does this belong to the open match, %1?").arg(workspace_.match().displayTitle()) + "\n\n" +
                            names.join('\n'),
                        QMessageBox::Cancel, window_);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    const auto addAnswer = [&](const QString& text, const std::function<void()>& act) {
        QPushButton* button = question->addButton(text, QMessageBox::AcceptRole);
        button->setAccessibleName(text);
        connect(button, &QPushButton::clicked, this, act, Qt::QueuedConnection);
        return button;
    };
    QPushButton* same = addAnswer(tr("Add to this match"), add);
    QPushButton* other = addAnswer(tr("Open as another match"), [this, paths] { start({paths}); });
    question->setDefaultButton(workspace_.match().videos.empty() || !isVideoFile(paths.front()) ? same : other);
    question->open();
}

void MatchFiles::newMatch() {
    start({askOpenPaths(window_, tr("Choose the video or the files of the new match"))});
}

void MatchFiles::start(OpenRequest request) {
    if (request.paths.isEmpty() || !keeper_->mayClose())
        return;
    for (QString& path : request.paths)
        path = QFileInfo(path).absoluteFilePath();
    request.incomplete = incomplete_;
    request.openProject = workspace_.document().path();
    request.detectorPath = workspace_.detectorPath();
    request.libraryProjects.clear();
    for (const LibraryEntry& entry : workspace_.library().entries())
        if (entry.paths.size() == 1)
            request.libraryProjects += entry.paths;
    const auto stopped = [this, paths = request.paths](const QString& message) {
        incomplete_ = paths;
        incomplete_.removeIf(isVideoFile);
        if (!message.isEmpty())
            emit workspace_.failed(message);
    };
    workspace_.jobs().run(
        {.title = tr("Opening %1").arg(QFileInfo(request.paths.front()).fileName()),
         .key = openJob,
         .stopped = stopped},
        this, [request](const Progress& progress) { return openRequest(request, progress); },
        [this, request](const Opened& result) { finish(request, result); });
}

void MatchFiles::finish(const OpenRequest& request, const Opened& result) {
    if (result.unknownTable)
        return askMapping(*result.unknownTable, request.paths);
    if (!result.season.empty()) {
        workspace_.library().add(result.season);
        emit seasonAdded();
        // How many an archive holds is known only once it has been read.
        if (std::ranges::none_of(result.season,
                                 [](const LibraryEntry& entry) { return isPacked(entry.paths.front()); }))
            emit workspace_.noticed(tr("%n match(es) added to your library", nullptr, int(result.season.size())));
        for (const Playlist& playlist : result.playlists)
            Playlists::of(workspace_).receive(playlist);
        return;
    }
    if (!result.damagedProject.isEmpty() && !result.stored.match)
        return keeper_->offerRecovery(result.damagedProject, false);
    if (result.stored.match) {
        adopt(result.stored);
    } else {
        emit opened();
        keeper_->explain(result.stored);
    }
    if (!result.files.isEmpty() && !workspace_.document().path().isEmpty())
        workspace_.library().remove(result.files); // its project takes its place
    if (!result.damagedProject.isEmpty())
        keeper_->offerRecovery(result.damagedProject, true);
    else if (result.stored.problem.isEmpty() && result.stored.editedCopy.isEmpty())
        tellOfEarlierWork(request, result);
    if (result.stored.match && result.stored.isNew && result.stored.problem.isEmpty())
        mapImportedCodes(workspace_, window_, result.notes.join('\n'));
    // A video that was only found beside the files is not forced back on earlier work that has its own.
    QStringList videos = result.videos;
    videos.removeIf([&](const QString& path) {
        return hasVideo(workspace_.match(), path) ||
               (result.isEarlierWork && !request.paths.contains(path) && !workspace_.match().videos.empty());
    });
    attach(videos);
}

void MatchFiles::tellOfEarlierWork(const OpenRequest& request, const Opened& result) {
    if (!result.relatedProject.isEmpty()) {
        return emit workspace_.offered(
            tr("You have worked on this match before, but without this tracking. That work is kept apart."),
            {{tr("Open the earlier work"), [this, path = result.relatedProject] { start({{path}}); }}});
    }
    if (!result.isEarlierWork) {
        if (!result.notes.isEmpty())
            emit workspace_.noticed(result.notes.join('\n'));
        return;
    }
    QString message = tr("You opened this match before, so your work on it continues.");
    std::vector<Offer> offers{
        {tr("Start afresh"), [this, paths = request.paths] { start({.paths = paths, .startsAfresh = true}); }}};
    if (const int count = int(result.lackedEvents.size()); count > 0) {
        message += ' ' + tr("The files hold %n event(s) that it lacks.", nullptr, count);
        const auto add = [this, lacked = result.lackedEvents] {
            workspace_.edit(tr("Add the files' events"), [&](Match& match) {
                for (const Event& event : lacked)
                    match.events.emplace_back(event).id = 0;
            });
        };
        offers.insert(offers.begin(), {tr("Add them"), add});
    }
    emit workspace_.offered(message, offers, result.lackedEvents.empty());
}

void MatchFiles::mapTable() {
    const QStringList paths = askOpenPaths(window_, tr("Map a table"));
    if (paths.isEmpty())
        return;
    const QString& path = paths.front();
    workspace_.jobs().run(
        {.title = tr("Opening %1").arg(QFileInfo(path).fileName()), .key = openJob}, this,
        [path](const Progress& progress) { return tableIn(path, progress); },
        [this, paths](const InputFile& table) { askMapping(table, paths); });
}

void MatchFiles::askMapping(const InputFile& table, const QStringList& paths) {
    auto* dialog = new MappingDialog(table, window_, paths);
    connect(dialog, &MappingDialog::chosen, this, [this, paths](const ColumnMapping& mapping) {
        start({.paths = paths, .options = ReadOptions{.mapping = mapping}});
    });
    dialog->open();
}

void MatchFiles::attach(const QStringList& videos) {
    if (videos.isEmpty())
        return;
    attachVideoFiles(workspace_, videos);
    emit videoAttached();
}

void MatchFiles::openDemo() {
    if (!keeper_->mayClose())
        return;
    // A library that holds the club's own matches needs no made-up ones.
    const auto work = [withLeague = workspace_.library().entries().empty()](const Progress& progress) {
        return makeDemo(withLeague, progress);
    };
    workspace_.jobs().run({.title = tr("Simulating the demo"), .key = openJob}, this, work, [this](const Demo& demo) {
        workspace_.library().add(demo.league);
        adopt(demo.match);
        attachDemoVideo(workspace_);
        if (demo.match.problem.isEmpty())
            emit workspace_.offered(
                tr("This match is simulated. A short tour shows what Rondo finds in it."),
                {{tr("Watch the tour"), [this, tour = demo.tour] { emit workspace_.clipsRequested(tour); }}});
    });
}

void MatchFiles::newLiveMatch() {
    if (!keeper_->mayClose())
        return;
    const auto work = [](const Progress& progress) {
        Match match = makeLiveMatch();
        match.date = QDate::currentDate().toString(Qt::ISODate);
        match.title = tr("Live match, %1").arg(match.date);
        return storeUnnamed(std::move(match), progress);
    };
    workspace_.jobs().run({.title = tr("Making the match"), .key = openJob}, this, work,
                          [this](const StoredMatch& stored) {
                              adopt(stored);
                              emit liveMatchMade();
                          });
}

void MatchFiles::adopt(const StoredMatch& stored) {
    incomplete_.clear();
    workspace_.setMatch(stored.match, stored.makeWriter());
    emit opened();
    offerGrownVideo(workspace_);
    keeper_->explain(stored);
    detectInBackgroundIfNeeded(workspace_);
}

void MatchFiles::importTags() {
    if (const QString path = askOpenPath(window_, tr("Import Sportscode tags"), tr("Sportscode XML (*.xml)"));
        !path.isEmpty())
        importTagsFrom(path);
}

void MatchFiles::merge() {
    const QString path =
        askOpenPath(window_, tr("Merge a colleague's work"), tr("Projects and events (*.rondo *.xml *.csv *.json)"));
    if (!path.isEmpty())
        mergeIntoOpenMatch(workspace_, path, window_);
}

void MatchFiles::importTagsFrom(const QString& path) {
    if (isOwnSportscodeExport(path))
        return mergeIntoOpenMatch(workspace_, path, window_);
    workspace_.jobs().run(
        {.title = tr("Importing tags"), .key = "import tags"}, this,
        [path, match = workspace_.document().stated()](const Progress&) { return TagImport(path, *match); },
        [this](const TagImport& tags) {
            workspace_.edit(tr("Import Sportscode tags"), [&](Match& match) { tags.addTo(match); });
            mapImportedCodes(workspace_, window_, tags.summary());
        });
}

void MatchFiles::exportTactics() {
    const QString path =
        askSavePath(window_, tr("Export"), tr("%1, tactics").arg(workspace_.match().displayTitle()) + ".xml",
                    tr("Sportscode XML (*.xml)"));
    if (path.isEmpty())
        return;
    const auto work = [path, counted = workspace_.snapshot()](const Progress& progress) {
        const CountedPtr match = measured(counted, progress);
        const EventList moments = tacticalMoments(*match);
        if (moments.empty())
            throw Error(
                tr("There is nothing to export: phases, presses and runs need tracking, or a provider's events."));
        return exportMatch(path, ExportFormat::Sportscode, *match, moments);
    };
    runExport(workspace_, work, tr("Exported to %1.").arg(QDir::toNativeSeparators(path)));
}

void MatchFiles::exportAs(const ExportChoice& choice) {
    const QString path = askSavePath(window_, tr("Export"), workspace_.match().displayTitle() + choice.ending,
                                     QStringLiteral("%1 (*%2)").arg(choice.title, choice.ending));
    if (path.isEmpty())
        return;
    // All events of one source, such as all labels, can stand as a match's events.
    const Filter& filter = workspace_.filter();
    const Filtered mark = filter == Filter{.source = filter.source} ? Filtered::No : Filtered::Yes;
    const auto work = [path, format = choice.format, match = workspace_.snapshot(), events = workspace_.visibleEvents(),
                       mark](const Progress& progress) {
        return exportMatch(path, format, *match, events, progress, mark);
    };
    const bool filtered = filter != Filter() && choice.format != ExportFormat::TrackingCsv;
    const QString done = (filtered ? tr("Exported the filtered events to %1.") : tr("Exported to %1."))
                             .arg(QDir::toNativeSeparators(path));
    runExport(workspace_, work, done);
}

} // namespace rondo
