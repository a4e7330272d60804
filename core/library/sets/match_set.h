#pragma once

#include "analysis/figures/season_table.h"
#include "library/index/match_index.h"
#include "match/filter_words.h"

// A set of matches with the one filter. The window, `stats`, `clips` and the reports all go through many matches here.

namespace rondo {

/// Whose events are meant in the matches of a team.
enum class Whose : std::uint8_t { Own, Opponents, Both };

/// Chooses matches, and in them a team or players by the keys of a MatchIndex. What is empty lets everything through.
struct SetChoice {
    QString team;
    Whose whose = Whose::Own;  ///< only with a `team`
    std::optional<Team> venue; ///< the side that `team` plays on
    QString competition;
    QString from; ///< ISO 8601; this day and the next are included
    QString to;
    int last = 0;              ///< only that many of the latest that pass the rest
    std::set<QString> matches; ///< ids
    std::set<QString> players;
    std::set<QString> receivers;

    bool operator==(const SetChoice&) const = default;
};

struct SetMember {
    const IndexedMatch* match = nullptr;
    Team side = Team::None; ///< of the chosen team; None without one
    Filter filter;          ///< with the team and players as this match knows them

    const QString& id() const { return match->setup.id; }
};

/// A value that may be handed to any thread.
struct MatchSet {
    IndexPtr index; ///< keeps the members' matches alive
    SetChoice choice;
    std::vector<SetMember> members; ///< the oldest first
};

/// The matches that `choice` asks for, each with `filter`, whose own team, players and receivers make way for those of
/// the choice. A match that has none of the chosen players is left out. Simulated matches, such as the demo, count only
/// where no real one fits. Takes about a millisecond for a thousand matches.
MatchSet chooseMatches(const IndexPtr& index, const SetChoice& choice, const Filter& filter = {});

// The three steps of chooseMatches(), for a caller that narrows the members down in between.
std::vector<SetMember> matchesOf(const MatchIndex& index, const SetChoice& choice, const Filter& filter = {});
/// Returns how many it dropped.
std::size_t dropSimulated(std::vector<SetMember>& members);
/// Leaves the latest `count`, or all for 0.
void keepLast(std::vector<SetMember>& members, int count);

/// The same matches with what both teams did, unless players are chosen.
MatchSet withBothSides(MatchSet set);
/// Those of its matches that a row of tableOf() comes from; all of them for a row with no keys.
MatchSet matchesOfRow(MatchSet set, const SeasonRow& row);

/// What a team is ranked against: all teams in the competitions and seasons of the matches of `set`, with its filter.
/// A season ends where a competition has no match for ten weeks.
MatchSet leagueOf(const MatchSet& set);

/// "Liverpool", "Last 5", "Away": a phrase for each thing that is chosen.
QStringList describe(const SetChoice& choice, const MatchIndex& index);

/// Calls `visit` with the place of each member and its analysis, on all cores and in no order. Throws Error where a
/// match cannot be read.
void forEachMatch(const MatchSet& set, const std::function<void(std::size_t, const AnalysisPtr&)>& visit,
                  const Progress& progress = {});

/// Adds up the figures of each team or player under the members' filters; a player who changed teams has a row with
/// each. The rows are in order of team and player, or of date and match. A team that the filter leaves out has none.
/// No match is opened.
std::vector<SeasonRow> tableOf(const MatchSet& set, SeasonRows rows, const Progress& progress = {});

/// How many events and moments pass the filter in each member. No match is opened.
std::vector<int> countEvents(const MatchSet& set, const Progress& progress = {});

/// Calls `visit` with each of those, and the place of its member. One member's are visited by one thread, events before
/// moments. No match is opened, so an event lasts only for that call, and has no end time, note or shot details.
void forEachEvent(const MatchSet& set, const std::function<void(std::size_t, const Event&)>& visit,
                  const Progress& progress = {});

/// The rated shots of each member, whatever its filter asks for but their source. No match is opened.
std::vector<MatchShots> shotsOf(const MatchSet& set, const Progress& progress = {});

/// For xgCredit(): the same, or at once a match with no shots where the model has rated them all.
std::vector<MatchShots> shotsToCredit(const MatchSet& set);

/// What the members hold for a filter to choose from. The open match counts as it is, measured or not.
FilterWords filterWordsOf(const MatchSet& set);

/// Picks events of a member, in order of time. It is called from any thread.
using EventPicker = std::function<EventList(const SetMember&, const MatchAnalysis&)>;

/// A clip for each event that passes the filter, or that `pick` gives, in the order of the members. Each clip names its
/// match.
std::vector<Clip> clipsOf(const MatchSet& set, const EventPicker& pick = {}, const Progress& progress = {},
                          std::optional<Micros> lead = {}, std::optional<Micros> lag = {});

/// The clips of some events and moments, given by their ids for each member.
std::vector<Clip> clipsWithIds(const MatchSet& set, const std::vector<std::set<EventId>>& ids,
                               const Progress& progress = {});

/// The clips behind a figure in a row of tableOf(). A row with no keys stands for the team that each member's filter
/// names.
std::vector<Clip> clipsBehind(const MatchSet& set, const SeasonRow& row, Figure figure, const Progress& progress = {});

} // namespace rondo
