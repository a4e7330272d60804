#pragma once

#include "io/read/reading.h"
#include "io/read/statsbomb/statsbomb_shots.h"

#include <QJsonArray>

// StatsBomb's three kinds of file, each read by itself, and their assembly into a match.
namespace rondo::statsbomb {

bool isEventsFile(const InputFile& file);
bool isLineupsFile(const InputFile& file);
/// As JSON, or as a table with the columns match_id and competition.
bool isMatchList(const InputFile& file);

/// The number that the file is named by, as in "events/2302764.json"; otherwise empty.
QString matchIdOf(const QString& fileName);

/// From StatsBomb's 120 x 80 units. Its pitch has fixed markings in yards, so distances near a goal are true on a pitch
/// of any size, and the middle takes up the difference. Unknown where either coordinate is NaN.
Point toMetres(double x, double y, const Pitch& pitch);

struct EventsFile {
    QString matchId;
    std::vector<TeamInfo> teams; ///< as they first appear; Team::Home is the first everywhere here
    std::vector<Player> players;
    std::vector<Event> events;           ///< each team attacks right, and players go by provider id
    std::map<int, Micros> periodLengths; ///< of those that have events
    QStringList warnings;
};

/// Throws Error.
EventsFile readEventsFile(const InputFile& file, const Pitch& pitch, Scope scope);

/// By provider id. Only the key's number and the name are filled in.
using Lineups = QHash<QString, Player>;
Lineups lineupsOf(const QJsonArray& teams);

struct Listing {
    QString id;
    QString competition;
    QString gender;
    QString date;
    QString homeName;
    QString awayName;
};

/// A table's rows come in the layout of the JSON. Throws Error.
QJsonArray readMatchList(const InputFile& file);
std::vector<Listing> listingsOf(const QJsonArray& list);
/// By id; for a file that is not named by one, by its teams where they met once. Null where it is not listed.
const Listing* findListing(const std::vector<Listing>& list, const EventsFile& file);

void addMatch(EventsFile file, const Lineups& lineups, const Listing* listing, Reading& reading);

} // namespace rondo::statsbomb
