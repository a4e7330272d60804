#include "app/command/match_input.h"
#include "base/tr.h"
#include "io/read/summary.h"

#include <QJsonDocument>

namespace rondo::cli {
namespace {

void runInfo(const Arguments& arguments, const Progress& progress) {
    const Match match = openInput(arguments, progress);
    print(arguments.has("--json") ? QString::fromUtf8(QJsonDocument(summaryJson(match)).toJson().trimmed())
                                  : summaryLines(match).join('\n'));
}

const Registration infoRegistration([] {
    return Command{"info", Tr::tr("Show a match's teams, periods, rate, coverage and warnings"),
                   withInputOptions({jsonOption()}), runInfo};
});

} // namespace
} // namespace rondo::cli
