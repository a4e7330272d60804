#include "app/command/match_input.h"
#include "base/tr.h"
#include "exports/events_csv.h"
#include "exports/export_match.h"
#include "match/filter.h"
#include "match/names.h"

namespace rondo::cli {
namespace {

ExportFormat chosenExportFormat(const Arguments& arguments) {
    for (const ExportChoice& choice : exportChoices())
        if (choice.key == arguments.text("--format"))
            return choice.format;
    if (const std::optional<ExportFormat> format = exportFormatOf(arguments.text("--out")))
        return *format;
    throw UsageError(Tr::tr("--out must end in .csv, .xml, .json, .spadl.csv or .jsonl; or give --format"));
}

void runExport(const Arguments& arguments, const Progress& progress) {
    const ExportFormat format = chosenExportFormat(arguments);
    const Match match = openInput(arguments, progress.part(0, 0.5));
    const QString source = arguments.text("--source");
    const EventList events =
        source == "all" ? pointersTo(match.events) : Filter{.source = fromKey<Source>(source)}.apply(match);
    if (events.empty() && format != ExportFormat::TrackingCsv)
        tell(Tr::tr("warning: there are no events to export; `rondo-cli detect` finds them in tracking data"));
    for (const QString& note : exportMatch(arguments.text("--out"), format, match, events, progress.part(0.5, 1)))
        tell(note);
}

Command exportCommand() {
    QStringList formats;
    for (const ExportChoice& choice : exportChoices())
        formats << choice.key;
    return {"export", Tr::tr("Write events as CSV, Sportscode XML, JSON, SPADL or Common Data Format"),
            withInputOptions({outOption(Tr::tr("The file to write: .csv, .xml, .json, .spadl.csv or .jsonl")),
                              {.name = "--format",
                               .help = Tr::tr("The format, where the file's ending should not decide"),
                               .choices = formats},
                              {.name = "--source",
                               .help = Tr::tr("Which events; by default each occurrence once, as statistics count"),
                               .choices = {"labelled", "detected", "provider", "all"}}}),
            runExport};
}

const Registration exportRegistration(exportCommand);

} // namespace
} // namespace rondo::cli
