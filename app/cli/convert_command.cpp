#include "app/command/match_input.h"
#include "base/tr.h"
#include "io/write/tracking_csv.h"

namespace rondo::cli {
namespace {

void runConvert(const Arguments& arguments, const Progress& progress) {
    const Match match = openInput(arguments, progress.part(0, 0.5));
    if (!match.tracking)
        throw Error::inFile(arguments.texts("INPUT").join(", "), Tr::tr("there is no tracking to convert"));
    writeTrackingCsv(arguments.text("--out"), *match.tracking, progress.part(0.5, 1));
}

const Registration convertRegistration([] {
    return Command{"convert", Tr::tr("Write a match's tracking as plain CSV"),
                   withInputOptions({outOption(Tr::tr("The CSV file to write"))}), runConvert};
});

} // namespace
} // namespace rondo::cli
