#include "app/command/batch.h"
#include "app/command/layers_option.h"
#include "app/command/media_commands.h"
#include "app/command/option_values.h"
#include "app/command/set_options.h"
#include "app/command/speed_bands_option.h"
#include "app/command/threat_model_option.h"
#include "base/files.h"
#include "base/tr.h"
#include "library/club/club_playlists.h"
#include "ui/report/pdf/report.h"
#include "ui/report/pdf/season/set_report.h"

#include <QDir>
#include <QFileInfo>

namespace rondo::cli {
namespace {

ReportOptions reportOptionsOf(const Arguments& arguments) {
    ReportOptions options{.paper = arguments.text("--paper") == "letter" ? QPageSize::Letter : QPageSize::A4,
                          .clubLogo = readLogo(arguments.text("--logo")),
                          .dataLogo = readLogo(arguments.text("--data-logo")),
                          .detectorPath = arguments.text("--detector"),
                          .xgModelPath = arguments.text("--xg-model"),
                          .layers = layersOf(arguments).value_or(Layers()),
                          .isBrief = arguments.has("--brief")};
    if (options.isBrief && (arguments.has("--sections") || arguments.has("--player-pages")))
        throw UsageError(Tr::tr("--brief has its own contents, and does not go with --sections or --player-pages"));
    if (arguments.has("--sections"))
        options.sections = listedValues<ReportSection>(arguments, "--sections");
    if (arguments.has("--player-pages"))
        options.sections.insert(ReportSection::PlayerPages);
    return options;
}

void tellWhatIsMissing(const PagedReport& report, std::atomic<bool>& reminded) {
    for (const QString& missing : report.missingStills())
        warn(missing);
    if (const QString missing = report.missingLetters(); !missing.isEmpty())
        warn(missing);
    if (!report.missingCredit().isEmpty() && !reminded.exchange(true))
        tell(Tr::tr("note: %1 Give it with --data-logo.").arg(report.missingCredit()));
}

/// The options that only a report over many matches takes.
std::vector<Option> setReportOptions() {
    std::vector<Option> options{
        {"--team", Tr::tr("With --kind: the team's name")},
        {"--player", Tr::tr("With --kind season: one player's name, or with --team their number")},
        {"--save-playlist",
         Tr::tr("With --kind opposition: keep its clips as a playlist across matches with this name")}};
    std::ranges::copy_if(setOptions(), std::back_inserter(options),
                         [](const Option& option) { return option.name != "--opponents"; });
    return options;
}

void writeSetReport(const Arguments& arguments, const Progress& progress) {
    const bool isOpposition = arguments.text("--kind") == "opposition";
    for (const char* option :
         {"--sections", "--player-pages", "--brief", "--layers", isOpposition ? "--player" : "--save-playlist"})
        if (arguments.has(option))
            throw UsageError(Tr::tr("%1 does not go with --kind %2").arg(option, arguments.text("--kind")));
    if (!arguments.has("--team") && !arguments.has("--player"))
        throw UsageError(isOpposition ? Tr::tr("--kind opposition needs --team")
                                      : Tr::tr("--kind season needs --team or --player"));
    ReportOptions options = reportOptionsOf(arguments);
    options.notes = arguments.text("--notes");
    options.credit = arguments.text("--credit");
    const SetReport report(matchSetOf(arguments, progress.part(0, 0.7)),
                           isOpposition ? SetReportKind::Opposition : SetReportKind::Season, options,
                           progress.part(0.7, 0.9));
    QString out = arguments.text("--out");
    if (outIsFolder(arguments)) {
        QDir().mkpath(out);
        out = QDir(out).filePath(safeFileName(report.fileName()) + ".pdf");
        tell(Tr::tr("Writing %1").arg(out));
    }
    report.writePdf(out, progress.part(0.9, 1));
    if (arguments.has("--save-playlist")) {
        ClubStore club;
        const QString name = arguments.text("--save-playlist");
        const std::vector<Playlist> kept = readClubPlaylists(club).playlists;
        // That one may have been trimmed and drawn on.
        if (std::ranges::count(kept, name, &Playlist::name) > 0)
            throw Error(
                Tr::tr("The report is written, but there is a playlist “%1” already. Give the new one another name.")
                    .arg(name));
        addClubPlaylist(club, {name, report.playlist().clips, newPlaylistId()});
    }
    std::atomic<bool> reminded = false;
    tellWhatIsMissing(report, reminded);
}

void writeReports(const Arguments& arguments, const Progress& progress) {
    if (arguments.text("--kind", "match") != "match")
        return writeSetReport(arguments, progress);
    for (const Option& option : setReportOptions())
        if (arguments.has(option.name))
            throw UsageError(Tr::tr("%1 needs --kind opposition or --kind season").arg(option.name));
    const ReportOptions common = reportOptionsOf(arguments);
    std::atomic<bool> reminded = false;
    forEachMatch(arguments, ".pdf", progress, [&](MatchTurn& turn) {
        ReportOptions options = common;
        options.notes = arguments.text("--notes", turn.match.reportNotes);
        options.credit = arguments.text("--credit", turn.match.reportCredit);
        const CountedPtr match = countInput(std::move(turn.match), arguments, turn.progress.part(0, 0.35), true);
        const Report report(match, options, turn.progress.part(0.35, 0.7));
        const bool isNamed =
            !match->date.isEmpty() && !match->teams[0].name.isEmpty() && !match->teams[1].name.isEmpty();
        report.writePdf(isNamed && turn.rename ? turn.rename(report.fileName()) : turn.outPath,
                        turn.progress.part(0.7, 1));
        tellWhatIsMissing(report, reminded);
    });
}

Command reportCommand() {
    std::vector<Option> options{
        outOption(Tr::tr("The PDF; for a folder of many matches, the folder that gets one each")),
        {.name = "--paper", .help = Tr::tr("The paper's size; a4 unless given"), .choices = {"a4", "letter"}},
        {"--sections", Tr::tr("Only these, joined by commas: %1").arg(keyList<ReportSection>())},
        {"--player-pages", Tr::tr("Add a page for each player"), Option::Kind::Flag},
        {"--brief", Tr::tr("Two pages, in place of the full report"), Option::Kind::Flag},
        layersOption(),
        {"--logo", Tr::tr("An image of the club's logo")},
        {"--data-logo", Tr::tr("An image of the data publisher's logo, for the foot of each page")},
        {"--notes", Tr::tr("The coach's notes, in place of those in the project")},
        {"--credit", Tr::tr("A line that credits the data, where its files do not")},
        speedBandsOption(),
        threatModelOption(),
        detectorOption(),
        xgModelOption(),
        {.name = "--kind",
         .help = Tr::tr("A report on each match (default), on the next opponent, or on a season"),
         .choices = {"match", "opposition", "season"}}};
    std::ranges::copy(setReportOptions(), std::back_inserter(options));
    return {"report", mediaCommands().at("report"), withInputOptions(options), writeReports};
}

const Registration reportRegistration(reportCommand);

} // namespace
} // namespace rondo::cli
