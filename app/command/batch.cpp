#include "app/command/batch.h"

#include "base/tr.h"
#include "io/project/project_file.h"
#include "library/open_match.h"
#include "library/run_batch.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <algorithm>

namespace rondo::cli {
namespace {

BatchOptions batchOptionsOf(const Arguments& arguments, const QString& ending) {
    BatchOptions options{arguments.text("--out"), ending};
    for (const auto& [name, values] : arguments.given) {
        if (name == "INPUT" || name == "--out")
            continue;
        options.settings << name << values;
        std::ranges::copy_if(values, std::back_inserter(options.files),
                             [](const QString& value) { return QFileInfo(value).isFile(); });
    }
    return options;
}

void runSeason(const std::vector<ListedMatch>& matches, const Arguments& arguments, const QString& ending,
               const Progress& progress, const std::function<void(MatchTurn&)>& job) {
    const ReadOptions options = readOptionsOf(arguments);
    const auto work = [&](const BatchTurn& batch) {
        MatchTurn turn{openMatch(batch.input.paths, options, batch.progress), batch.outPath, batch.progress, true};
        for (const Warning& warning : turn.match.warnings)
            tell(Tr::tr("warning: %1").arg(batch.input.name + ": " + warning.text));
        job(turn);
    };
    const BatchResult result = runBatch(matches, batchOptionsOf(arguments, ending), work, progress);
    tell(Tr::tr("%1 written, %2 already up to date, %3 failed")
             .arg(result.written)
             .arg(result.upToDate)
             .arg(result.failures.size()));
    if (!result.failures.isEmpty())
        throw Error(Tr::tr("%n match(es) failed:", nullptr, int(result.failures.size())) + "\n  " +
                    result.failures.join("\n  "));
}

} // namespace

void forEachMatch(const Arguments& arguments, const QString& ending, const Progress& progress,
                  const std::function<void(MatchTurn&)>& job) {
    const QStringList inputs = arguments.texts("INPUT");
    const QString out = arguments.text("--out");
    const auto isFolder = [](const QString& path) { return QFileInfo(path).isDir(); };
    const bool outIsFolder = isFolder(out) || out.endsWith('/');
    const bool outIsFile = !outIsFolder && (out.endsWith(ending, Qt::CaseInsensitive) || QFileInfo(out).isFile());

    if (!outIsFile || std::ranges::any_of(inputs, isFolder)) {
        const bool outIsInput =
            std::ranges::any_of(inputs, [&](const QString& path) { return QFileInfo(path) == QFileInfo(out); });
        std::vector<ListedMatch> matches = listMatches(inputs, progress.silent(), outIsInput ? QString() : out);
        if (!outIsFile && (matches.size() > 1 || (outIsFolder && !matches.empty())))
            return runSeason(matches, arguments, ending, progress, job);
        // A project beside the files that it was made from is no second match.
        const auto projects =
            std::ranges::count_if(matches, [](const ListedMatch& match) { return isProjectFile(match.paths[0]); });
        if (projects > 1 || std::ssize(matches) - projects > 1)
            throw UsageError(Tr::tr("the input holds %n matches; give --out a folder to get a file for each", nullptr,
                                    int(matches.size())));
    }
    MatchTurn turn{openInput(arguments, progress.part(0, 0.4)), out, progress.part(0.4, 1)};
    job(turn);
}

} // namespace rondo::cli
