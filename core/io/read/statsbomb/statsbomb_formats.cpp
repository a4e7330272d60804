#include "io/read/statsbomb/statsbomb_formats.h"

#include "base/tr.h"
#include "io/read/input/json_file.h"
#include "io/read/statsbomb/statsbomb_files.h"

namespace rondo {
namespace {

/// Line-ups and lists make sense only beside the events, so they wait until those are read.
struct StatsBombMetadata {
    statsbomb::Lineups lineups;
    InputFiles lineupsFile;
    std::vector<statsbomb::Listing> list;
};

void keepLineups(const InputFiles& files, Reading& reading) {
    reading.providerData<StatsBombMetadata>().lineups = statsbomb::lineupsOf(readJson(files.front()).toArray());
    reading.providerData<StatsBombMetadata>().lineupsFile = files;
}

void keepMatchLists(const InputFiles& files, Reading& reading) {
    for (const InputFile& file : files)
        std::ranges::move(statsbomb::listingsOf(statsbomb::readMatchList(file)),
                          std::back_inserter(reading.providerData<StatsBombMetadata>().list));
}

void readStatsBombEvents(const InputFiles& files, Reading& reading) {
    using namespace statsbomb;
    EventsFile events = readEventsFile(files.front(), reading.match.pitch, Scope::AllEvents);
    const auto& [lineups, lineupsFile, list] = reading.providerData<StatsBombMetadata>();
    for (std::size_t team = 0; team < events.teams.size() && !lineups.isEmpty(); ++team) {
        std::set<bool> listed;
        for (const Player& player : events.players)
            if (player.key.team == Team(team))
                listed.insert(lineups.contains(player.providerId));
        if (listed == std::set{false})
            throw lineupsFile.front().error(
                Tr::tr("these line-ups are of another match: they do not list %1").arg(events.teams[team].name));
    }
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
