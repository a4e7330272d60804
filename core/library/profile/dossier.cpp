#include "library/profile/dossier.h"

#include "base/error.h"
#include "base/tr.h"

#include <algorithm>

namespace rondo {
namespace {

/// Leaves each member its side and its one player. Returns that player's key, or an empty one for a team.
QString narrowToSubject(MatchSet& set) {
    std::set<QString> players;
    for (SetMember& member : set.members) {
        for (const PlayerKey& player : member.filter.players) {
            players.insert(member.match->playerKey(player));
            member.side = player.team;
        }
        member.filter = {.team = member.side, .players = member.filter.players};
    }
    if (set.members.empty())
        throw Error(Tr::tr("No match fits this choice."));
    if (players.size() > 1 || (players.empty() && set.choice.team.isEmpty()))
        throw Error(Tr::tr("A report over many matches is about one team, or one player. Choose one."));
    set.choice.whose = Whose::Own;
    set.choice.receivers.clear();
    set.choice.players = players;
    set.choice.team = set.members.back().match->teamKey(set.members.back().side);
    return players.empty() ? QString() : *players.begin();
}

/// The same matches, for all of the team, or for its opponents.
MatchSet ofWholeTeam(MatchSet set, Whose whose) {
    set.choice.players.clear();
    set.choice.whose = whose;
    for (SetMember& member : set.members)
        member.filter = {.team = whose == Whose::Own ? member.side : opponentOf(member.side)};
    return set;
}

void addFixtures(Dossier& dossier, const Progress& progress) {
    for (const SetMember& member : dossier.set.members)
        dossier.fixtures.push_back({member.match, member.side});
    for (const Whose whose : {Whose::Own, Whose::Opponents}) {
        for (const SeasonRow& row : tableOf(ofWholeTeam(dossier.set, whose), SeasonRows::TeamsInMatches, progress)) {
            const auto fixture = std::ranges::find(dossier.fixtures, row.matchId,
                                                   [](const Dossier::Fixture& one) { return one.match->setup.id; });
            (whose == Whose::Own ? fixture->own : fixture->against) = row.tally;
            (whose == Whose::Own ? dossier.own : dossier.against).add(row.tally);
        }
    }
}

/// The roster of a match may list a player who stayed on the bench, and such a match is not theirs.
void addPlayer(Dossier& dossier, const QString& key, const Progress& progress) {
    const MatchSet ofTeam = ofWholeTeam(dossier.set, Whose::Own);
    std::vector<SetMember> played;
    for (std::size_t place = 0; place < ofTeam.members.size(); ++place) {
        const std::vector<SeasonRow> rows =
            tableOf({ofTeam.index, ofTeam.choice, {ofTeam.members[place]}}, SeasonRows::Players, progress);
        const auto row = std::ranges::find(rows, key, &SeasonRow::playerKey);
        if (row == rows.end())
            continue;
        Tally total = dossier.player ? dossier.player->tally : Tally();
        total.add(row->tally);
        dossier.player = *row;
        dossier.player->tally = total;
        dossier.playerInFixture.push_back(row->tally);
        played.push_back(dossier.set.members[place]);
    }
    if (played.empty())
        throw Error(Tr::tr("%1 took no part in these matches.").arg(dossier.nameOf(key)));
    dossier.set.members = std::move(played);
}

} // namespace

QString Dossier::nameOf(const QString& playerKey) const {
    const IndexedPlayer* known = set.index->findPlayer(playerKey);
    return known ? known->name : Tr::tr("Unknown");
}

const TeamStanding* Dossier::standingOf(std::string_view key, Whose whose) const {
    const std::vector<TeamStanding>& standings = whose == Whose::Own ? ownStandings : againstStandings;
    const auto found = std::ranges::find(standings, figureWithKey(key), &TeamStanding::figure);
    return found == standings.end() ? nullptr : &*found;
}

Dossier dossierOf(MatchSet set, const Progress& progress) {
    // With only this team's matches, each other team would be judged by how it did against this one.
    constexpr std::size_t leastLeagueMatchesPerOwn = 3;
    const QString playerKey = narrowToSubject(set);
    Dossier dossier{.set = std::move(set)};
    if (!playerKey.isEmpty())
        addPlayer(dossier, playerKey, progress.silent());
    const SetMember& latest = dossier.set.members.back();
    const IndexedTeam* team = dossier.set.index->findTeam(latest.match->teamKey(latest.side));
    dossier.team = team ? team->name : latest.match->setup.teamName(latest.side);
    addFixtures(dossier, progress.silent());

    const MatchSet ofTeam = ofWholeTeam(dossier.set, Whose::Own);
    const MatchSet league = leagueOf(ofTeam);
    const auto isOwn = [&](const SetMember& member) { return member.match->sideOf(ofTeam.choice.team) != Team::None; };
    dossier.isRanked =
        league.members.size() >= leastLeagueMatchesPerOwn * std::size_t(std::ranges::count_if(league.members, isOwn));
    if (dossier.isRanked)
        dossier.league = tableOf(league, dossier.player ? SeasonRows::Players : SeasonRows::Teams, progress.silent());
    dossier.profile = profileOf(ofTeam, progress);
    if (dossier.player)
        return dossier;
    dossier.ownStandings = teamStandings(ofTeam, league, progress.silent());
    dossier.againstStandings = teamStandings(ofWholeTeam(dossier.set, Whose::Opponents), league, progress.silent());
    dossier.players = tableOf(ofTeam, SeasonRows::Players, progress.silent());
    std::ranges::stable_sort(dossier.players, std::greater(), [](const SeasonRow& row) {
        return std::pair(std::fmax(0, row.tally.value(Figure::Minutes)), row.tally.value(Figure::Matches));
    });
    return dossier;
}

} // namespace rondo
