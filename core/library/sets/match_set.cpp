#include "library/sets/match_set.h"

#include "base/tr.h"
#include "match/filter_scope.h"
#include "match/match_day.h"

#include <QDate>
#include <QLocale>

namespace rondo {
namespace {

std::set<PlayerKey> playersIn(const IndexedMatch& match, const std::set<QString>& keys) {
    std::set<PlayerKey> players;
    if (!keys.empty())
        for (const auto& [player, key] : match.playerKeys)
            if (keys.contains(key))
                players.insert(player);
    return players;
}

std::optional<SetMember> memberOf(const IndexedMatch& match, const SetChoice& choice, const Filter& ofAnyone) {
    const Team side = choice.team.isEmpty() ? Team::None : match.sideOf(choice.team);
    if ((!choice.team.isEmpty() && (side == Team::None || choice.venue.value_or(side) != side)) ||
        (!choice.matches.empty() && !choice.matches.contains(match.setup.id)) ||
        (!choice.competition.isEmpty() && choice.competition.compare(match.setup.competition, Qt::CaseInsensitive)) ||
        (!choice.from.isEmpty() && dayOf(match.setup) < choice.from) ||
        (!choice.to.isEmpty() && (match.setup.date.isEmpty() || dayOf(match.setup) > choice.to)))
        return std::nullopt;
    SetMember member{&match, side, ofAnyone};
    if (side != Team::None && choice.whose != Whose::Both)
        member.filter.team = choice.whose == Whose::Own ? side : opponentOf(side);
    member.filter.players = playersIn(match, choice.players);
    member.filter.receivers = playersIn(match, choice.receivers);
    if (member.filter.players.empty() != choice.players.empty() ||
        member.filter.receivers.empty() != choice.receivers.empty())
        return std::nullopt;
    return member;
}

} // namespace

void keepLast(std::vector<SetMember>& members, int count) {
    if (count <= 0 || std::ssize(members) <= count)
        return;
    // A match with no date is not known to be among the latest.
    std::stable_partition(members.begin(), members.end(),
                          [](const SetMember& member) { return member.match->setup.date.isEmpty(); });
    members.erase(members.begin(), members.end() - count);
    std::stable_partition(members.begin(), members.end(),
                          [](const SetMember& member) { return !member.match->setup.date.isEmpty(); });
}

std::vector<SetMember> matchesOf(const MatchIndex& index, const SetChoice& choice, const Filter& filter) {
    const Filter ofAnyone = forAnyone(filter);
    std::vector<SetMember> members;
    for (const IndexedMatch* match : index.matches())
        if (std::optional<SetMember> member = memberOf(*match, choice, ofAnyone))
            members.push_back(std::move(*member));
    return members;
}

std::size_t dropSimulated(std::vector<SetMember>& members) {
    const auto isSimulated = [](const SetMember& member) { return member.match->setup.simulated; };
    return std::ranges::all_of(members, isSimulated) ? 0 : std::erase_if(members, isSimulated);
}

MatchSet chooseMatches(const IndexPtr& index, const SetChoice& choice, const Filter& filter) {
    MatchSet set{index, choice, matchesOf(*index, choice, filter)};
    dropSimulated(set.members);
    keepLast(set.members, choice.last);
    return set;
}

MatchSet withBothSides(MatchSet set) {
    set.choice.whose = Whose::Both;
    for (SetMember& member : set.members)
        member.filter.team.reset();
    return set;
}

MatchSet matchesOfRow(MatchSet set, const SeasonRow& row) {
    std::erase_if(set.members, [&](const SetMember& member) {
        const Team team = member.match->sideOf(row.teamKey);
        return (!row.teamKey.isEmpty() && (team == Team::None || !coversTeam(member.filter, team))) ||
               (!row.matchId.isEmpty() && row.matchId != member.id()) ||
               (!row.playerKey.isEmpty() && playersIn(*member.match, {row.playerKey}).empty());
    });
    return set;
}

MatchSet leagueOf(const MatchSet& set) {
    constexpr qint64 longestBreakDays = 70;
    // A season is named by its competition and its first day.
    using SeasonName = std::tuple<bool, QString, QDate>;
    std::map<std::pair<bool, QString>, std::pair<QDate, QDate>> running; // the first and the latest day
    std::map<const IndexedMatch*, SeasonName> seasons;
    for (const IndexedMatch* match : set.index->matches()) {
        const QDate day = QDate::fromString(dayOf(match->setup), Qt::ISODate);
        auto& [first, latest] = running[{match->setup.simulated, match->setup.competition}];
        if (!day.isValid() || !latest.isValid() || latest.daysTo(day) > longestBreakDays)
            first = day;
        latest = day;
        seasons[match] = {match->setup.simulated, match->setup.competition, first};
    }
    std::set<SeasonName> wanted;
    for (const SetMember& member : set.members)
        wanted.insert(seasons[member.match]);
    MatchSet league{set.index};
    const Filter filter = set.members.empty() ? Filter() : forAnyone(set.members.front().filter);
    for (const IndexedMatch* match : set.index->matches())
        if (wanted.contains(seasons[match]))
            league.members.push_back({match, Team::None, filter});
    return league;
}

QStringList describe(const SetChoice& choice, const MatchIndex& index) {
    QStringList phrases;
    if (const IndexedTeam* team = index.findTeam(choice.team)) {
        phrases << (choice.whose == Whose::Opponents ? Tr::tr("Opponents of %1").arg(team->name) : team->name);
        if (choice.venue)
            phrases << (choice.venue == Team::Home ? Tr::tr("At home") : Tr::tr("Away from home"));
    }
    if (!choice.competition.isEmpty())
        phrases << choice.competition;
    const auto day = [](const QString& date) {
        return QLocale().toString(QDate::fromString(date, Qt::ISODate), QStringLiteral("d MMM yyyy"));
    };
    if (!choice.from.isEmpty())
        phrases << Tr::tr("Since %1").arg(day(choice.from));
    if (!choice.to.isEmpty())
        phrases << Tr::tr("Until %1").arg(day(choice.to));
    if (!choice.matches.empty())
        phrases << Tr::tr("Picked matches: %L1").arg(choice.matches.size());
    if (choice.last > 0)
        phrases << Tr::tr("Last %L1").arg(choice.last);
    for (const QString& key : choice.players)
        if (const IndexedPlayer* player = index.findPlayer(key))
            phrases << player->name;
    for (const QString& key : choice.receivers)
        if (const IndexedPlayer* player = index.findPlayer(key))
            phrases << Tr::tr("To %1").arg(player->name);
    return phrases;
}

} // namespace rondo
