#include "tests/support/full_disk.h"

#include "base/files.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <csignal>
#include <set>
#include <sys/resource.h>

namespace rondo::test {
namespace {

/// A handler, unlike SIG_IGN, is not inherited, so a started program has to deal with the signal itself.
void carryOn(int /*signal*/) {}

void limitFileSize(rlim_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
}

/// The time shows a file that was replaced by an equal one.
QMap<QString, std::pair<QDateTime, QByteArray>> stateOf(const QDir& folder) {
    QMap<QString, std::pair<QDateTime, QByteArray>> state;
    for (const QString& name : entriesBelow(folder.path())) {
        const QFileInfo entry(folder, name);
        state[name] = {};
        if (entry.isFile())
            state[name] = {entry.lastModified(), readFile(entry.filePath(), 1 << 28)};
    }
    return state;
}

} // namespace

FileSizeLimit::FileSizeLimit(qint64 bytes) {
    std::signal(SIGXFSZ, carryOn);
    limitFileSize(rlim_t(bytes));
}

FileSizeLimit::~FileSizeLimit() {
    limitFileSize(RLIM_INFINITY);
}

QStringList entriesBelow(const QString& folder) {
    QStringList entries;
    QDirIterator found(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
    while (found.hasNext())
        entries << QDir(folder).relativeFilePath(found.next());
    entries.sort();
    return entries;
}

QString faultOnFullDisk(const QString& folder, const std::function<void()>& write, int further) {
    if (const QString error = errorOf(write); !error.isEmpty())
        return "with room: " + error;
    std::set<qint64> offsets{0};
    for (const QString& name : entriesBelow(folder)) {
        if (QFile file(QDir(folder).filePath(name)); file.open(QIODevice::Append)) {
            offsets.insert(file.size() - 1);
            file.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime);
        }
    }
    const qint64 last = *offsets.rbegin();
    if (last == 0)
        return "nothing was written";
    QRandomGenerator random(1);
    for (int count = 0; count < further; ++count) {
        // A real disk fills up at the end of a block.
        const qint64 offset = random.bounded(last);
        offsets.insert(count % 4 == 3 ? offset / 4096 * 4096 : offset);
    }

    const auto before = stateOf(folder);
    for (const qint64 offset : offsets) {
        const QString error = errorOf([&] {
            const FileSizeLimit limit(offset);
            write();
        });
        static const QRegularExpression cause("File too large$|disk is full|or full$");
        if (!error.contains(folder) || !error.contains(cause))
            return QString("full at %1, the error is “%2”").arg(offset).arg(error);
        if (stateOf(folder) != before)
            return QString("full at %1, the folder has changed: %2").arg(offset).arg(entriesBelow(folder).join(' '));
    }
    return {};
}

} // namespace rondo::test
