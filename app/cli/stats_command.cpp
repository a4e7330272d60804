#include "analysis/threat/threat_model.h"
#include "analysis/xg/xg_model.h"
#include "app/command/filter_options.h"
#include "app/command/match_input.h"
#include "app/command/option_values.h"
#include "app/command/set_options.h"
#include "app/command/speed_bands_option.h"
#include "app/command/threat_model_option.h"
#include "base/language.h"
#include "base/tr.h"
#include "io/write/stats_csv.h"

namespace rondo::cli {
namespace {

/// In the order of SeasonRows.
const QStringList rowKeys{"team", "player", "match"};

void tellCredits(const MatchSet& set, const std::vector<SeasonRow>& table) {
    QStringList credits;
    for (const SetMember& member : set.members)
        credits += translatedCredits(member.match->setup.credits);
    const auto addModel = [&](Figure figure, const QString& modelCredit) {
        if (modelCredit.isEmpty() ||
            std::ranges::none_of(table, [&](const SeasonRow& row) { return row.tally.value(figure) > 0; }))
            return;
        credits.removeIf([&](const QString& credit) { return modelCredit.contains(credit); });
        credits << modelCredit;
    };
    addModel(Figure::Xg, xgCredit(shotsToCredit(set), set.index->xgModel()->credit()));
    addModel(figureWithKey("xt"), ThreatModel::inUse()->credit());
    credits.removeDuplicates();
    for (const QString& credit : credits)
        tell(credit);
}

void writeStats(const Arguments& arguments, const Progress& progress) {
    const QString out = arguments.text("--out");
    if (outIsFolder(arguments))
        throw UsageError(Tr::tr("--out takes one file, since all matches go into one table"));
    const MatchSet set = matchSetOf(arguments, progress.part(0, 0.8));
    const auto rows = SeasonRows(rowKeys.indexOf(arguments.text("--by", "team")));
    const std::vector<SeasonRow> table = tableOf(set, rows, progress.part(0.8, 1));
    writeStatsCsv(out, table, rows);
    tellCredits(set, table);
}

Command statsCommand() {
    std::vector<Option> options{
        outOption(Tr::tr("The CSV to write")),
        {.name = "--by",
         .help = Tr::tr("A row for each team (default), each player, or each team in each match"),
         .choices = rowKeys},
        speedBandsOption(),
        threatModelOption(),
        detectorOption(),
        xgModelOption()};
    std::ranges::copy(setOptions(), std::back_inserter(options));
    std::ranges::copy(filterOptions(), std::back_inserter(options));
    return {"stats", Tr::tr("Write the figures of teams or players, for one match or a season"),
            withInputOptions(options), writeStats};
}

const Registration statsRegistration(statsCommand);

} // namespace
} // namespace rondo::cli
