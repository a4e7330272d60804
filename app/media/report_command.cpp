#include "app/command/batch.h"
#include "app/command/layers_option.h"
#include "app/command/speed_bands_option.h"
#include "app/command/threat_model_option.h"
#include "base/tr.h"
#include "media/video/video_file.h"
#include "ui/report/pdf/report.h"

namespace rondo::cli {
namespace {

QStringList sectionKeys() {
    QStringList keys;
    for (const Named<ReportSection>& section : allNamed<ReportSection>())
        keys << section.key;
    return keys;
}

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
    if (arguments.has("--sections")) {
        options.sections.clear();
        for (const QString& key : arguments.text("--sections").split(',')) {
            const std::optional<ReportSection> section = fromKey<ReportSection>(key);
            if (!section)
                throw UsageError(Tr::tr("--sections: there is no section \"%1\"; choose from %2")
                                     .arg(key, sectionKeys().join(", ")));
            options.sections.insert(*section);
        }
    }
    if (arguments.has("--player-pages"))
        options.sections.insert(ReportSection::PlayerPages);
    return options;
}

void writeReports(const Arguments& arguments, const Progress& progress) {
    const ReportOptions common = reportOptionsOf(arguments);
    std::atomic<bool> reminded = false;
    forEachMatch(arguments, ".pdf", progress, [&](MatchTurn& turn) {
        ReportOptions options = common;
        options.notes = arguments.text("--notes", turn.match.reportNotes);
        options.credit = arguments.text("--credit", turn.match.reportCredit);
        const CountedPtr match = countInput(std::move(turn.match), arguments, turn.progress.part(0, 0.35), true);
        const Report report(match, options, turn.progress.part(0.35, 0.7));
        report.writePdf(turn.outPath, turn.progress.part(0.7, 1));
        for (const VideoSource& video : match->videos)
            if (const QString cause = whyUnusable(video); !cause.isEmpty())
                tell(Tr::tr("warning: %1").arg(Tr::tr("%1. The report takes no stills from it.").arg(cause)));
        if (const QString missing = report.missingLetters(); !missing.isEmpty())
            tell(Tr::tr("warning: %1").arg(missing));
        if (!report.missingCredit().isEmpty() && !reminded.exchange(true))
            tell(Tr::tr("note: %1 Give it with --data-logo.").arg(report.missingCredit()));
    });
}

Command reportCommand() {
    return {"report", Tr::tr("Write a match report as PDF"),
            withInputOptions(
                {outOption(Tr::tr("The PDF; for a folder of many matches, the folder that gets one each")),
                 {.name = "--paper", .help = Tr::tr("The paper's size; a4 unless given"), .choices = {"a4", "letter"}},
                 {"--sections", Tr::tr("Only these, joined by commas: %1").arg(sectionKeys().join(", "))},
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
                 {"--xg-model", Tr::tr("The xG model; the built-in one unless given")}}),
            writeReports};
}

const Registration reportRegistration(reportCommand);

} // namespace
} // namespace rondo::cli
