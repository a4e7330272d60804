#include "base/tr.h"
#include "match/positions.h"
#include "match/qualifiers.h"
#include "match/starters.h"
#include "ui/report/pdf/sections.h"
#include "ui/report/pdf/table.h"

namespace rondo::report {
namespace {

/// Fewer players are those who happened to be tagged, and no line-up.
constexpr std::size_t smallestLineUp = 7;

/// A player's part in the match. Where no substitution is recorded, the tracking tells when they came and went.
struct Appearance {
    PlayerKey player;
    Position position = Position::Unknown;
    std::optional<Moment> on; ///< nothing for a starter
    std::optional<Moment> off;
    bool starts = true;
};

std::vector<Appearance> appearancesOf(const Subject& subject, Team team) {
    const CountedMatch& match = subject.match();
    const EventList changes = eventsOf(eventsOf(subject.events(), team), EventType::Substitution);
    const auto& onPitch = subject.facts().timeOnPitch();
    Moment first{shootOutPeriod, 0};
    Moment last{0, 0};
    for (const auto& [player, stretches] : onPitch) {
        for (const Stretch& stretch : stretches) {
            first = std::min(first, stretch.start());
            last = std::max(last, Moment{stretch.period, stretch.end});
        }
    }
    const std::vector<PlayerKey> starters = startersOf(match, team);
    std::vector<Appearance> appearances;
    for (const Player& player : match.roster) {
        Appearance appearance{player.key, positionOf(player)};
        const auto seen = onPitch.find(player.key);
        if (seen != onPitch.end() && !seen->second.empty() && changes.empty()) {
            const Stretch& final = *std::prev(seen->second.end());
            if (const Moment begin = seen->second.begin()->start(); begin > first + longestUnseen)
                appearance.on = begin;
            if (const Moment end{final.period, final.end - 1}; end + longestUnseen < last)
                appearance.off = end;
        }
        for (const Event* change : changes) {
            if (change->receiver == player.key.number)
                appearance.on = change->at;
            if (change->player == player.key.number)
                appearance.off = change->at;
        }
        appearance.starts = std::ranges::count(starters, player.key) > 0;
        const bool tookPart = appearance.starts || appearance.on || subject.figures.players.contains(player.key);
        if (player.key.team == team && !player.key.number.isEmpty() && tookPart)
            appearances.push_back(appearance);
    }
    std::ranges::sort(appearances, {}, [](const Appearance& one) {
        const Position line = one.position == Position::Unknown ? Position::Midfielder : one.position;
        return std::tuple(!one.starts, one.on.value_or(Moment()), line, one.player);
    });
    return appearances;
}

QString incidentsOf(const Subject& subject, const Appearance& appearance) {
    const Match& match = subject.match();
    QStringList parts;
    if (!appearance.starts)
        parts << (appearance.on ? Tr::tr("on %1").arg(minuteOf(match, *appearance.on)) : Tr::tr("substitute"));
    const EventList own = eventsOf(subject.events(), appearance.player);
    if (const auto goals = std::ranges::count_if(own, &Event::isGoal); goals > 0)
        parts << (goals == 1 ? Tr::tr("goal") : Tr::tr("%1 goals").arg(goals));
    const EventList dismissals = eventsWhere(own, sendsOff);
    if (!dismissals.empty())
        parts << Tr::tr("sent off %1").arg(minuteOf(match, dismissals.front()->at));
    else if (!eventsOf(own, EventType::Card).empty())
        parts << Tr::tr("booked");
    if (appearance.off && dismissals.empty())
        parts << Tr::tr("off %1").arg(minuteOf(match, *appearance.off));
    return parts.join(", ");
}

Table lineUpTable(const Subject& subject, Team team) {
    Table table{
        {{subject.match().teamName(team), 1.25, Qt::AlignLeft}, {Tr::tr("Position"), 0.75, Qt::AlignLeft}, {{}, 1.1}},
        {},
        25};
    const std::vector<Appearance> appearances = appearancesOf(subject, team);
    if (appearances.size() < smallestLineUp)
        return table;
    for (const Appearance& appearance : appearances)
        table.rows.push_back({{{calledName(subject.match(), appearance.player)},
                               {appearance.position == Position::Unknown ? QString() : titleOf(appearance.position)},
                               {incidentsOf(subject, appearance)}},
                              appearance.starts ? subject.colours.of(team) : QColor()});
    // A tracker that cannot join its fragments gives hundreds of players.
    constexpr std::size_t mostRows = 26;
    table.rows.resize(std::min(table.rows.size(), mostRows));
    if (std::ranges::count(appearances, Position::Unknown, &Appearance::position) + 2 >= std::ssize(appearances))
        table.columns[1].heading.clear();
    return table;
}

} // namespace

void addLineUps(PageFlow& flow, const Subject& subject) {
    const std::array tables{lineUpTable(subject, Team::Home), lineUpTable(subject, Team::Away)};
    if (tables[0].rows.empty() && tables[1].rows.empty())
        return;
    flow.addHeading(titleOf(ReportSection::LineUps), Tr::tr("A bar marks those who started"),
                    std::max(tables[0].height(), tables[1].height()));
    flow.skip(-7);
    addTablePair(flow, tables);
}

} // namespace rondo::report
