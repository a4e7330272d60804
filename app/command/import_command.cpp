#include "app/command/import_command.h"

#include "app/command/match_input.h"
#include "app/command/out_guard.h"
#include "base/tr.h"
#include "io/project/project_file.h"
#include "io/project/salvage.h"
#include "library/open/open_match.h"
#include "match/identity.h"

namespace rondo::cli {
namespace {

void runSalvage(const Arguments& arguments, const Progress& progress) {
    const QStringList inputs = arguments.texts("INPUT");
    if (inputs.size() != 1 || !isProjectFile(inputs.front()))
        throw UsageError(Tr::tr("--salvage takes one project as the input"));
    const Salvage salvage = salvageProject(inputs.front(), progress.part(0, 0.6));
    writeProjectToOut(arguments, salvage.match, progress.part(0.6, 1));
    std::ranges::for_each(salvage.losses, warn);
    if (salvage.losses.isEmpty())
        note(Tr::tr("Nothing was found to be lost."));
}

void runImport(const Arguments& arguments, AttachVideos attach, const Progress& progress) {
    if (arguments.has("--salvage"))
        return runSalvage(arguments, progress);
    const Resolved resolved = resolvePaths(arguments.texts("INPUT"), {}, progress.silent());
    const bool hasVideos = !resolved.givenVideos.isEmpty() || !resolved.foundVideos.isEmpty();
    if (hasVideos && !attach)
        throw NeedsMediaProgram();
    std::optional<Match> match;
    if (!resolved.matches.empty()) {
        match = openInput(resolved, arguments, progress.part(0, 0.85));
        if (const QStringList& paths = resolved.matches.front().paths; !isProjectFile(paths.front()))
            match->sources = sourcesOf(paths);
    }
    if (hasVideos)
        match = attach(std::move(match), resolved.givenVideos, resolved.foundVideos);
    match->coverContent();
    assignIds(*match);
    writeProjectToOut(arguments, *match, progress.part(0.85, 1));
}

} // namespace

Command importCommand(AttachVideos attach) {
    return {.name = "import",
            .help = Tr::tr("Make a .rondo project from the files and videos of a match"),
            .options = withInputOptions(
                {outOption(Tr::tr("The project to write")),
                 {"--salvage", Tr::tr("Save what can be read of a damaged project"), Option::Kind::Flag}}),
            .run = [attach](const Arguments& arguments,
                            const Progress& progress) { runImport(arguments, attach, progress); },
            .writesProject = true};
}

} // namespace rondo::cli
