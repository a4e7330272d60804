#include "app/command/set_options.h"

#include "app/command/filter_options.h"
#include "app/command/match_input.h"
#include "app/command/option_values.h"
#include "base/tr.h"

#include <QDate>

namespace rondo::cli {
namespace {

QString dayOption(const Arguments& arguments, const QString& option) {
    const QString text = arguments.text(option);
    if (arguments.has(option) && (text.size() != 10 || !QDate::fromString(text, Qt::ISODate).isValid()))
        refuseValue(option, Tr::tr("a date such as 2018-01-31"), text);
    return text;
}

IndexPtr indexInput(const Arguments& arguments, const Progress& progress) {
    const IndexSource source{{matchesOfInput(arguments.texts("INPUT"), progress.silent()), seasonReadingOf(arguments)},
                             arguments.text("--xg-model"),
                             arguments.text("--threat-model")};
    const std::vector<ListedMatch>& listed = source.season.matches;
    if (listed.size() == 1)
        std::ranges::for_each(listed[0].notes, note);
    IndexPtr index = indexMatches(source, progress);
    // Totals that silently lack a match would pass for the season's.
    if (const QStringList& failures = index->failures(); !failures.isEmpty())
        throw Error(listed.size() == 1 ? failures.join('\n')
                                       : Tr::tr("%n match(es) failed:", nullptr, int(failures.size())) + "\n  " +
                                             failures.join("\n  "));
    if (index->repeats() > 0)
        note(Tr::tr("Matches that were given twice, and count once: %1.").arg(index->repeats()));
    return index;
}

void refuseUnknownCompetition(const Arguments& arguments, const MatchIndex& index) {
    QStringList names;
    for (const IndexedMatch* match : index.matches())
        if (!match->setup.competition.isEmpty() && !names.contains(match->setup.competition))
            names << match->setup.competition;
    const QString wanted = arguments.text("--competition");
    if (!arguments.has("--competition") || names.contains(wanted, Qt::CaseInsensitive))
        return;
    if (names.isEmpty())
        throw UsageError(Tr::tr("--competition: no match names its competition"));
    refuseValue("--competition", names.join(", "), wanted);
}

/// The keys of the teams that any match calls so. They are several only for namesakes.
std::set<QString> teamsNamed(const MatchIndex& index, const QString& name) {
    std::set<QString> keys;
    for (const IndexedMatch* match : index.matches())
        for (const Team team : bothTeams)
            if (name.compare(match->setup.teamName(team), Qt::CaseInsensitive) == 0)
                keys.insert(match->teamKey(team));
    return keys;
}

/// Gives each member its filter, and drops those that lack whom it names.
void filterMembers(MatchSet& set, Arguments arguments) {
    const std::optional<Team> side = fromKey<Team>(arguments.text("--team"));
    const std::set<QString> teams = teamsNamed(*set.index, arguments.text("--team"));
    const bool hasTeam = arguments.given.erase("--team") > 0;
    std::vector<SetMember> kept;
    for (SetMember member : set.members) {
        const std::optional<Filter> filter = filterIfPresent(arguments, member.match->setup);
        for (const Team team : bothTeams)
            if (hasTeam && (side ? side == team : teams.contains(member.match->teamKey(team))))
                member.side = team;
        if (!filter ||
            (hasTeam && (member.side == Team::None || set.choice.venue.value_or(member.side) != member.side)))
            continue;
        member.filter = *filter;
        if (hasTeam)
            member.filter.team = set.choice.whose == Whose::Own ? member.side : opponentOf(member.side);
        kept.push_back(std::move(member));
    }
    set.members = std::move(kept);
    if (hasTeam && !set.members.empty()) {
        const auto keyOfSide = [](const SetMember& member) { return member.match->teamKey(member.side); };
        if (std::ranges::count(set.members, keyOfSide(set.members[0]), keyOfSide) == std::ssize(set.members))
            set.choice.team = keyOfSide(set.members[0]);
    }
}

} // namespace

std::vector<Option> setOptions() {
    return {
        {"--opponents", Tr::tr("With --team: what its opponents did in its matches"), Option::Kind::Flag},
        {.name = "--venue",
         .help = Tr::tr("With --team: only its matches at home, or away"),
         .choices = {"home", "away"}},
        {"--competition", Tr::tr("Only the matches of this competition")},
        {"--since", Tr::tr("Only the matches from this day on, such as 2018-01-31")},
        {"--until", Tr::tr("Only the matches up to and on this day")},
        {"--last", Tr::tr("Only that many of the latest matches that pass the rest")},
    };
}

MatchSet matchSetOf(const Arguments& arguments, const Progress& progress) {
    filterIfPresent(arguments, {}); // refuses a wrong value before any match is read
    for (const char* option : {"--opponents", "--venue"})
        if (arguments.has(option) && !arguments.has("--team"))
            throw UsageError(Tr::tr("%1 needs --team").arg(option));
    const SetChoice choice{.whose = arguments.has("--opponents") ? Whose::Opponents : Whose::Own,
                           .venue = arguments.has("--venue") ? fromKey<Team>(arguments.text("--venue")) : std::nullopt,
                           .competition = arguments.text("--competition"),
                           .from = dayOption(arguments, "--since"),
                           .to = dayOption(arguments, "--until")};
    const int last = wholeNumberOf(arguments, "--last", 1, 100'000).value_or(0);

    const IndexPtr index = indexInput(arguments, progress);
    std::vector<const MatchSetup*> setups;
    for (const IndexedMatch* match : index->matches())
        setups.push_back(&match->setup);
    refuseUnknownNames(arguments, setups);
    refuseUnknownCompetition(arguments, *index);

    MatchSet set{index, choice, matchesOf(*index, choice)};
    filterMembers(set, arguments);
    if (const std::size_t simulated = dropSimulated(set.members); simulated > 0)
        note(Tr::tr("Simulated matches, which do not count beside real ones: %1.").arg(simulated));
    keepLast(set.members, set.choice.last = last);
    if (set.members.empty())
        throw Error(Tr::tr("No match fits these options."));
    for (const SetMember& member : set.members)
        tellWarnings(member.match->setup, setups.size() > 1 ? member.match->name : QString());
    return set;
}

} // namespace rondo::cli
