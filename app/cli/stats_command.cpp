#include "analysis/xg/xg_model.h"
#include "app/command/filter_options.h"
#include "app/command/match_input.h"
#include "app/command/speed_bands_option.h"
#include "base/language.h"
#include "base/tr.h"
#include "io/write/stats_csv.h"
#include "library/season_figures.h"

#include <QFileInfo>

namespace rondo::cli {
namespace {

/// In the order of SeasonRows.
const QStringList rowKeys{"team", "player", "match"};

SeasonFilter seasonFilterOf(const Arguments& arguments) {
    filterIfPresent(arguments, {}); // refuses a wrong value before any match is read
    SeasonFilter filter{[&arguments](const MatchSetup& match) { return filterIfPresent(arguments, match); }};
    for (const Option& option : filterOptions())
        if (arguments.has(option.name))
            filter.settings << option.name << arguments.texts(option.name);
    return filter;
}

void tellOfSeason(const SeasonFigures& season, const QString& modelCredit) {
    QStringList credits;
    bool hasXg = false;
    for (const SeasonMatchFigures& entry : season.matches) {
        for (const Warning& warning : entry.match.warnings)
            tell(
                Tr::tr("warning: %1").arg(season.matches.size() > 1 ? entry.name + ": " + warning.text : warning.text));
        credits += translatedCredits(entry.match.credits);
        hasXg |= std::ranges::any_of(entry.figures.teams, [](const Tally& team) { return team.value(Figure::Xg) > 0; });
    }
    if (season.repeats > 0)
        tell(Tr::tr("note: %1").arg(Tr::tr("Matches that were given twice, and count once: %1.").arg(season.repeats)));
    if (hasXg && !modelCredit.isEmpty()) {
        credits.removeIf([&](const QString& credit) { return modelCredit.contains(credit); });
        credits << modelCredit;
    }
    credits.removeDuplicates();
    for (const QString& credit : credits)
        tell(credit);
}

void writeStats(const Arguments& arguments, const Progress& progress) {
    const QString out = arguments.text("--out");
    if (out.endsWith('/') || QFileInfo(out).isDir())
        throw UsageError(Tr::tr("--out takes one file, since all matches go into one table"));
    const SeasonFilter filter = seasonFilterOf(arguments);
    const SeasonSource source{matchesOfInput(arguments.texts("INPUT"), progress.silent()), seasonReadingOf(arguments)};
    if (source.matches.size() == 1)
        for (const QString& note : source.matches[0].notes)
            tell(Tr::tr("note: %1").arg(note));
    const QString modelPath = arguments.text("--xg-model");
    const SeasonFigures season = seasonFigures(source, modelPath, filter, progress);
    // Totals that silently lack a match would pass for the season's.
    if (!season.failures.isEmpty())
        throw Error(source.matches.size() == 1 ? season.failures.join('\n')
                                               : Tr::tr("%n match(es) failed:", nullptr, int(season.failures.size())) +
                                                     "\n  " + season.failures.join("\n  "));
    std::vector<const MatchSetup*> setups;
    for (const SeasonMatchFigures& entry : season.matches)
        setups.push_back(&entry.match);
    refuseUnknownNames(arguments, setups);

    const auto rows = SeasonRows(rowKeys.indexOf(arguments.text("--by", "team")));
    writeStatsCsv(out, seasonTable(season.matches, rows), rows);
    tellOfSeason(season, XgModel::load(modelPath)->credit());
}

Command statsCommand() {
    std::vector<Option> options{
        outOption(Tr::tr("The CSV to write")),
        {.name = "--by",
         .help = Tr::tr("A row for each team (default), each player, or each team in each match"),
         .choices = rowKeys},
        speedBandsOption(),
        detectorOption(),
        {"--xg-model", Tr::tr("The xG model; the built-in one unless given")}};
    std::ranges::copy(filterOptions(), std::back_inserter(options));
    return {"stats", Tr::tr("Write the figures of teams or players, for one match or a season"),
            withInputOptions(options), writeStats};
}

const Registration statsRegistration(statsCommand);

} // namespace
} // namespace rondo::cli
