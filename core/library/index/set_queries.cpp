// The functions of match_set.h that read what the index holds.

#include "base/parallel.h"
#include "library/index/index_content.h"
#include "library/match_set.h"
#include "match/clip_matches.h"
#include "match/player_names.h"

namespace rondo {
namespace {

using FiguresPtr = std::shared_ptr<const PackedFigures>;

void forEachMember(const MatchSet& set, const std::function<void(std::size_t, const SetMember&)>& visit,
                   const Progress& progress) {
    parallelFor(
        set.members.size(), [&](std::size_t index) { visit(index, set.members[index]); }, progress);
}

AnalysisPtr analysisIn(const MatchSet& set, const IndexedMatch& match, const Progress& progress) {
    constexpr std::size_t mostKept = 60; // a team's season in all competitions
    return set.index->content().analysisOf(match, progress, set.members.size() <= mostKept);
}

/// They may hold a team that the member's filter leaves out.
FiguresPtr figuresOfMember(const MatchSet& set, const SetMember& member, const Progress& progress) {
    // A team's figures are the same whether or not the other's are counted, so the league shares them.
    Filter filter = member.filter;
    filter.team.reset();
    const RecordPtr record = set.index->content().recordOf(*member.match, progress);
    if (filter == Filter())
        return {record, &record->figures};
    const std::scoped_lock lock(record->mutex);
    if (!record->lastFigures || record->lastFilter != filter) {
        const AnalysisPtr analysis = analysisIn(set, *member.match, progress);
        record->lastFigures = std::make_shared<const PackedFigures>(MatchFigures(analysis->facts, filter));
        record->lastFilter = filter;
    }
    return record->lastFigures;
}

class SeasonTable {
public:
    SeasonTable(const MatchIndex& index, SeasonRows kind) : index_(index), kind_(kind) {}

    void add(const IndexedMatch& match, Team team, const PackedFigures& figures) {
        const QByteArray& own = figures.teams[std::size_t(team)];
        if (own.isEmpty())
            return;
        if (kind_ == SeasonRows::TeamsInMatches) {
            SeasonRow& row = rows_.emplace_back(SeasonRow{.team = nameOf(match, team),
                                                          .match = match.name,
                                                          .date = match.setup.date,
                                                          .opponent = match.setup.teamName(opponentOf(team)),
                                                          .matchId = match.setup.id,
                                                          .teamKey = match.teamKey(team)});
            row.tally.addPacked(own);
        } else if (kind_ == SeasonRows::Teams) {
            rowOf(match, {team}, {}).tally.addPacked(own);
        } else {
            for (const auto& [player, packed] : figures.players)
                if (player.team == team)
                    rowOf(match, player, match.playerKey(player)).tally.addPacked(packed);
        }
    }

    std::vector<SeasonRow> takeSorted() {
        std::ranges::stable_sort(rows_, {}, [this](const SeasonRow& row) {
            return kind_ == SeasonRows::TeamsInMatches ? std::tie(row.date, row.match) : std::tie(row.team, row.player);
        });
        return std::move(rows_);
    }

private:
    QString nameOf(const IndexedMatch& match, Team side) const {
        const IndexedTeam* team = index_.findTeam(match.teamKey(side));
        return team ? team->name : match.setup.teamName(side);
    }

    SeasonRow& rowOf(const IndexedMatch& match, const PlayerKey& who, const QString& playerKey) {
        std::size_t& number = numbers_[{match.teamKey(who.team), playerKey}];
        if (number == 0) {
            const IndexedPlayer* player = index_.findPlayer(playerKey);
            rows_.push_back({.team = nameOf(match, who.team),
                             .player = player                ? player->name
                                       : playerKey.isEmpty() ? QString()
                                                             : personOf(match.setup, who),
                             .teamKey = match.teamKey(who.team),
                             .playerKey = playerKey});
            number = rows_.size();
        }
        return rows_[number - 1];
    }

    const MatchIndex& index_;
    SeasonRows kind_;
    std::vector<SeasonRow> rows_;
    QHash<std::pair<QString, QString>, std::size_t> numbers_; ///< of the rows, from 1, by team and player
};

} // namespace

void forEachMatch(const MatchSet& set, const std::function<void(std::size_t, const AnalysisPtr&)>& visit,
                  const Progress& progress) {
    const auto open = [&](std::size_t index, const SetMember& member) {
        visit(index, analysisIn(set, *member.match, progress.silent()));
    };
    forEachMember(set, open, progress);
}

std::vector<SeasonRow> tableOf(const MatchSet& set, SeasonRows rows, const Progress& progress) {
    std::vector<FiguresPtr> figures(set.members.size());
    const auto count = [&](std::size_t index, const SetMember& member) {
        figures[index] = figuresOfMember(set, member, progress.silent());
    };
    forEachMember(set, count, progress);
    SeasonTable table(*set.index, rows);
    for (std::size_t index = 0; index < figures.size(); ++index)
        for (const Team team : bothTeams)
            if (const SetMember& member = set.members[index]; coversTeam(member.filter, team))
                table.add(*member.match, team, *figures[index]);
    return table.takeSorted();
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
        if (entry.open || member.filter.source) {
            const AnalysisPtr analysis = analysisIn(set, entry, progress.silent());
            const CountedMatch& match = analysis->match();
            shots[index] = member.filter.source ? ratedShots(match, Filter{.source = member.filter.source}.apply(match),
                                                             *analysis->xgModel)
                                                : analysis->shots;
        } else {
            shots[index] = entry.record->unpackShots();
        }
        shots[index].paths = entry.isInArchive ? QStringList() : entry.paths;
    };
    forEachMember(set, take, progress);
    return shots;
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
