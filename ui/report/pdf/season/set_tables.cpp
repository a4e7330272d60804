#include "base/format.h"
#include "base/tr.h"
#include "ui/report/pdf/season/set_sections.h"
#include "ui/report/pdf/table.h"

#include <numeric>

namespace rondo::report {
namespace {

Table originTable(const AttackProfile& attack, const QColor& colour) {
    Table table{{{Tr::tr("Began with"), 2, Qt::AlignLeft},
                 {Figure::Shots.heading()},
                 {Figure::Goals.heading()},
                 {Figure::Xg.heading(), 1.6}},
                {},
                25};
    double most = 0;
    for (const auto& [origin, chances] : attack.origins)
        most = std::fmax(most, chances.xg.value());
    for (const auto& [origin, chances] : attack.origins)
        table.rows.push_back(
            {{{titleOf(origin)},
              {formatNumber(chances.shots)},
              {formatNumber(chances.goals)},
              {formatXg(chances.xg.value()), std::fmax(0, chances.xg.value() / most), false, colour}}});
    return table;
}

Table flankTable(const AttackProfile& attack, Whose whose, const QColor& colour) {
    const std::array own{Tr::tr("Their left"), Tr::tr("The centre"), Tr::tr("Their right")};
    // An opponent's left is this team's right.
    const std::array conceded{Tr::tr("Against their right side"), Tr::tr("The centre"),
                              Tr::tr("Against their left side")};
    Table table{{{Tr::tr("Passes and carries from"), 1.3, Qt::AlignLeft}, {Tr::tr("Share of the threat")}}, {}, 25};
    const double total = std::reduce(attack.threatByFlank.begin(), attack.threatByFlank.end());
    for (std::size_t flank = 0; flank < own.size() && total > 0; ++flank) {
        const double threat = attack.threatByFlank[flank];
        table.rows.push_back(
            {{{(whose == Whose::Own ? own : conceded)[flank]},
              {formatPercent(threat / total), threat / std::ranges::max(attack.threatByFlank), false, colour}}});
    }
    return table;
}

Table deliveryTable(const AttackProfile& attack, const QString& heading) {
    Table table{
        {{heading, 2, Qt::AlignLeft}, {Tr::tr("Corners")}, {Tr::tr("With a shot"), 1.2}, {Figure::Goals.heading()}},
        {},
        25};
    for (const auto& [delivery, count] : attack.deliveries)
        table.rows.push_back({{{titleOf(delivery)},
                               {formatNumber(count.corners)},
                               {formatNumber(count.withShot)},
                               {formatNumber(count.withGoal)}}});
    return table;
}

/// The few entries of `counts` for which `total` is highest.
template <class Count>
std::vector<std::pair<QString, Count>> topPlayers(const std::map<QString, Count>& counts, auto total) {
    constexpr std::size_t most = 5;
    std::vector<std::pair<QString, Count>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), [&](const auto& entry) { return total(entry.second); });
    ranked.resize(std::min(most, ranked.size()));
    return ranked;
}

void addTitledPair(PageFlow& flow, const QString& title, const QString& remark, const std::array<Table, 2>& tables) {
    if (tables[0].rows.empty() || tables[1].rows.empty())
        return addTable(flow, tables[tables[0].rows.empty()], title, remark);
    flow.addHeading(title, remark, std::max(tables[0].height(), tables[1].height()));
    addTablePair(flow, tables);
}

} // namespace

void addStandings(PageFlow& flow, const SetSubject& subject, const QString& title, const FigureKeys& keys,
                  Whose whose) {
    const Dossier& dossier = subject.dossier;
    Table table{{{{}, 3.4, Qt::AlignLeft}, {Tr::tr("A match")}, {Tr::tr("League")}, {Tr::tr("Rank"), 1.1}}, {}, 25};
    for (const std::string_view key : keys) {
        const TeamStanding* standing = dossier.standingOf(key, whose);
        if (!standing)
            continue;
        const Figure figure = standing->figure;
        const int decimals = figure->unit == Unit::Count ? 1 : 0;
        Table::Row& row =
            table.rows.emplace_back(Table::Row{{{figure.title()}, {figure.format(standing->value, decimals)}, {}, {}}});
        if (!dossier.isRanked)
            continue;
        row.cells[2] = {figure.format(standing->leagueMean, decimals)};
        row.cells[3] = {Tr::tr("%L1 of %L2").arg(standing->rank).arg(standing->teams),
                        double(standing->teams + 1 - standing->rank) / standing->teams, false, subject.colour(whose)};
    }
    table.dropEmptyColumns();
    std::array halves{table, table};
    const auto middle = std::ptrdiff_t(table.rows.size() + 1) / 2;
    halves[0].rows.erase(halves[0].rows.begin() + middle, halves[0].rows.end());
    halves[1].rows.erase(halves[1].rows.begin(), halves[1].rows.begin() + middle);
    addTitledPair(flow, title,
                  dossier.isRanked ? Tr::tr("Against the league's whole season; rank 1 has the most") : QString(),
                  halves);
}

void addChanceOrigins(PageFlow& flow, const SetSubject& subject, Whose whose) {
    const TeamProfile& profile = subject.dossier.profile;
    const AttackProfile& attack = whose == Whose::Own ? profile.own : profile.conceded;
    addTitledPair(flow,
                  whose == Whose::Own ? Tr::tr("Where their chances come from")
                                      : Tr::tr("Where the chances against them come from"),
                  Tr::tr("A restart counts for 20 s"),
                  {originTable(attack, subject.colour(whose)), flankTable(attack, whose, subject.colour(whose))});
}

void addCornerTables(PageFlow& flow, const SetSubject& subject) {
    const Dossier& dossier = subject.dossier;
    const AttackProfile& own = dossier.profile.own;
    addTitledPair(flow, Tr::tr("Deliveries"), {},
                  {deliveryTable(own, Tr::tr("Corners taken")),
                   deliveryTable(dossier.profile.conceded, Tr::tr("Corners faced"))});
    Table takers{
        {{Tr::tr("Takes corners"), 2, Qt::AlignLeft}, {Tr::tr("From the left")}, {Tr::tr("From the right")}}, {}, 25};
    for (const auto& [key, sides] :
         topPlayers(own.cornerTakers, [](const std::array<int, 2>& both) { return both[0] + both[1]; }))
        takers.rows.push_back({{{dossier.nameOf(key)}, {formatNumber(sides[0])}, {formatNumber(sides[1])}}});
    Table targets{
        {{Tr::tr("Meets corners and wide free kicks"), 2.4, Qt::AlignLeft}, {Tr::tr("First contacts")}}, {}, 25};
    for (const auto& [key, count] : topPlayers(own.firstContacts, std::identity()))
        targets.rows.push_back({{{dossier.nameOf(key)}, {formatNumber(count)}}});
    addTitledPair(flow, Tr::tr("Takers and targets"), {}, {takers, targets});
}

void addSquadTable(PageFlow& flow, const SetSubject& subject, const QString& title, const FigureKeys& keys,
                   std::size_t most) {
    const std::vector<SeasonRow>& squad = subject.dossier.players;
    const std::span players = std::span(squad).first(std::min(most, squad.size()));
    Table table{{{Tr::tr("Player"), 2.4, Qt::AlignLeft}, {Figure::Minutes.heading()}}, {}, 25};
    for (const SeasonRow& player : players)
        table.rows.push_back({{{player.player}, {player.tally.text(Figure::Minutes)}}});
    bool hasFigure = false;
    for (const std::string_view key : keys) {
        const Figure figure = figureWithKey(key);
        double highest = 0;
        for (const SeasonRow& player : players)
            highest = std::fmax(highest, player.tally.value(figure));
        hasFigure |= highest > 0;
        table.columns.push_back({figure.heading()});
        for (std::size_t index = 0; index < players.size(); ++index) {
            const Tally& tally = players[index].tally;
            table.rows[index].cells.push_back({tally.text(figure),
                                               figure.growsWithTime() ? std::fmax(0, tally.value(figure) / highest) : 0,
                                               false, subject.colour()});
        }
    }
    table.dropEmptyColumns();
    if (hasFigure)
        addTable(flow, table, title, Tr::tr("Totals, of those who played most"));
}

} // namespace rondo::report
