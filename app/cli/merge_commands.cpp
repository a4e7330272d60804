#include "app/cli/score_table.h"
#include "app/command/match_input.h"
#include "app/command/out_guard.h"
#include "base/tr.h"
#include "edit/merge/agreement.h"
#include "edit/merge/merge_plan.h"
#include "library/tags/read_their_work.h"
#include "match/identity.h"

namespace rondo::cli {
namespace {

Option mineOption() {
    return {"MINE", Tr::tr("Your project"), Option::Kind::Value, true};
}

Match openMine(const Arguments& arguments, const Progress& progress) {
    return openInput(resolvePaths({arguments.text("MINE")}), arguments, progress);
}

void printConflict(const Difference& conflict, const MatchSetup& match) {
    print("  " + Tr::tr("Conflict at %1. Mine: %2. Theirs: %3.")
                     .arg(match.formatMoment(conflict.mine->at),
                          describeForMerge(*conflict.mine, match, conflict.theirs),
                          describeForMerge(conflict.theirs, match, conflict.mine)));
}

void mergeFile(const QString& path, Difference::Choice inConflict, Match& match, const Progress& progress) {
    MergePlan plan = planMerge(match, readTheirWork(path, match, progress));
    tellWarnings(plan.theirs.match);
    print(path + ": " + plan.summary());
    for (Difference& difference : plan.differences) {
        if (difference.kind == Difference::Kind::Conflict) {
            difference.choice = inConflict;
            printConflict(difference, match);
        }
    }
    applyMerge(plan, match);
    match.orderEvents();
    match.coverContent();
    assignIds(match);
}

void runMerge(const Arguments& arguments, const Progress& progress) {
    using enum Difference::Choice;
    const QString conflicts = arguments.text("--conflicts");
    const QStringList paths = arguments.texts("THEIRS");
    Match match = openMine(arguments, progress.part(0, 0.3));
    for (qsizetype index = 0; index < paths.size(); ++index)
        mergeFile(paths[index],
                  conflicts == "theirs" ? Theirs
                  : conflicts == "both" ? Both
                                        : Mine,
                  match,
                  progress.part(0.3, 0.8).part(double(index) / double(paths.size()),
                                               double(index + 1) / double(paths.size())));
    writeProjectToOut(arguments, match, progress.part(0.8, 1));
}

void runAgree(const Arguments& arguments, const Progress& progress) {
    const Match mine = openMine(arguments, progress.part(0, 0.5));
    const Agreement agreement =
        agreementOf(mine, readTheirWork(arguments.text("THEIRS"), mine, progress.part(0.5, 1)).match);
    if (agreement.kinds.empty())
        throw Error(Tr::tr("There is no play that you have both labelled."));
    for (const QStringList& row : agreementTable(agreement))
        printScoreRow(row.front(), row.mid(1));
    note(Tr::tr("Compared over %1 of play that you both labelled.").arg(formatDuration(agreement.compared.duration())));
}

const Registration mergeRegistration([] {
    return Command{.name = "merge",
                   .help = Tr::tr("Add colleagues' work to a project"),
                   .options = {mineOption(),
                               {"THEIRS", Tr::tr("Projects, Sportscode XML or events CSV"), Option::Kind::Values, true},
                               outOption(Tr::tr("The project to write")),
                               {.name = "--conflicts",
                                .help = Tr::tr("Whose event to keep where the two disagree; mine by default"),
                                .choices = {"mine", "theirs", "both"}}},
                   .run = runMerge,
                   .writesProject = true};
});

const Registration agreeRegistration([] {
    return Command{
        .name = "agree",
        .help = Tr::tr("Score two analysts' labels against each other"),
        .options = {mineOption(),
                    {"THEIRS", Tr::tr("A project, Sportscode XML or events CSV"), Option::Kind::Value, true}},
        .run = runAgree};
});

} // namespace
} // namespace rondo::cli
