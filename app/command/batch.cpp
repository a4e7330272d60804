#include "app/command/batch.h"

#include "app/command/option_values.h"
#include "base/tr.h"
#include "library/open/open_match.h"
#include "library/season/run_batch.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <algorithm>

namespace rondo::cli {
namespace {

BatchOptions batchOptionsOf(const Arguments& arguments, const QString& ending) {
    BatchOptions options{arguments.text("--out"), ending};
    for (const auto& [name, values] : arguments.given) {
        if (name == "INPUT" || name == "--out" || name == "--force")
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
        MatchTurn turn{openMatch(batch.input.paths, options, batch.progress), batch.outPath, batch.progress, true,
                       batch.rename};
        tellWarnings(turn.match, batch.input.name);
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
    const bool outIsFile =
        !outIsFolder(arguments) &&
        ((!ending.isEmpty() && out.endsWith(ending, Qt::CaseInsensitive)) || QFileInfo(out).isFile());
    if (!outIsFile) {
        const bool outIsInput =
            std::ranges::any_of(inputs, [&](const QString& path) { return QFileInfo(path) == QFileInfo(out); });
        const Resolved season =
            resolvePaths(inputs, {.asSeason = true, .ignoredFolder = outIsInput ? QString() : out}, progress.silent());
        // With no ending the result is itself a folder, which one match fills directly.
        const bool wantsFolder = !ending.isEmpty() && (outIsFolder(arguments) || season.lookedLikeSeason);
        if (season.matches.size() > 1 || (wantsFolder && !season.matches.empty()))
            return runSeason(season.matches, arguments, ending, progress, job);
    }
    const Resolved resolved = resolvePaths(inputs, {}, progress.silent());
    if (resolved.matches.size() > 1)
        throw UsageError(Tr::tr("the input holds %n matches; give --out a folder to get a file for each", nullptr,
                                int(resolved.matches.size())));
    MatchTurn turn{openInput(resolved, arguments, progress.part(0, 0.4)), out, progress.part(0.4, 1)};
    job(turn);
}

} // namespace rondo::cli
