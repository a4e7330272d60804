#include "app/command/match_input.h"
#include "base/tr.h"
#include "io/project/project_file.h"

namespace rondo::cli {
namespace {

void runImport(const Arguments& arguments, const Progress& progress) {
    writeProject(arguments.text("--out"), openInput(arguments, progress.part(0, 0.85)), progress.part(0.85, 1));
}

const Registration importRegistration([] {
    return Command{"import", Tr::tr("Make a .rondo project from the files of a match"),
                   withInputOptions({outOption(Tr::tr("The project to write"))}), runImport};
});

} // namespace
} // namespace rondo::cli
