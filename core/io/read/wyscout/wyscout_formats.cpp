#include "io/read/providers/provider_facts.h"
#include "io/read/wyscout/wyscout_files.h"
#include "io/text/values.h"

#include <QRegularExpression>

namespace rondo::wyscout {
namespace {

/// Lists make sense only beside the events, so they wait until those are read.
void keepWyscoutLists(const InputFiles& files, Reading& reading) {
    std::ranges::transform(files, std::back_inserter(reading.providerData<MatchLists>()), readMatchList);
}

void readWyscoutEvents(const InputFiles& files, Reading& reading) {
    addMatch(readEventsFile(files.front()), reading.providerData<MatchLists>(), reading);
}

} // namespace

bool isEventsFile(const InputFile& file) {
    return hasJsonKeys(file, {"matchPeriod"}) &&
           (hasJsonKeys(file, {"eventSec"}) || hasJsonKeys(file, {"matchTimestamp"}));
}

bool isMatchList(const InputFile& file) {
    return hasJsonKeys(file, {"teamsData", "wyId"}) && !isEventsFile(file);
}

Id statedMatchId(const InputFile& file) {
    static const QRegularExpression stated(R"("matchId"\s*:\s*"?(\d{1,15}))");
    return stated.match(toText(file.head())).captured(1).toLongLong();
}

const std::vector<OpenCompetition>& openCompetitions() {
    static const std::vector<OpenCompetition> all{
        {426, "Bundesliga", "2017/2018"}, {28, "FIFA World Cup", "2018"},       {795, "La Liga", "2017/2018"},
        {412, "Ligue 1", "2017/2018"},    {364, "Premier League", "2017/2018"}, {524, "Serie A", "2017/2018"},
        {102, "UEFA Euro", "2016"}};
    return all;
}

Formats formats() {
    const QString events = "Wyscout events";
    return {{events, Format::Stage::Events, isEventsFile, readWyscoutEvents},
            {"Wyscout match list", Format::Stage::Metadata, isMatchList, keepWyscoutLists, {events}, limits::files}};
}

} // namespace rondo::wyscout
