#include "app/command/filter_options.h"

#include "app/command/option_values.h"
#include "base/tr.h"
#include "match/names.h"

namespace rondo::cli {
namespace {

std::optional<Team> teamNamed(const MatchSetup& match, const QString& name) {
    for (const Team team : {Team::Home, Team::Away})
        if (fromKey<Team>(name) == team || name.compare(match.teamName(team), Qt::CaseInsensitive) == 0)
            return team;
    return std::nullopt;
}

std::set<PlayerKey> playersNamed(const MatchSetup& match, const QString& word) {
    std::set<PlayerKey> players;
    for (const Player& player : match.roster) {
        const QStringList names{player.key.number, keyOf(player.key.team) + ':' + player.key.number, player.name};
        if (!word.trimmed().isEmpty() && names.contains(word.trimmed(), Qt::CaseInsensitive))
            players.insert(player.key);
    }
    return players;
}

std::set<PlayerKey> listedPlayers(const Arguments& arguments, const QString& option, const MatchSetup& match) {
    std::set<PlayerKey> players;
    for (const QString& word : listedWords(arguments, option))
        players.merge(playersNamed(match, word));
    return players;
}

Zone zoneOfText(const QString& text) {
    std::vector<double> numbers;
    for (const QString& part : text.split(',')) {
        bool isNumber = false;
        const double number = part.toDouble(&isNumber);
        numbers.push_back(isNumber ? number : unknownValue);
    }
    if (numbers.size() != 4 || !std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); }))
        refuseValue("--zone", "X1,Y1,X2,Y2", text);
    return {{std::min(numbers[0], numbers[2]), std::min(numbers[1], numbers[3])},
            {std::max(numbers[0], numbers[2]), std::max(numbers[1], numbers[3])}};
}

} // namespace

std::vector<Option> filterOptions() {
    constexpr Option::Kind list = Option::Kind::Values;
    return {
        {"--type", keyList<EventType>(), list},
        {"--code", Tr::tr("A club's code, a provider's name for a type, or a measured moment such as Counter-attack"),
         list},
        {"--team", Tr::tr("home, away, or a team's name")},
        {"--player", Tr::tr("A shirt number, home:6, or a name"), list},
        {"--receiver", Tr::tr("A shirt number, home:6, or a name"), list},
        {"--period", Tr::tr("1 and 2 are the halves, 3 and 4 extra time, 5 the shoot-out"), list},
        {"--outcome", keyList<Outcome>(), list},
        {"--set-piece", keyList<SetPiece>(), list},
        {"--restart-itself", Tr::tr("With --set-piece: only the kick or throw, not the move that it began"),
         Option::Kind::Flag},
        {"--move-end", Tr::tr("How the move ended: %1").arg(keyList<MoveEnd>()), list},
        {"--phase", keyList<Phase>(), list},
        {"--score", Tr::tr("Of the event's team, at the time: %1").arg(keyList<GameState>()), list},
        {"--from-minute", Tr::tr("The first minute; added time counts as the 45th or 90th")},
        {"--to-minute", Tr::tr("The last minute")},
        {"--min-threat", Tr::tr("-1 to 1: the expected threat that a pass or carry added")},
        {"--direction", keyList<Direction>(), list},
        {"--label", Tr::tr("A label's text, in any group"), list},
        {"--min-length", Tr::tr("Metres from the event's start to its end")},
        {"--max-length", Tr::tr("Metres from the event's start to its end")},
        {"--zone", Tr::tr("X1,Y1,X2,Y2: where the event starts, in metres from the centre spot, attacking right")},
        {"--min-confidence", Tr::tr("0 to 1, for detections")},
        {"--source", keyList<Source>()},
    };
}

std::optional<Filter> filterIfPresent(const Arguments& arguments, const MatchSetup& match) {
    if (arguments.has("--restart-itself") && !arguments.has("--set-piece"))
        throw UsageError(Tr::tr("--restart-itself needs --set-piece"));
    constexpr int lastMinute = 120;
    const QStringList codes = arguments.texts("--code");
    const QStringList labels = arguments.texts("--label");
    Filter filter{.types = listedValues<EventType>(arguments, "--type"),
                  .codes = {codes.begin(), codes.end()},
                  .players = listedPlayers(arguments, "--player", match),
                  .receivers = listedPlayers(arguments, "--receiver", match),
                  .outcomes = listedValues<Outcome>(arguments, "--outcome"),
                  .setPieces = listedValues<SetPiece>(arguments, "--set-piece"),
                  .directions = listedValues<Direction>(arguments, "--direction"),
                  .labels = {labels.begin(), labels.end()},
                  .minLength = arguments.number("--min-length", 0, 200),
                  .maxLength = arguments.number("--max-length", 0, 200),
                  .minConfidence = arguments.number("--min-confidence", 0, 1),
                  .restartItself = arguments.has("--restart-itself"),
                  .firstMinute = wholeNumberOf(arguments, "--from-minute", 0, lastMinute),
                  .lastMinute = wholeNumberOf(arguments, "--to-minute", 0, lastMinute),
                  .states = listedValues<GameState>(arguments, "--score"),
                  .moveEnds = listedValues<MoveEnd>(arguments, "--move-end"),
                  .phases = listedValues<Phase>(arguments, "--phase"),
                  .minThreat = arguments.number("--min-threat", -1, 1)};
    if (filter.firstMinute && filter.lastMinute && filter.firstMinute > filter.lastMinute)
        throw UsageError(Tr::tr("--from-minute lies after --to-minute"));
    if (arguments.has("--team"))
        filter.team = teamNamed(match, arguments.text("--team"));
    if (arguments.has("--zone"))
        filter.zone = zoneOfText(arguments.text("--zone"));
    const std::set<Source> sources = listedValues<Source>(arguments, "--source");
    if (sources.size() > 1)
        refuseValue("--source", keyList<Source>(), arguments.text("--source"));
    if (!sources.empty())
        filter.source = *sources.begin();
    for (const QString& word : listedWords(arguments, "--period")) {
        if (word.toInt() < 1 || word.toInt() > shootOutPeriod)
            refuseValue("--period", "1, 2, 3, 4, 5", word);
        filter.periods.insert(word.toInt());
    }
    const bool lacksSomeone = (arguments.has("--team") && !filter.team) ||
                              (arguments.has("--player") && filter.players.empty()) ||
                              (arguments.has("--receiver") && filter.receivers.empty());
    return lacksSomeone ? std::nullopt : std::optional(filter);
}

void refuseUnknownNames(const Arguments& arguments, const std::vector<const MatchSetup*>& matches) {
    const QString team = arguments.text("--team");
    if (arguments.has("--team") &&
        std::ranges::none_of(matches, [&](const MatchSetup* match) { return teamNamed(*match, team).has_value(); })) {
        constexpr qsizetype mostNamed = 30;
        QStringList names{"home", "away"};
        for (const MatchSetup* match : matches)
            names << match->teamName(Team::Home) << match->teamName(Team::Away);
        names.removeDuplicates();
        refuseValue("--team", names.mid(0, mostNamed).join(", "), team);
    }
    for (const char* option : {"--player", "--receiver"})
        for (const QString& word : listedWords(arguments, option))
            if (std::ranges::all_of(matches,
                                    [&](const MatchSetup* match) { return playersNamed(*match, word).empty(); }))
                throw UsageError((matches.size() == 1 ? Tr::tr("%1: the match has no player “%2”")
                                                      : Tr::tr("%1: no match has a player “%2”"))
                                     .arg(option, word));
}

Filter filterOf(const Arguments& arguments, const MatchSetup& match) {
    refuseUnknownNames(arguments, {&match});
    return filterIfPresent(arguments, match).value();
}

} // namespace rondo::cli
