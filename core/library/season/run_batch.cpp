#include "library/season/run_batch.h"

#include "base/error.h"
#include "base/files.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "library/cache.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace rondo {
namespace {

constexpr std::size_t mostMatchesAtOnce = 8; // further cores work inside these matches

/// A stamp in the folder ".done" says of a match what its output was made from, and on a second line what it is called.
class BatchOutputs {
public:
    explicit BatchOutputs(const BatchOptions& options)
        : options_(options), stamps_(QDir(options.folder).filePath(".done") + '/') {
        for (const QString& stamp : QDir(stamps_).entryList(QDir::Files | QDir::Hidden))
            owners_.insert(QString::fromUtf8(stampOf(stamp).value(1)), stamp);
    }

    /// Returns false where the output was up to date.
    bool takeTurn(const ListedMatch& match, const Progress& progress,
                  const std::function<void(const BatchTurn&)>& job) {
        const QDir folder(options_.folder);
        const QString own = match.name + options_.ending;
        const QByteArray fingerprint = contentKey(match.paths + options_.files, options_.settings);
        if (const QByteArrayList stamp = stampOf(own);
            stamp.size() == 2 && stamp[0] == fingerprint && folder.exists(QString::fromUtf8(stamp[1])))
            return false;
        QFile::remove(stamps_ + own);
        QString name = own;
        const auto rename = [&](const QString& wanted) {
            const std::scoped_lock lock(mutex_);
            name = safeFileName(wanted) + options_.ending;
            if (owners_.value(name, own) != own)
                name = safeFileName(wanted) + ' ' + own;
            owners_.insert(name, own);
            return folder.filePath(name);
        };
        job({match, folder.filePath(own), progress, rename});
        writeFile(stamps_ + own, fingerprint + '\n' + name.toUtf8());
        return true;
    }

private:
    QByteArrayList stampOf(const QString& name) const {
        const QString path = stamps_ + name;
        return QFile::exists(path) ? readFile(path, 4096).split('\n') : QByteArrayList();
    }

    const BatchOptions& options_;
    const QString stamps_; ///< their folder, with a closing slash
    std::mutex mutex_;
    QHash<QString, QString> owners_; ///< each output's stamp, by their names
};

void prepareFolder(const QString& folder, const std::vector<ListedMatch>& matches) {
    const QString place = QFileInfo(folder).canonicalFilePath();
    for (const ListedMatch& match : matches)
        for (const QString& path : match.paths)
            if (!place.isEmpty() && QFileInfo(path).canonicalPath() == place)
                throw Error::inFile(folder,
                                    Tr::tr("this folder holds the matches' own files; give the results another"));
    if (!QDir().mkpath(QDir(folder).filePath(".done")))
        throw Error::inFile(folder, Tr::tr("cannot make this folder"));
}

} // namespace

BatchResult runBatch(const std::vector<ListedMatch>& matches, const BatchOptions& options,
                     const std::function<void(const BatchTurn&)>& job, const Progress& progress) {
    prepareFolder(options.folder, matches);
    BatchOutputs outputs(options);
    std::vector<QString> failures(matches.size());
    std::atomic<std::size_t> next = 0;
    std::atomic<int> ended = 0;
    std::atomic<int> written = 0;

    const auto attempt = [&](const ListedMatch& match, QString& failure) {
        try {
            written += outputs.takeTurn(match, progress.silent(), job);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& error) {
            failure = match.name + ": " + QString::fromUtf8(error.what());
        }
        progress.report(double(++ended) / double(matches.size()));
    };
    parallelFor(std::min(mostMatchesAtOnce, matches.size()), [&](std::size_t) {
        for (std::size_t index = next++; index < matches.size(); index = next++)
            attempt(matches[index], failures[index]);
    });

    BatchResult result{.written = written};
    std::ranges::remove_copy(failures, std::back_inserter(result.failures), QString());
    result.upToDate = int(matches.size()) - result.written - int(result.failures.size());
    return result;
}

} // namespace rondo
