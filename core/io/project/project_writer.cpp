#include "io/project/project_writer.h"

#include "base/tr.h"
#include "io/project/project_file.h"
#include "io/project/project_rows.h"
#include "io/project/stored_tracks.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace rondo {
namespace {

/// Reading looks for the videos anew, so their places say nothing of the file's content.
MatchSetup withoutVideoPlaces(MatchSetup setup) {
    for (VideoSource& video : setup.videos)
        video.path = video.fingerprint = QString();
    return setup;
}

void writeVersion(const Database& database) {
    database.run(QString("PRAGMA user_version = %1").arg(projectVersion));
}

} // namespace

FileState FileState::of(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    QFile file(path);
    return {info.size(), info.fileTime(QFile::FileModificationTime), info.fileTime(QFile::FileMetadataChangeTime),
            info.isFile() && file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(100) : QByteArray()};
}

ProjectWriter::ProjectWriter(std::shared_ptr<ProjectLock> lock, MatchPtr stored, FileState state)
    : lock_(std::move(lock)), stored_(std::move(stored)), state_(std::move(state)) {}

OutsideChange ProjectWriter::outsideChange() {
    if (lock_->isTakenOver())
        return OutsideChange::LockedByOther;
    const FileState now = FileState::of(path());
    if (now.size < 0)
        return OutsideChange::Removed;
    if (now != state_ && !fileHoldsStored())
        return OutsideChange::Replaced;
    state_ = now;
    return OutsideChange::None;
}

bool ProjectWriter::fileHoldsStored() const {
    try {
        const Match found = readProject(path());
        return withoutVideoPlaces(found) == withoutVideoPlaces(*stored_) &&
               diffEvents(found.events, stored_->events).empty() &&
               sameTracks(found.tracking.get(), stored_->tracking.get());
    } catch (const Error&) {
        return false;
    }
}

void ProjectWriter::save(const MatchPtr& match) {
    if (outsideChange() != OutsideChange::None)
        throw Error::inFile(path(), Tr::tr("another program has changed the project"));
    if (match == stored_)
        return;
    const EventDiff events = diffEvents(stored_->events, match->events);
    const bool isSameSetup = static_cast<const MatchSetup&>(*match) == static_cast<const MatchSetup&>(*stored_) &&
                             contentsOf(*match) == contentsOf(*stored_);
    if (events.empty() && isSameSetup && match->tracking == stored_->tracking) {
        stored_ = match;
        return;
    }
    lock_->renew();
    // A transaction that is rolled back changes the file's dates too.
    const auto noteState = qScopeGuard([this] { state_ = FileState::of(path()); });
    const Database database(path(), path());
    database.transaction([&] {
        if (versionOf(database) < projectVersion) {
            writeVersion(database);
            writeSetup(database, *stored_, path());
            writeEvents(database, {.removed = stored_->events, .added = stored_->events});
        }
        if (!isSameSetup)
            writeSetup(database, *match, path());
        writeEvents(database, events);
        writeTracks(database, stored_->tracking.get(), match->tracking.get(), {});
    });
    stored_ = match;
    hasSaved_ = true;
}

void ProjectWriter::markAsEdited() {
    writeVersion(Database(path(), path()));
    state_ = FileState::of(path());
}

void ProjectWriter::writeAgain(const MatchPtr& match) {
    lock_->renew();
    writeProject(*lock_, *match, IfExists::Fail);
    stored_ = match;
    hasSaved_ = true;
    markAsEdited();
}

void ProjectWriter::setDate(const QDateTime& modified) {
    if (!isFileUntouched())
        return;
    if (QFile file(path()); file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        file.setFileTime(modified, QFile::FileModificationTime);
    state_ = FileState::of(path());
}

} // namespace rondo
