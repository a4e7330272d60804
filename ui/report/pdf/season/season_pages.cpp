#include "analysis/figures/per_90.h"
#include "base/format.h"
#include "base/tr.h"
#include "match/complete_events.h"
#include "ui/report/pdf/season/set_sections.h"
#include "ui/report/pdf/table.h"

namespace rondo::report {
namespace {

/// Level teams are parted by goal difference and then by goals, which not every league does.
void addLeagueTable(PageFlow& flow, const SetSubject& subject) {
    const Dossier& dossier = subject.dossier;
    std::vector<SeasonRow> teams = dossier.league;
    const auto valueOf = [](const SeasonRow& row, std::string_view key) {
        return std::fmax(0, row.tally.value(figureWithKey(key)));
    };
    std::ranges::stable_sort(teams, std::greater(), [&](const SeasonRow& row) {
        return std::tuple(valueOf(row, "points"), valueOf(row, "goals") - valueOf(row, "goals_against"),
                          valueOf(row, "goals"));
    });
    const FigureKeys keys{"matches", "wins", "draws", "losses", "goals", "goals_against", "xg", "xg_against", "points"};
    Table table{{{{}, 0.5}, {Tr::tr("Team"), 3, Qt::AlignLeft}}, {}, 24};
    for (const std::string_view key : keys)
        table.columns.push_back({figureWithKey(key).heading()});
    for (const SeasonRow& team : teams) {
        Table::Row& row = table.rows.emplace_back(Table::Row{
            {{formatNumber(double(table.rows.size() + 1))}, {team.team}}, {}, team.teamKey == dossier.set.choice.team});
        for (const std::string_view key : keys)
            row.cells.push_back({team.tally.text(figureWithKey(key))});
    }
    table.dropEmptyColumns();
    addTable(flow, table, Tr::tr("The table"), Tr::tr("Of the competition's matches in the library"));
}

FigureKeys keysOf(FigureGroup group) {
    FigureKeys keys;
    for (const Figure figure : figuresOf(group))
        keys.emplace_back(figure->key);
    return keys;
}

/// The key figures, and for each position what else its players are judged by.
Figures figuresFor(Position position) {
    const FigureKeys ofKeeper{"saves",         "goals_conceded",     "save_share", "passes",
                              "pass_accuracy", "progressive_passes", "recoveries", "clearances",
                              "aerials_won",   "balls_lost"};
    const FigureKeys ofOthers{"goals",
                              "xg",
                              "shots",
                              "shots_on_target",
                              "assists",
                              "xg_assisted",
                              "key_passes",
                              "xt",
                              "passes",
                              "pass_accuracy",
                              "progressive_passes",
                              "passes_into_box",
                              "crosses",
                              "line_breaks",
                              "dribbles",
                              "dribbles_won",
                              "balls_lost",
                              "runs_in_behind",
                              "pressures",
                              "tackles",
                              "interceptions",
                              "recoveries",
                              "clearances",
                              "duel_share",
                              "aerials_won",
                              "fouls",
                              "cards",
                              "distance",
                              "high_speed_distance",
                              "sprints",
                              "top_speed"};
    Figures figures;
    std::ranges::transform(position == Position::Goalkeeper ? ofKeeper : ofOthers, std::back_inserter(figures),
                           figureWithKey);
    return figures;
}

void addPercentiles(PageFlow& flow, const SetSubject& subject) {
    const Dossier& dossier = subject.dossier;
    const SeasonRow& player = *dossier.player;
    const Peers peers(*dossier.set.index, player, dossier.league);
    Table table{{{{}, 2.4, Qt::AlignLeft},
                 {Tr::tr("Total")},
                 {Tr::tr("Per 90 minutes")},
                 {{}, 0.3},
                 {Tr::tr("Percentile"), 3, Qt::AlignLeft}},
                {},
                25};
    for (const Figure figure : figuresFor(positionOf(*dossier.set.index, player))) {
        if (std::isnan(player.tally.value(figure)))
            continue;
        const double share = peers.percentile(player.tally, figure);
        table.rows.push_back({{{figure.title()},
                               {player.tally.text(figure)},
                               {figure.growsWithTime() ? per90Text(player.tally, figure) : QString()},
                               {},
                               {formatNumber(100 * share), std::fmax(0, share), false, subject.colour()}}});
    }
    const std::size_t columns = table.columns.size();
    table.dropEmptyColumns();
    addTable(flow, table, Tr::tr("Figures"),
             table.columns.size() < columns
                 ? QString()
                 : Tr::tr("Percentile: how many in a hundred have less, of %L1 regulars in this position")
                       .arg(peers.size()));
}

} // namespace

void addTeamSeasonPages(PageFlow& flow, SetSubject& subject, const Progress& progress) {
    constexpr std::size_t wholeSquad = 40;
    addKeyPoints(flow, subject);
    addLeagueTable(flow, subject);
    addUsualLineUp(flow, subject);
    addResults(flow, subject);
    if (subject.dossier.standingOf("shots")) {
        flow.startSection(Tr::tr("Chances"));
        addMapPair(flow, Tr::tr("Shots taken and conceded"), {},
                   {shotMap(subject, Whose::Own), shotMap(subject, Whose::Opponents)});
        addChanceOrigins(flow, subject, Whose::Own);
        addChanceOrigins(flow, subject, Whose::Opponents);
    }
    progress.report(0.3);
    addMapPair(flow, Tr::tr("Passing"), Tr::tr("They attack to the right"),
               {networkMap(subject), threatMap(subject, Whose::Own)});
    addCornerTables(flow, subject);
    progress.report(0.9);
    flow.startSection(Tr::tr("Team figures"));
    for (const FigureGroup group : allFigureGroups())
        addStandings(flow, subject, groupTitle(group), keysOf(group));
    if (subject.dossier.players.empty())
        return;
    flow.startSection(Tr::tr("Players"));
    addSquadTable(flow, subject, Tr::tr("In attack"),
                  {"goals", "xg", "shots", "assists", "xg_assisted", "xt", "crosses", "dribbles_won"}, wholeSquad);
    addSquadTable(flow, subject, Tr::tr("In possession and defence"),
                  {"passes", "pass_accuracy", "balls_lost", "tackles", "interceptions", "duel_share", "saves", "cards"},
                  wholeSquad);
    addSquadTable(flow, subject, Tr::tr("Running"), {"distance", "high_speed_distance", "sprints", "top_speed"},
                  wholeSquad);
}

void addPlayerSeasonPages(PageFlow& flow, SetSubject& subject, const Progress& progress) {
    const Dossier& dossier = subject.dossier;
    addKeyPoints(flow, subject);
    addPercentiles(flow, subject);
    addMapPair(flow, Tr::tr("On the ball"), Tr::tr("Attacking to the right"),
               {heatMap(subject, Tr::tr("Where the player had the ball in open play"),
                        [](const Event& event) { return isOnBall(event) && event.setPiece == SetPiece::None; }),
                threatMap(subject, Whose::Own)});
    progress.report(0.5);
    addMapPair(
        flow, Tr::tr("Shooting and defending"), {},
        {shotMap(subject, Whose::Own), heatMap(subject, Tr::tr("Where the player won the ball"),
                                               [](const Event& event) { return event.type == EventType::Recovery; })});
    const bool keepsGoal = positionOf(*dossier.set.index, *dossier.player) == Position::Goalkeeper;
    const auto own = [&](std::size_t fixture) -> const Tally& { return dossier.playerInFixture[fixture]; };
    addTable(flow,
             fixtureTable(subject, own,
                          keepsGoal ? FigureKeys{"minutes", "saves", "goals_conceded", "passes"}
                                    : FigureKeys{"minutes", "goals", "assists", "xg", "xt"}),
             Tr::tr("Match by match"));
}

} // namespace rondo::report
