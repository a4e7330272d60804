#include "library/index/index_people.h"

#include "match/identity.h"
#include "match/player_names.h"

#include <QCollator>

namespace rondo {
namespace {

QString sideMark(const MatchSetup& match, Team side) {
    const TeamInfo& team = match.teams[std::size_t(side)];
    return team.id.isEmpty() && team.name.isEmpty() ? match.id + '/' + keyOf(side) : team.id + '\n' + team.name;
}

/// An id that comes from a name is a player's own only within a team.
QString clubIdOf(const Player& player, const TeamInfo& team) {
    return player.id.startsWith(u"name:") ? player.id + '\n' + team.id : player.id;
}

/// Whom the club has put in a group goes by that alone, so that no name joins them to anyone else.
void applyGroup(const ClubIdentities::Groups& groups, const QString& clubId, QString& id, QString& name) {
    if (const auto group = groups.find(clubId); group != groups.end()) {
        id = "club:" + group->second;
        name.clear();
    }
}

template <class Entry>
void sortByName(std::vector<Entry>& entries, QHash<QString, std::size_t>& places) {
    const QCollator collator;
    std::ranges::stable_sort(entries,
                             [&](const Entry& a, const Entry& b) { return collator.compare(a.name, b.name) < 0; });
    for (std::size_t place = 0; place < entries.size(); ++place)
        places[entries[place].key] = place;
}

template <class Entry>
Entry& entryFor(const QString& key, std::vector<Entry>& entries, QHash<QString, std::size_t>& places) {
    if (!places.contains(key)) {
        places.insert(key, entries.size());
        entries.push_back({key});
    }
    return entries[places[key]];
}

} // namespace

IndexPeople::IndexPeople(const std::vector<IndexedMatch*>& matches, const ClubIdentities& club) {
    findKeys(matches, club);
    for (IndexedMatch* match : matches)
        giveKeys(*match);
    list(matches);
    for (const IndexedTeam& team : teams)
        if (team.ids.contains(club.ownTeam))
            ownTeam = team.key;
}

// A season names each player dozens of times, so Identities gets one stand-in match for each side instead.
void IndexPeople::findKeys(const std::vector<IndexedMatch*>& matches, const ClubIdentities& club) {
    struct StandIn {
        MatchSetup setup{.codes = {}};
        std::vector<std::pair<QString, QString>> players; ///< the id and name of each on its roster
    };
    std::map<QString, StandIn> standIns;
    for (const IndexedMatch* match : matches) {
        for (const Team team : bothTeams) {
            const QString mark = sideMark(match->setup, team);
            const TeamInfo& info = match->setup.teams[std::size_t(team)];
            StandIn& standIn = standIns[mark];
            Side& side = sides_[mark];
            standIn.setup.id = mark;
            TeamInfo& home = standIn.setup.teams[0] = info;
            applyGroup(club.teams, info.id, home.id, home.name);
            for (const Player& player : match->setup.roster) {
                const std::pair who(player.id, player.name);
                if (player.key.team != team || (player.id.isEmpty() && player.name.isEmpty()) ||
                    side.playerKeys.contains(who))
                    continue;
                side.playerKeys.insert(who, {});
                standIn.players.push_back(who);
                Player& listed = standIn.setup.roster.emplace_back(player);
                listed.key = {Team::Home, QString::number(standIn.players.size())};
                applyGroup(club.players, clubIdOf(player, info), listed.id, listed.name);
            }
        }
    }
    std::vector<const MatchSetup*> setups;
    for (const auto& [mark, standIn] : standIns)
        setups.push_back(&standIn.setup);
    const Identities identities(setups);
    for (const auto& [mark, standIn] : standIns) {
        Side& side = sides_[mark];
        side.key = identities.team(standIn.setup, Team::Home);
        for (std::size_t index = 0; index < standIn.players.size(); ++index)
            side.playerKeys[standIn.players[index]] = identities.player(standIn.setup, standIn.setup.roster[index].key);
    }
}

void IndexPeople::giveKeys(IndexedMatch& match) const {
    match.playerKeys.clear();
    for (const Team team : bothTeams) {
        const QString mark = sideMark(match.setup, team);
        const Side side = sides_.value(mark, {mark});
        match.teamKeys[std::size_t(team)] = side.key;
        for (const Player& player : match.setup.roster) {
            if (player.key.team != team)
                continue;
            const QString key = side.playerKeys.value({player.id, player.name}, player.id);
            match.playerKeys.emplace(player.key, key.isEmpty() ? match.playerKey(player.key) : key);
        }
    }
}

void IndexPeople::list(const std::vector<IndexedMatch*>& matches) {
    std::vector<QHash<QString, int>> positions; // how often each player had each
    for (const IndexedMatch* match : matches) {
        const MatchSetup& setup = match->setup;
        for (const Team side : bothTeams) {
            const TeamInfo& info = setup.teams[std::size_t(side)];
            IndexedTeam& team = entryFor(match->teamKey(side), teams, teamPlaces);
            if (team.matches++ == 0)
                team.name =
                    setup.teamName(side) + (info.name.isEmpty() && matches.size() > 1 ? ", " + match->name : "");
            if (!info.id.isEmpty())
                team.ids.insert(info.id);
        }
        for (const Player& listed : setup.roster) {
            if (listed.key.team == Team::None || listed.key.number.isEmpty())
                continue;
            IndexedPlayer& player = entryFor(match->playerKey(listed.key), players, playerPlaces);
            if (player.name.isEmpty())
                player.name = personOf(setup, listed.key);
            player.goalkeeper |= listed.goalkeeper;
            player.teams.insert(match->teamKey(listed.key.team));
            if (!listed.id.isEmpty())
                player.ids.insert(clubIdOf(listed, setup.teams[std::size_t(listed.key.team)]));
            positions.resize(players.size());
            QHash<QString, int>& counts = positions[std::size_t(&player - players.data())];
            if (!listed.position.isEmpty() && ++counts[listed.position] > counts.value(player.position))
                player.position = listed.position;
        }
    }
    sortByName(teams, teamPlaces);
    sortByName(players, playerPlaces);
}

} // namespace rondo
