// The functions of match_set.h that read what the index holds.

#include "base/parallel.h"
#include "library/index/index_content.h"
#include "library/sets/match_set.h"
#include "match/clip_matches.h"
#include "match/player_names.h"

namespace rondo {
namespace {

void forEachMember(const MatchSet& set, const std::function<void(std::size_t, const SetMember&)>& visit,
                   const Progress& progress) {
    parallelFor(
        set.members.size(), [&](std::size_t index) { visit(index, set.members[index]); }, progress);
}

AnalysisPtr analysisIn(const MatchSet& set, const IndexedMatch& match, const Progress& progress) {
    constexpr std::size_t mostKept = 60; // a team's season in all competitions
    return set.index->content().analysisOf(match, progress, set.members.size() <= mostKept);
}

/// The rows that some sides of some members make, and that no other side adds to.
class TablePart {
public:
    struct Side {
        std::size_t member;
        Team team;
    };

    std::vector<Side> sides;
    std::vector<SeasonRow> rows;

    void add(const MatchSet& set, SeasonRows kind, const SetMember& member, const TeamTerms& terms,
             std::span<const Passing> passing) {
        const IndexedMatch& match = *member.match;
        if (kind == SeasonRows::Players)
            return terms.addPlayers(member.filter, passing, [&](const PlayerKey& player) -> Tally& {
                return rowOfPlayer(*set.index, match, player).tally;
            });
        if (kind == SeasonRows::TeamsInMatches || rows.empty())
            rows.push_back(newRow(*set.index, match, terms.team));
        SeasonRow& row = rows.back();
        if (kind == SeasonRows::TeamsInMatches) {
            row.match = match.name;
            row.date = match.setup.date;
            row.opponent = match.setup.teamName(opponentOf(terms.team));
            row.matchId = match.setup.id;
        }
        terms.addTeam(member.filter, passing, row.tally);
    }

private:
    static SeasonRow newRow(const MatchIndex& index, const IndexedMatch& match, Team side) {
        const IndexedTeam* team = index.findTeam(match.teamKey(side));
        return {.team = team ? team->name : match.setup.teamName(side), .teamKey = match.teamKey(side)};
    }

    SeasonRow& rowOfPlayer(const MatchIndex& index, const IndexedMatch& match, const PlayerKey& who) {
        const QString key = match.playerKey(who);
        std::size_t& number = numbers_[key];
        if (number == 0) {
            const IndexedPlayer* player = index.findPlayer(key);
            SeasonRow& row = rows.emplace_back(newRow(index, match, who.team));
            row.player = player ? player->name : personOf(match.setup, who);
            row.playerKey = key;
            number = rows.size();
        }
        return rows[number - 1];
    }

    QHash<QString, std::size_t> numbers_; ///< of the rows, from 1, by player
};

/// One for each team, or for each match. A side that its member's filter leaves out is in none.
std::vector<TablePart> partsOfTable(const MatchSet& set, SeasonRows kind) {
    std::vector<TablePart> parts;
    QHash<QString, std::size_t> numbers; // from 1
    for (std::size_t index = 0; index < set.members.size(); ++index) {
        const SetMember& member = set.members[index];
        for (const Team team : bothTeams) {
            if (!coversTeam(member.filter, team))
                continue;
            std::size_t& number =
                numbers[kind == SeasonRows::TeamsInMatches ? member.id() : member.match->teamKey(team)];
            if (number == 0) {
                parts.emplace_back();
                number = parts.size();
            }
            parts[number - 1].sides.push_back({index, team});
        }
    }
    return parts;
}

} // namespace

void forEachMatch(const MatchSet& set, const std::function<void(std::size_t, const AnalysisPtr&)>& visit,
                  const Progress& progress) {
    const auto open = [&](std::size_t index, const SetMember& member) {
        visit(index, analysisIn(set, *member.match, progress.silent()));
    };
    forEachMember(set, open, progress);
}

std::vector<SeasonRow> tableOf(const MatchSet& set, SeasonRows rows, const Progress& progress) {
    std::vector<RecordPtr> records(set.members.size());
    std::vector<std::vector<Passing>> passing(set.members.size());
    const auto test = [&](std::size_t index, const SetMember& member) {
        records[index] = set.index->content().recordOf(*member.match, progress.silent());
        passing[index] = records[index]->events.passing(member.filter, member.match->setup);
    };
    forEachMember(set, test, progress.part(0, 0.5));

    std::vector<TablePart> parts = partsOfTable(set, rows);
    const auto addUp = [&](std::size_t index) {
        for (const auto [member, team] : parts[index].sides)
            parts[index].add(set, rows, set.members[member], records[member]->terms[std::size_t(team)],
                             passing[member]);
    };
    parallelFor(parts.size(), addUp, progress.part(0.5, 1));

    std::vector<SeasonRow> table;
    for (TablePart& part : parts)
        std::ranges::move(part.rows, std::back_inserter(table));
    std::ranges::stable_sort(table, {}, [rows](const SeasonRow& row) {
        return rows == SeasonRows::TeamsInMatches ? std::tie(row.date, row.match) : std::tie(row.team, row.player);
    });
    return table;
}

std::vector<int> countEvents(const MatchSet& set, const Progress& progress) {
    std::vector<int> counts(set.members.size());
    const auto count = [&](std::size_t index, const SetMember& member) {
        const RecordPtr record = set.index->content().recordOf(*member.match, progress.silent());
        counts[index] = record->events.count(member.filter, member.match->setup);
    };
    forEachMember(set, count, progress);
    return counts;
}

void forEachEvent(const MatchSet& set, const std::function<void(std::size_t, const Event&)>& visit,
                  const Progress& progress) {
    const auto scan = [&](std::size_t index, const SetMember& member) {
        const RecordPtr record = set.index->content().recordOf(*member.match, progress.silent());
        record->events.forEach(member.filter, member.match->setup, [&](const Event& event) { visit(index, event); });
    };
    forEachMember(set, scan, progress);
}

std::vector<MatchShots> shotsOf(const MatchSet& set, const Progress& progress) {
    std::vector<MatchShots> shots(set.members.size());
    const auto take = [&](std::size_t index, const SetMember& member) {
        const IndexEntry& entry = IndexEntry::of(*member.match);
        if (entry.open) {
            const AnalysisPtr analysis = analysisIn(set, entry, progress.silent());
            const CountedMatch& match = analysis->match();
            shots[index] = member.filter.source ? ratedShots(match, Filter{.source = member.filter.source}.apply(match),
                                                             *analysis->xgModel)
                                                : analysis->shots;
        } else {
            shots[index] = entry.record->unpackShots(member.filter.source);
        }
        shots[index].paths = entry.isInArchive ? QStringList() : entry.paths;
    };
    forEachMember(set, take, progress);
    return shots;
}

std::vector<MatchShots> shotsToCredit(const MatchSet& set) {
    const bool hasProvidersXg = std::ranges::any_of(set.members, [&](const SetMember& member) {
        return set.index->content().recordOf(*member.match, {})->hasProvidersXg;
    });
    return hasProvidersXg ? shotsOf(set) : std::vector<MatchShots>(set.members.empty() ? 0 : 1);
}

FilterWords filterWordsOf(const MatchSet& set) {
    FilterWords words;
    for (const SetMember& member : set.members) {
        if (const IndexEntry& entry = IndexEntry::of(*member.match); entry.open)
            words.add(FilterWords(*entry.open->match));
        else
            words.add(entry.record->words);
    }
    return words;
}

std::vector<Clip> clipsOf(const MatchSet& set, const EventPicker& pick, const Progress& progress,
                          std::optional<Micros> lead, std::optional<Micros> lag) {
    const std::vector<int> counts = pick ? std::vector(set.members.size(), 1) : countEvents(set, progress.silent());
    std::vector<std::vector<Clip>> ofMembers(set.members.size());
    const auto cut = [&](std::size_t index, const SetMember& member) {
        if (counts[index] == 0)
            return;
        const AnalysisPtr analysis = analysisIn(set, *member.match, progress.silent());
        const CountedMatch& match = analysis->match();
        ofMembers[index] = clipsOf(match, pick ? pick(member, *analysis) : member.filter.apply(match), lead, lag);
        for (Clip& clip : ofMembers[index])
            nameMatch(clip, match);
    };
    forEachMember(set, cut, progress);
    std::vector<Clip> clips;
    for (std::vector<Clip>& own : ofMembers)
        std::ranges::move(own, std::back_inserter(clips));
    return clips;
}

std::vector<Clip> clipsWithIds(const MatchSet& set, const std::vector<std::set<EventId>>& ids,
                               const Progress& progress) {
    MatchSet asked{set.index};
    std::map<const IndexedMatch*, const std::set<EventId>*> wanted;
    for (std::size_t index = 0; index < ids.size(); ++index)
        if (!ids[index].empty())
            wanted[asked.members.emplace_back(set.members[index]).match] = &ids[index];
    const auto pick = [&](const SetMember& member, const MatchAnalysis& analysis) {
        EventList events;
        for (const std::vector<Event>* all : {&analysis.match().events, &analysis.match().moments})
            for (const Event& event : *all)
                if (wanted.at(member.match)->contains(event.id))
                    events.push_back(&event);
        std::ranges::stable_sort(events, {}, &Event::at);
        return events;
    };
    return clipsOf(asked, pick, progress);
}

std::vector<Clip> clipsBehind(const MatchSet& set, const SeasonRow& row, Figure figure, const Progress& progress) {
    const auto playerOf = [&](const SetMember& member) -> std::optional<PlayerKey> {
        for (const auto& [player, key] : member.match->playerKeys)
            if (key == row.playerKey && player.team == member.match->sideOf(row.teamKey))
                return player;
        return std::nullopt;
    };
    const auto pick = [&](const SetMember& member, const MatchAnalysis& analysis) {
        const Team team = row.teamKey.isEmpty() ? member.filter.team.value() : member.match->sideOf(row.teamKey);
        const bool isKnown = ((needsMet(analysis.facts, member.filter)[std::size_t(team)] | Need::WholeTeam) &
                              figure->needs) == figure->needs;
        return isKnown ? EventsBehind(analysis.facts, member.filter, team, playerOf(member))(figure) : EventList();
    };
    return clipsOf(matchesOfRow(set, row), pick, progress);
}

} // namespace rondo
