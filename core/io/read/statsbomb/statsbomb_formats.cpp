#include "io/read/statsbomb/statsbomb_formats.h"

#include "io/read/input/json_file.h"
#include "io/read/statsbomb/statsbomb_files.h"

namespace rondo {
namespace {

/// Line-ups and lists make sense only beside the events, so they wait until those are read.
struct StatsBombMetadata {
    statsbomb::Lineups lineups;
    std::vector<statsbomb::Listing> list;
};

void keepLineups(const InputFiles& files, Reading& reading) {
    reading.providerData<StatsBombMetadata>().lineups = statsbomb::lineupsOf(readJson(files.front()).toArray());
}

void keepMatchLists(const InputFiles& files, Reading& reading) {
    for (const InputFile& file : files)
        std::ranges::move(statsbomb::listingsOf(statsbomb::readMatchList(file)),
                          std::back_inserter(reading.providerData<StatsBombMetadata>().list));
}

void readStatsBombEvents(const InputFiles& files, Reading& reading) {
    using namespace statsbomb;
    EventsFile events = readEventsFile(files.front(), reading.match.pitch, Scope::AllEvents);
    const auto& [lineups, list] = reading.providerData<StatsBombMetadata>();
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
