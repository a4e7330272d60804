#include "app/cli/detector_options.h"

#include "app/command/option_values.h"
#include "base/tr.h"
#include "detect/align/alignment.h"
#include "io/project/project_file.h"
#include "library/open/open_match.h"
#include "library/open/resolve.h"

#include <QFileInfo>

namespace rondo::cli {
namespace {

/// Each folder and project stands alone; other files that are named one by one are one match, wherever they
/// lie.
std::vector<ListedMatch> goldInputs(const QStringList& paths, const Progress& progress) {
    std::vector<ListedMatch> inputs;
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir() && !isProjectFile(path)) {
            files << path;
            continue;
        }
        std::vector<ListedMatch> listed = resolvePaths({path}, {}, progress).matches;
        if (listed.size() == 1)
            listed.front().name = path;
        inputs.insert(inputs.end(), listed.begin(), listed.end());
    }
    if (!files.isEmpty() || inputs.empty())
        inputs.push_back({files.value(0, paths.front()), files.isEmpty() ? paths : files});
    return inputs;
}

} // namespace

std::vector<Option> withRangeOptions(std::vector<Option> options) {
    options.push_back({"--from", Tr::tr("Use the play from this moment on, as PERIOD:SECONDS")});
    options.push_back({"--to", Tr::tr("Use the play before this moment, as PERIOD:SECONDS")});
    return options;
}

std::vector<Option> withGoldOptions(const std::vector<Option>& others) {
    std::vector<Option> options = withRangeOptions(withInputOptions(others));
    options.front().name = "MATCH";
    options.front().help = Tr::tr("A .rondo project, or a folder with tracking and gold events; or a folder of such");
    return options;
}

Option detectorModelOption() {
    return {"--model", Tr::tr("A model from `train` or the window; the built-in one by default")};
}

MatchRange rangeOf(const Arguments& arguments) {
    const MatchRange range{momentOf(arguments, "--from"), momentOf(arguments, "--to")};
    if (range.from && range.to && *range.to <= *range.from)
        throw UsageError(Tr::tr("--to must come after --from"));
    return range;
}

void forEachGoldMatch(const Arguments& arguments, const Progress& progress,
                      const std::function<void(const GoldMatch&, const QString&, const Progress&)>& use) {
    const MatchRange range = rangeOf(arguments);
    const ReadOptions options = readOptionsOf(arguments);
    const std::vector<ListedMatch> inputs = goldInputs(arguments.texts("MATCH"), progress.silent());
    const auto count = double(inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const Progress step = progress.part(double(i) / count, double(i + 1) / count);
        const CountedPtr match = countMatch(openMatch(inputs[i].paths, options, step.part(0, 0.5)));
        tellWarnings(*match);
        GoldMatch gold = requireGold(match, inputs[i].name, range);
        if (!arguments.has("--no-align"))
            gold = onTrackingClock(std::move(gold), step.part(0.5, 0.7));
        for (const QString& warning : goldWarnings(gold.gold))
            warn(Tr::tr("%1: %2").arg(inputs[i].name, warning));
        use(gold, inputs[i].name, step.part(0.7, 1));
    }
}

} // namespace rondo::cli
