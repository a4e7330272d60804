#include "library/run_batch.h"

#include "base/error.h"
#include "base/files.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "library/cache.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <atomic>

namespace rondo {
namespace {

constexpr std::size_t mostMatchesAtOnce = 8; // further cores work inside these matches

/// Returns false where the output was up to date.
bool takeTurn(const BatchTurn& turn, const BatchOptions& options, const std::function<void(const BatchTurn&)>& job) {
    const QString stampPath = QDir(options.folder).filePath(".done/" + QFileInfo(turn.outPath).fileName());
    const QByteArray fingerprint = contentKey(turn.input.paths + options.files, options.settings);
    if (QFile::exists(turn.outPath) && QFile::exists(stampPath) && readFile(stampPath, 1024) == fingerprint)
        return false;
    QFile::remove(stampPath);
    job(turn);
    writeFile(stampPath, fingerprint);
    return true;
}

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
    std::vector<QString> failures(matches.size());
    std::atomic<std::size_t> next = 0;
    std::atomic<int> ended = 0;
    std::atomic<int> written = 0;

    const auto attempt = [&](const ListedMatch& match, QString& failure) {
        const BatchTurn turn{match, QDir(options.folder).filePath(match.name + options.ending), progress.silent()};
        try {
            written += takeTurn(turn, options, job);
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
