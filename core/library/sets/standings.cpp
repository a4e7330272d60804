#include "library/sets/standings.h"

namespace rondo {
namespace {

class PerMatch {
public:
    void add(const Tally& match) {
        total_.add(match);
        for (std::size_t index = 0; index < known_.size(); ++index)
            known_[index] += !std::isnan(match.value(Figure(index)));
    }

    double value(Figure figure) const {
        return total_.value(figure) / (figure->aggregation == Aggregation::Sum ? known_[figure.index()] : 1);
    }

private:
    Tally total_;
    std::vector<int> known_ = std::vector<int>(figureTable().size());
};

/// By the key of the team that did it, or that it was done against.
std::map<QString, PerMatch> perMatchByTeam(const MatchSet& set, bool against, const Progress& progress) {
    std::map<QString, PerMatch> teams;
    for (const SeasonRow& row : tableOf(set, SeasonRows::TeamsInMatches, progress)) {
        const IndexedMatch& match = *set.index->findMatch(row.matchId);
        teams[against ? match.teamKey(opponentOf(match.sideOf(row.teamKey))) : row.teamKey].add(row.tally);
    }
    return teams;
}

} // namespace

std::vector<TeamStanding> teamStandings(const MatchSet& set, const MatchSet& league, const Progress& progress) {
    const SetChoice& choice = set.choice;
    if (choice.team.isEmpty() || !choice.players.empty() || !choice.receivers.empty())
        return {};
    const bool against = choice.whose == Whose::Opponents;
    std::map<QString, PerMatch> teams = perMatchByTeam(league, against, progress);
    const PerMatch& own = teams[choice.team] = perMatchByTeam(set, against, progress.silent())[choice.team];
    std::vector<TeamStanding> standings;
    for (const Figure figure : allFigures()) {
        TeamStanding standing{figure, own.value(figure), 0, 1};
        if (std::isnan(standing.value) || figure == Figure::Matches || figure == Figure::Minutes)
            continue;
        for (const auto& [key, team] : teams) {
            if (const double value = team.value(figure); !std::isnan(value)) {
                standing.leagueMean += (value - standing.leagueMean) / ++standing.teams;
                standing.rank += value > standing.value;
            }
        }
        standings.push_back(standing);
    }
    return standings;
}

int leastMinutesOf(std::span<const SeasonRow> players) {
    constexpr int tenMatches = 900;
    double most = 0;
    for (const SeasonRow& player : players)
        most = std::fmax(most, player.tally.value(Figure::Minutes));
    return std::min(tenMatches, int(most / 30) * 10);
}

Position positionOf(const MatchIndex& index, const SeasonRow& player) {
    const IndexedPlayer* known = index.findPlayer(player.playerKey);
    return known ? positionOf(Player{.position = known->position, .goalkeeper = known->goalkeeper}) : Position::Unknown;
}

Peers::Peers(const MatchIndex& index, const SeasonRow& player, std::span<const SeasonRow> league) {
    const int least = leastMinutesOf(league);
    const Position position = positionOf(index, player);
    for (const SeasonRow& other : league)
        if (other.playerKey != player.playerKey && other.tally.value(Figure::Minutes) >= least &&
            positionOf(index, other) == position)
            peers_.push_back(&other.tally);
}

double Peers::percentile(const Tally& tally, Figure figure) const {
    constexpr int fewestPeers = 5;
    const double own = tally.per90(figure);
    double below = 0;
    int known = 0;
    for (const Tally* peer : peers_) {
        const double value = peer->per90(figure);
        known += !std::isnan(value);
        below += value < own ? 1 : value == own ? 0.5 : 0;
    }
    return known < fewestPeers || std::isnan(own) ? unknownValue : below / known;
}

} // namespace rondo
