#include "io/read/tables/club_names.h"

#include "base/tr.h"
#include "match/names.h"

namespace rondo {
namespace {

/// 1 where the event's player is more likely of the home team, -1 of the away team, and 0 where nothing tells.
int homeVote(const Match& match, Moment at, const QString& shirt) {
    const PlayerKey home{Team::Home, shirt};
    const PlayerKey away{Team::Away, shirt};
    if (const int listed = int(match.findPlayer(home) != nullptr) - int(match.findPlayer(away) != nullptr); listed != 0)
        return listed;
    const PeriodTracks* tracks = match.tracks(at.period);
    if (!tracks || !tracks->find(home) || !tracks->find(away))
        return 0;
    const auto toBall = [&](const PlayerKey& key) {
        return distance(tracks->placeAt(*tracks->find(key), at.time), tracks->placeAt(tracks->ball, at.time));
    };
    return int(toBall(home) < toBall(away)) - int(toBall(away) < toBall(home));
}

} // namespace

std::optional<Team> sideNamed(const QString& name, const MatchSetup& match) {
    for (const Team team : {Team::Home, Team::Away})
        for (const QString& known : {keyOf(team), match.teams[std::size_t(team)].name})
            if (!name.isEmpty() && name.compare(known, Qt::CaseInsensitive) == 0)
                return team;
    return std::nullopt;
}

QHash<QString, Team> sidesOfClubs(const InputFile& file, const TableHeader& header, Reading& reading) {
    const Match& match = reading.match;
    QStringList clubs;
    int firstIsHome = 0; // votes for it, less those against
    const std::array columns{header.column("team"), header.column("period"), header.column("time"),
                             header.column("player")};
    readTable(file, header, [&](const Row& row) {
        reading.progress.checkpoint();
        const Moment at{row.period(columns[1]), row.time(columns[2])};
        if (meansMissing(row.cell(columns[0])) || clubs.size() > 2)
            return;
        const QString club = row.text(columns[0]);
        if (!clubs.contains(club, Qt::CaseInsensitive))
            clubs << club;
        const int vote = homeVote(match, at, shirtNumber(row.text(columns[3])));
        firstIsHome += club.compare(clubs.front(), Qt::CaseInsensitive) == 0 ? vote : -vote;
    });
    const auto isSide = [](const QString& club) { return sideNamed(club, {}).has_value(); };
    if (clubs.isEmpty() || clubs.size() > 2 || std::ranges::any_of(clubs, isSide))
        return {};

    // The mapping's words for the sides include "H" and "Visitors".
    const auto statedSide = [&](const QString& club) {
        const std::optional<ColumnMapping::Side> word =
            club.contains(' ') ? std::nullopt : ColumnMapping().sideOf(club);
        return sideNamed(club, match).value_or(word && *word <= ColumnMapping::Side::Away ? Team(*word) : Team::None);
    };
    Team first = statedSide(clubs.front());
    if (first == Team::None)
        first = opponentOf(statedSide(clubs.back()));
    if (first == Team::None && firstIsHome != 0)
        first = firstIsHome > 0 ? Team::Home : Team::Away;
    if (first == Team::None) {
        if (match.tracking || !match.events.empty())
            throw file.error(
                Tr::tr("nothing tells whether “%1” is the home or the away team of the other files; call the "
                       "teams home and away")
                    .arg(clubs.front()));
        first = Team::Home;
        reading.warn(firstClubIsHome(file, clubs.front()));
    }
    QHash<QString, Team> sides;
    for (const QString& club : clubs) {
        const Team side = sides.isEmpty() ? first : opponentOf(first);
        sides.insert(club.toLower(), side);
        if (club.size() > 1)
            reading.addTeam(side, {club});
    }
    return sides;
}

QString firstClubIsHome(const InputFile& file, const QString& club) {
    return file.error(Tr::tr("“%1” comes first, and is taken as the home team").arg(club)).message();
}

} // namespace rondo
