#include "base/draft.h"

#include "base/error.h"
#include "base/tr.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSet>

#include <filesystem>
#include <mutex>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace rondo {
namespace {

QString computerTag() {
    const QByteArray name = QSysInfo::machineHostName().toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(name, QCryptographicHash::Sha1).toHex().left(8));
}

/// It tells which process of which computer is writing. A lock would not do: on network drives it bars other writers.
QString newHiddenName() {
    return QString(".rondo-%1-%2-%3.part")
        .arg(computerTag())
        .arg(QCoreApplication::applicationPid())
        .arg(QRandomGenerator::system()->generate64(), 0, 16);
}

bool hasEnded([[maybe_unused]] int process) {
#ifdef Q_OS_UNIX
    return kill(process, 0) != 0 && errno == ESRCH;
#else
    return false;
#endif
}

bool isAbandoned(const QFileInfo& entry) {
    static const QRegularExpression draft(R"(^\.rondo-([0-9a-f]{8})-(\d+)-[0-9a-f]+\.part)");
    const QRegularExpressionMatch name = draft.match(entry.fileName());
    if (!name.hasMatch())
        return false;
    // Age decides where the writer is on another computer, or its number has gone to another process.
    constexpr int longestPauseDays = 2;
    return (name.captured(1) == computerTag() && hasEnded(name.captured(2).toInt())) ||
           entry.lastModified().addDays(longestPauseDays) < QDateTime::currentDateTime();
}

/// Lists each folder only once, since a season writes thousands of files into one.
void removeAbandonedDrafts(const QDir& folder) {
    static std::mutex mutex;
    static QSet<QString> tidied;
    const std::scoped_lock lock(mutex);
    if (tidied.contains(folder.path()))
        return;
    tidied.insert(folder.path());
    for (const QFileInfo& entry : folder.entryInfoList({".rondo-*"}, QDir::Files | QDir::Hidden, QDir::Unsorted))
        if (isAbandoned(entry))
            QFile::remove(entry.filePath());
}

/// Unlike a canonical path, this also finds a link's target that does not exist yet.
QFileInfo behindLinks(const QString& path) {
    constexpr int mostLinks = 40; // as in Linux
    QFileInfo file(path);
    for (int links = 0; links < mostLinks && file.isSymbolicLink(); ++links) {
        std::error_code failure;
        const std::filesystem::path link = file.filesystemFilePath();
        file = QFileInfo(link.parent_path() / std::filesystem::read_symlink(link, failure));
    }
    return file;
}

} // namespace

qint64 Draft::File::writeData(const char* data, qint64 size) {
    // Qt reports no error for a write that the disk took a part of. Offering it the rest brings the cause out.
    for (qint64 done = 0; done < size && failure.isEmpty();) {
        const qint64 written = QFile::writeData(data + done, size - done);
        if (written <= 0)
            failure = errorString();
        done += written;
    }
    return failure.isEmpty() ? size : -1;
}

Draft::Draft(QString path, Naming naming) : path_(std::move(path)) {
    const QFileInfo old = behindLinks(path_);
    if (old.isDir() || old.fileName().isEmpty())
        fail(Tr::tr("it is a folder"));
    if (old.isSymbolicLink() || (QFileInfo::exists(path_) && !old.isFile()))
        fail(Tr::tr("it is not an ordinary file"));
    if (old.exists() && !old.isWritable())
        fail(Tr::tr("it is read-only"));
    // The canonical path is empty for a folder that does not exist.
    const QString folder = old.dir().canonicalPath();
    if (folder.isEmpty())
        fail(qt_error_string(ENOENT));
    target_ = QDir(folder).filePath(old.fileName());
    hiddenPath_ = QDir(folder).filePath(newHiddenName());
    removeAbandonedDrafts(folder);

    if (naming == Naming::Hidden || !openWithoutName()) {
        location_ = hiddenPath_;
        file_.setFileName(location_);
        if (!file_.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
            fail(file_.errorString());
    }
    if (old.exists())
        QFile::setPermissions(location_, old.permissions());
}

Draft::~Draft() {
    file_.close();
    QFile::remove(hiddenPath_);
}

bool Draft::openWithoutName() {
#ifdef Q_OS_LINUX
    const QString process = QFileInfo("/proc/self").canonicalFilePath();
    if (process.isEmpty())
        return false;
    const int handle = open(QFile::encodeName(QFileInfo(target_).path()), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    location_ = QString("%1/fd/%2").arg(process).arg(handle);
    return handle >= 0 && file_.open(handle, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle);
#else
    return false;
#endif
}

void Draft::write(QByteArrayView bytes) {
    file_.write(bytes.data(), bytes.size());
    check();
}

void Draft::check() const {
    if (!file_.failure.isEmpty())
        fail(file_.failure);
}

void Draft::finish() {
    check();
    if (!file_.isOpen())
        return;
#ifdef Q_OS_UNIX
    // A network drive may say only now that it is full. EINVAL and ENOTSUP come from one that cannot be asked.
    if (fsync(file_.handle()) != 0 && errno != EINVAL && errno != ENOTSUP)
        file_.failure = qt_error_string(errno);
    check();
    // No call gives a nameless file a name that is taken, so it passes through the hidden one.
    if (location_ != hiddenPath_ && linkat(AT_FDCWD, QFile::encodeName(location_), AT_FDCWD,
                                           QFile::encodeName(hiddenPath_), AT_SYMLINK_FOLLOW) != 0)
        fail(qt_error_string(errno));
#endif
    location_ = hiddenPath_;
    file_.close();
}

void Draft::publish() {
    finish();
    std::error_code failure;
    std::filesystem::rename(QFileInfo(hiddenPath_).filesystemFilePath(), QFileInfo(target_).filesystemFilePath(),
                            failure);
    if (failure)
        fail(QString::fromStdString(failure.message()));
}

void Draft::fail(const QString& cause) const {
    throw Error::inFile(path_, Tr::tr("cannot write: %1").arg(cause));
}

void DraftSet::finish() {
    for (Draft& draft : drafts_)
        draft.finish();
}

void DraftSet::publish() {
    finish();
    for (Draft& draft : drafts_)
        draft.publish();
}

void prepareForWriting() {
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
    if (rlimit openFiles{}; getrlimit(RLIMIT_NOFILE, &openFiles) == 0) {
        openFiles.rlim_cur = openFiles.rlim_max;
        setrlimit(RLIMIT_NOFILE, &openFiles);
    }
#endif
}

} // namespace rondo
