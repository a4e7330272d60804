#include "library/projects/stored_matches.h"

#include "base/error.h"
#include "base/files.h"
#include "base/fingerprint.h"
#include "base/free_name.h"
#include "base/tr.h"
#include "library/club/usual_layout.h"
#include "library/projects/working_copy.h"
#include "match/identity.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace rondo {
namespace {

StoredMatch writeLocked(const QString& path, const MatchPtr& match, IfExists ifExists, const Progress& progress) {
    auto lock = std::make_shared<ProjectLock>(path);
    writeProject(*lock, *match, ifExists, progress);
    return {.match = match, .path = path, .lock = std::move(lock), .state = FileState::of(path), .isNew = true};
}

} // namespace

std::unique_ptr<ProjectWriter> StoredMatch::makeWriter() const {
    return lock ? std::make_unique<ProjectWriter>(lock, match, state) : nullptr;
}

void StoredMatch::markAsEdited() {
    makeWriter()->markAsEdited();
    state = FileState::of(path);
}

StoredMatch openStored(const QString& path, const Progress& progress, const OpenStoredOptions& options) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    std::shared_ptr<ProjectLock> lock;
    try {
        lock = std::make_shared<ProjectLock>(absolute);
    } catch (const ProjectInUse& error) {
        StoredMatch copy = openWorkingCopy(absolute, error.message(), options, progress);
        copy.mayTakeOver = !copy.original.isEmpty();
        return copy;
    } catch (const Error& error) {
        return openWorkingCopy(absolute, error.message(), options, progress);
    }
    StoredMatch stored = openLocked(std::move(lock), progress);
    stored.editedCopy = editedCopyOf(absolute, stored.match->id);
    return stored;
}

StoredMatch openLocked(std::shared_ptr<ProjectLock> lock, const Progress& progress) {
    // The state is taken first, so that the writer notices a change that is made during the reading.
    StoredMatch stored{.path = lock->path(), .state = FileState::of(lock->path())};
    stored.lock = std::move(lock);
    stored.match = std::make_shared<const Match>(readProject(stored.path, progress));
    return stored;
}

QStringList unnamedProjectsOf(const QString& id) {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(unnamedProjectFolder()).entryInfoList({"* " + nameTagOf(id) + "*.rondo"}, QDir::Files, QDir::Time))
        paths << file.absoluteFilePath();
    return paths;
}

StoredMatch storeUnnamed(Match match, const Progress& progress) {
    adoptUsualLayout(match);
    match.orderEvents();
    match.coverContent();
    assignIds(match);
    const auto shared = std::make_shared<const Match>(std::move(match));
    try {
        return storeNew(unnamedStemOf(*shared), shared, progress);
    } catch (const Error& error) {
        return {.match = shared,
                .isNew = true,
                .problem = Tr::tr("Your edits cannot be stored until you choose Save as. %1").arg(error.message())};
    }
}

StoredMatch storeAs(const QString& path, const MatchPtr& match, const Progress& progress) {
    return writeLocked(path, match, IfExists::Replace, progress);
}

StoredMatch storeNew(const QString& stem, const MatchPtr& match, const Progress& progress) {
    return writeLocked(freeProjectPath(stem), match, IfExists::Fail, progress);
}

StoredMatch storeBeside(const QString& path, const QString& remark, const MatchPtr& match, const Progress& progress) {
    try {
        return storeNew(stemBeside(path, remark), match, progress);
    } catch (const Error&) {
        return storeNew(unnamedStemOf(*match), match, progress);
    }
}

QString stemBeside(const QString& path, const QString& remark) {
    // A version of such a version is numbered, so that names do not grow with each conflict.
    const QString ending = QStringLiteral(" (%1)").arg(remark);
    const QRegularExpression earlierEnding(QRegularExpression::escape(ending) + "( \\d+)?$");
    const QFileInfo file(path);
    return file.absoluteDir().filePath(file.completeBaseName().remove(earlierEnding) + ending);
}

QString freeProjectPath(const QString& stem) {
    return freeName(stem, ".rondo",
                    [](const QString& path) { return QFileInfo::exists(path) || QFileInfo::exists(path + ".lock"); });
}

QString unnamedStemOf(const MatchSetup& match) {
    QDir().mkpath(unnamedProjectFolder());
    return QDir(unnamedProjectFolder()).filePath(safeFileName(match.displayTitle()) + ' ' + nameTagOf(match.id));
}

QString nameTagOf(const QString& text) {
    return digestOf(text.toUtf8()).left(12);
}

QString unnamedProjectFolder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filePath("matches");
}

bool isUnnamedProject(const QString& path) {
    return !path.isEmpty() && QFileInfo(path).dir() == QDir(unnamedProjectFolder());
}

} // namespace rondo
