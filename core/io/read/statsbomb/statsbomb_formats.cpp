#include "io/read/statsbomb/statsbomb_formats.h"

#include "io/read/input/json_file.h"
#include "io/read/statsbomb/statsbomb_files.h"

namespace rondo {
namespace {

// Line-ups and lists make sense only beside the events, so they wait in the match's feature data until those are read.
constexpr QLatin1String waitingLineups("statsbomb_lineups");
constexpr QLatin1String waitingList("statsbomb_matches");

void keepLineups(const InputFiles& files, Reading& reading) {
    reading.match.featureData[waitingLineups] = readJson(files.front());
}

void keepMatchLists(const InputFiles& files, Reading& reading) {
    QJsonArray all;
    for (const InputFile& file : files)
        for (const QJsonValue entry : statsbomb::readMatchList(file))
            all.append(entry);
    reading.match.featureData[waitingList] = all;
}

void readStatsBombEvents(const InputFiles& files, Reading& reading) {
    using namespace statsbomb;
    EventsFile events = readEventsFile(files.front(), reading.match.pitch, Scope::AllEvents);
    const Lineups lineups = lineupsOf(reading.match.featureData.take(waitingLineups).toArray());
    const std::vector<Listing> list = listingsOf(reading.match.featureData.take(waitingList).toArray());
    const Listing* listing = findListing(list, events);
    addMatch(std::move(events), lineups, listing, reading);
}

} // namespace

Formats statsBombFormats() {
    const QString events = "StatsBomb events";
    return {{events, Format::Stage::Events, statsbomb::isEventsFile, readStatsBombEvents},
            {"StatsBomb line-ups", Format::Stage::Metadata, statsbomb::isLineupsFile, keepLineups, {events}},
            {"StatsBomb match list",
             Format::Stage::Metadata,
             statsbomb::isMatchList,
             keepMatchLists,
             {events},
             limits::files}};
}

QString statsBombCredit() {
    return QT_TRANSLATE_NOOP(
        "Credits", "Data by StatsBomb. Its Open Data, and analysis derived from it, is for non-commercial use only.");
}

} // namespace rondo
