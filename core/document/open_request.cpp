#include "document/open_request.h"

#include "base/tr.h"
#include "io/project/playlist_file.h"
#include "library/open/open_match.h"
#include "library/open/resolve.h"
#include "library/open/season_archive.h"
#include "library/projects/damaged_work.h"
#include "library/projects/earlier_work.h"
#include "match/identity.h"
#include "match/repeats.h"
#include "match/unreviewed.h"
#include "media/sync/attach.h"

#include <QDateTime>
#include <QFileInfo>

namespace rondo {
namespace {

/// Where `matches` are several projects of one match, such as versions that a conflict left, the one changed last.
QString latestOfOneMatch(const std::vector<ListedMatch>& matches) {
    QFileInfo latest;
    QString id;
    for (const ListedMatch& match : matches) {
        const QString own =
            matches.size() > 1 && isProjectFile(match.paths.front()) ? identityOf(match.paths).id : QString();
        if (own.isEmpty() || (!id.isEmpty() && own != id))
            return {};
        if (const QFileInfo file(match.paths.front());
            std::exchange(id, own).isEmpty() || file.lastModified() > latest.lastModified())
            latest = file;
    }
    return latest.filePath();
}

bool isSeasonArchive(const ListedMatch& match) {
    return std::ranges::any_of(match.paths, seasonArchiveFormat);
}

class RequestOpener {
public:
    RequestOpener(const OpenRequest& request, const Progress& progress) : request_(request), progress_(progress) {}

    Opened open() {
        const bool areSeasons = std::ranges::all_of(request_.paths, seasonArchiveFormat);
        const Resolved resolved = resolvePaths(request_.paths, {.asSeason = areSeasons}, progress_.silent());
        opened_.videos = resolved.givenVideos + withoutExportedClips(resolved.foundVideos);
        if (const QString latest = latestOfOneMatch(resolved.matches); !latest.isEmpty()) {
            openProject(latest);
            opened_.notes << Tr::tr("There are %n projects of this match here. %1 was changed last.", nullptr,
                                    int(resolved.matches.size()))
                                 .arg(QFileInfo(latest).fileName());
        } else if (resolved.matches.size() > 1 || std::ranges::any_of(resolved.matches, isSeasonArchive)) {
            for (const ListedMatch& match : resolved.matches)
                opened_.season.push_back({match.name, match.paths});
            for (const QString& path : request_.paths)
                if (std::optional<Playlist> playlist = readPackedPlaylist(path))
                    opened_.playlists.push_back(std::move(*playlist));
        } else if (resolved.matches.empty()) {
            openVideos();
            seekDamagedWork();
        } else if (const ListedMatch& match = resolved.matches.front(); isProjectFile(match.paths.front())) {
            openGivenProject(match.paths.front());
        } else {
            opened_.notes = match.notes;
            openFiles(match.paths);
            seekDamagedWork();
        }
        return opened_;
    }

private:
    bool seeksEarlierWork() const { return !request_.startsAfresh && !request_.options; }

    bool isOpen(const QString& project) const {
        return !request_.openProject.isEmpty() && QFileInfo(project) == QFileInfo(request_.openProject);
    }

    void openProject(const QString& path) {
        if (isOpen(path))
            return;
        StoredMatch& stored = opened_.stored;
        stored = openStored(path, progress_.part(0.5, 1), {request_.openProject, request_.detectorPath});
        if (stored.match)
            stored.match = withVideoFingerprints(stored.match);
    }

    void openGivenProject(const QString& path) {
        try {
            openProject(path);
        } catch (const DamagedProject&) {
            opened_.damagedProject = path;
        }
    }

    void seekDamagedWork() {
        const StoredMatch& stored = opened_.stored;
        if (stored.match && seeksEarlierWork() && opened_.damagedProject.isEmpty())
            opened_.damagedProject = damagedWorkOn(stored.match->id, request_.libraryProjects,
                                                   stored.isNew ? QString() : stored.path, progress_.silent());
    }

    /// False where there is no such project, or it cannot be opened.
    bool resume(const QString& project) {
        if (project.isEmpty() || !seeksEarlierWork())
            return false;
        try {
            openProject(project);
        } catch (const DamagedProject&) {
            opened_.damagedProject = project;
            return false;
        } catch (const Error& error) {
            unreadable_ = Tr::tr("Your earlier work on these files could not be opened, so they were read afresh. %1")
                              .arg(error.message());
            return false;
        }
        return opened_.isEarlierWork = true;
    }

    void store(Match match) {
        opened_.stored = storeUnnamed(std::move(match), progress_.part(0.85, 1));
        if (opened_.stored.problem.isEmpty())
            opened_.stored.problem = unreadable_;
    }

    void openVideos() {
        if (opened_.videos.isEmpty())
            throw Error::inFile(request_.paths.join(", "), Tr::tr("there are only clips here that Rondo exported"));
        if (!resume(EarlierWork(request_.libraryProjects, opened_.videos, progress_.silent()).ofVideos(opened_.videos)))
            store(matchFromVideos(std::exchange(opened_.videos, {}), progress_.part(0, 0.85)));
    }

    /// Tries the files alone, and then together with those of the last attempt.
    Match readFiles() {
        const ReadOptions options = request_.options.value_or(ReadOptions());
        try {
            return openMatch(opened_.files, options, progress_.part(0, 0.5));
        } catch (const Error&) {
            QStringList together = request_.incomplete + opened_.files;
            together.removeDuplicates();
            if (together.size() == opened_.files.size())
                throw;
            try {
                Match match = openMatch(together, options, progress_.part(0, 0.5));
                opened_.files = together;
                return match;
            } catch (const Error&) { // the first error is about what the user has just given
            }
            throw;
        }
    }

    /// Whether the work in `project` is on the tracking of `match`, if that has any. Notes the events that it lacks.
    bool coversTrackingOf(const QString& project, const Match& match) {
        try {
            const Match work = readProject(project, progress_.silent());
            if (match.tracking && (!work.tracking || trackingDigest(*work.tracking) != trackingDigest(*match.tracking)))
                return false;
            opened_.lackedEvents = match.events;
            removeRepeatsOfVersion(opened_.lackedEvents, work.events);
            // Places may lie the other way round without the tracking, and detections can be made again.
            std::erase_if(opened_.lackedEvents, [&](const Event& event) {
                return bool(work.tracking) != bool(match.tracking) || isUnreviewed(event);
            });
        } catch (const Error&) { // resume() names the cause
        }
        return true;
    }

    void openFiles(const QStringList& files) {
        opened_.files = files;
        const EarlierWork earlier(request_.libraryProjects, files, progress_.silent());
        const std::vector<SourceFile> sources = sourcesOf(files);
        // These very files need no reading, unless later work on the match began from others.
        const QString ofTheseFiles = earlier.ofSources(sources);
        if (!ofTheseFiles.isEmpty() && ofTheseFiles == earlier.ofMatch(identityOf({ofTheseFiles}).id) &&
            resume(ofTheseFiles))
            return;

        Match match;
        try {
            match = readFiles();
        } catch (const UnknownTable& unknown) {
            if (!resume(earlier.ofSources(sources, true)))
                opened_.unknownTable = unknown.file;
            return;
        }
        const QString ofMatch = earlier.ofMatch(match.id);
        if (seeksEarlierWork() && !ofMatch.isEmpty() && coversTrackingOf(ofMatch, match) && resume(ofMatch))
            return;
        opened_.lackedEvents.clear();
        if (resume(ofTheseFiles))
            return;
        if (seeksEarlierWork() && unreadable_.isEmpty() && opened_.damagedProject.isEmpty())
            opened_.relatedProject = ofMatch.isEmpty() ? earlier.ofVideos(opened_.videos) : ofMatch;
        match.sources = sourcesOf(opened_.files);
        store(std::move(match));
    }

    const OpenRequest& request_;
    const Progress& progress_;
    Opened opened_;
    QString unreadable_;
};

} // namespace

Opened openRequest(const OpenRequest& request, const Progress& progress) {
    return RequestOpener(request, progress).open();
}

} // namespace rondo
