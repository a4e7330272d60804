#include "io/project/project_lock.h"

#include "base/tr.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLockFile>
#include <QUuid>

#include <mutex>

namespace rondo {
namespace {

QString lockPathOf(const QString& project) {
    const QFileInfo file(project);
    return (file.exists() ? file.canonicalFilePath() : project) + ".lock";
}

QByteArray contentOfLock(const QString& lockPath) {
    QFile file(lockPath);
    return file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
}

/// A QLockFile that is destroyed deletes the file at its path, whoever made it. So one that was lost is never
/// destroyed.
void abandon(std::unique_ptr<QLockFile> lock) {
    static std::mutex mutex;
    static auto* abandoned = new std::vector<std::unique_ptr<QLockFile>>;
    const std::scoped_lock guard(mutex);
    abandoned->push_back(std::move(lock));
}

} // namespace

ProjectLock::ProjectLock(QString path, IfHeld ifHeld) : path_(std::move(path)), lockPath_(lockPathOf(path_)) {
    if (const QFileInfo file(path_); file.exists() && !file.isWritable())
        throw Error::inFile(path_, Tr::tr("the project is read-only"));
    if (ifHeld == IfHeld::TakeOver)
        QFile::remove(lockPath_);
    acquire();
}

ProjectLock::~ProjectLock() {
    release();
}

bool ProjectLock::isTakenOver() const {
    const QByteArray content = contentOfLock(lockPath_);
    return !content.isEmpty() && content != content_;
}

void ProjectLock::renew() {
    if (QFile::exists(lockPath_))
        return;
    release();
    acquire();
}

void ProjectLock::acquire() {
    auto file = std::make_unique<QLockFile>(lockPath_);
    file->setStaleLockTime(0); // stale only when its process is gone
    if (!file->tryLock()) {
        if (file->error() != QLockFile::LockFailedError)
            throw Error::inFile(path_, Tr::tr("the folder is missing, read-only or full"));
        throw ProjectInUse(
            Error::inFile(path_, Tr::tr("the project is open in another Rondo window %1").arg(lockHolderOf(path_))));
    }
    file_ = std::move(file);
    // Two locks of one process would read the same without this. QLockFile reads only its own five lines.
    if (QFile stamped(lockPath_); stamped.open(QIODevice::Append))
        stamped.write(QUuid::createUuid().toByteArray() + '\n');
    content_ = contentOfLock(lockPath_);
}

void ProjectLock::release() {
    if (file_ && (isTakenOver() || !QFile::exists(lockPath_)))
        abandon(std::move(file_));
    file_.reset();
}

QString lockHolderOf(const QString& path) {
    const QString lockPath = lockPathOf(path);
    QString host;
    QLockFile(lockPath).getLockInfo(nullptr, &host, nullptr);
    if (host.isEmpty())
        host = Tr::tr("an unknown computer");
    else if (host == QSysInfo::machineHostName())
        host = Tr::tr("this computer");
    return Tr::tr("on %1, since %2").arg(host, QFileInfo(lockPath).lastModified().toString("yyyy-MM-dd HH:mm"));
}

} // namespace rondo
