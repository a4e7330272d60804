#include "analysis/measure.h"
#include "analysis/tactics/moments.h"
#include "app/command/batch.h"
#include "app/command/out_guard.h"
#include "app/command/speed_bands_option.h"
#include "base/tr.h"
#include "io/write/events_csv.h"
#include "io/write/export_match.h"
#include "match/counted_match.h"
#include "match/names.h"

namespace rondo::cli {
namespace {

ExportChoice chosenExport(const Arguments& arguments) {
    const std::optional<ExportFormat> byEnding = exportFormatOf(arguments.text("--out"));
    for (const ExportChoice& choice : exportChoices())
        if (arguments.has("--format") ? choice.key == arguments.text("--format") : choice.format == byEnding)
            return choice;
    throw UsageError(Tr::tr("--out must end in .csv, .xml, .json, .spadl.csv or .jsonl; or give --format"));
}

void runExport(const Arguments& arguments, const Progress& progress) {
    const ExportChoice choice = chosenExport(arguments);
    const QString source = arguments.text("--source");
    forEachMatch(arguments, choice.ending, progress, [&](MatchTurn& turn) {
        if (!turn.inBatch)
            refuseToReplace(arguments, exportedFiles(turn.outPath, choice.format).mid(1));
        const bool wantsEvents = choice.format != ExportFormat::TrackingCsv;
        CountedPtr match = wantsEvents
                               ? countInput(std::move(turn.match), arguments, turn.progress.part(0, 0.5), turn.inBatch)
                               : countMatch(std::move(turn.match));
        if (wantsEvents && (source == "measured" || source == "tactics"))
            match = measured(match, turn.progress.silent());
        const EventList events = source == "all"       ? pointersTo(match->events)
                                 : source == "tactics" ? tacticalMoments(*match)
                                                       : Filter{.source = fromKey<Source>(source)}.apply(*match);
        QStringList notes = exportMatch(turn.outPath, choice.format, *match, events, turn.progress.part(0.5, 1));
        if (wantsEvents && events.empty())
            notes << Tr::tr("warning: there were no events to export");
        if (!turn.inBatch && !notes.isEmpty())
            tell(notes.join('\n'));
    });
}

Command exportCommand() {
    QStringList formats;
    for (const ExportChoice& choice : exportChoices())
        formats << choice.key;
    return {"export", Tr::tr("Write events as CSV, Sportscode XML, JSON, SPADL or Common Data Format"),
            withInputOptions(
                {outOption(
                     Tr::tr("The file to write: .csv, .xml, .json, .spadl.csv or .jsonl; for many matches, a folder")),
                 {.name = "--format",
                  .help = Tr::tr("The format, where the file's ending should not decide"),
                  .choices = formats},
                 {.name = "--source",
                  .help = Tr::tr("Which events; by default each occurrence once, as statistics count. tactics: phases, "
                                 "presses and runs. measured: those, with sprints and other efforts"),
                  .choices = {"labelled", "detected", "provider", "all", "tactics", "measured"}},
                 speedBandsOption(),
                 detectorOption()}),
            runExport};
}

const Registration exportRegistration(exportCommand);

} // namespace
} // namespace rondo::cli
