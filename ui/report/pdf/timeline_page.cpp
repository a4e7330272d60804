#include "base/tr.h"
#include "match/goals.h"
#include "match/qualifiers.h"
#include "render/plots/team_plots.h"
#include "ui/report/pdf/sections.h"
#include "ui/report/pdf/table.h"

namespace rondo::report {
namespace {

struct MatchPart {
    QString title;
    std::vector<ComparedRow> rows;
};

/// The halves, and extra time as one. Each has the same rows, so that they line up.
std::vector<MatchPart> matchParts(const Subject& subject) {
    const Figures shown = foremost(subject.figures.forTeams(), 9);
    const std::array<std::pair<QString, std::set<int>>, 3> candidates{
        {{periodName(1), {1}}, {periodName(2), {2}}, {Tr::tr("Extra time"), {3, 4}}}};
    std::vector<MatchPart> parts;
    for (const auto& [title, periods] : candidates) {
        if (shown.empty() || !subject.match().findPeriod(*periods.begin()))
            continue;
        const Filter filter{.periods = periods};
        parts.push_back(
            {title, comparedFigures(subject.facts(), MatchFigures(subject.facts(), filter), shown, filter)});
    }
    return parts;
}

void addMatchParts(PageFlow& flow, const std::vector<MatchPart>& parts) {
    flow.add(headingHeight + 46 * double(parts[0].rows.size()), [parts](Canvas& canvas, const QRectF& area) {
        const double width = (area.width() + gutter) / double(parts.size()) - gutter;
        QRectF column(area.topLeft(), QSizeF(width, area.height()));
        for (const MatchPart& part : parts) {
            paintHeading(canvas.painter, {column.topLeft(), QSizeF(width, headingHeight)}, part.title);
            paintComparison(canvas, column.adjusted(0, headingHeight - 4, 0, 0), part.rows);
            column.translate(width + gutter, 0);
        }
    });
}

QString cardTitle(CardColour colour) {
    switch (colour) {
    case CardColour::Yellow: return Tr::tr("Yellow card");
    case CardColour::SecondYellow: return Tr::tr("Second yellow card");
    case CardColour::Red: return Tr::tr("Red card");
    case CardColour::Unknown: break;
    }
    return titleOf(EventType::Card);
}

QString incidentText(const Match& match, const Event& event) {
    const QString name = calledName(match, event.playerKey());
    if (event.type == EventType::Substitution && !event.receiver.isEmpty())
        return Tr::tr("%1 on for %2").arg(calledName(match, {event.team, event.receiver}), name);
    QString kind = titleOf(event.type);
    if (event.isGoal())
        kind = event.setPiece == SetPiece::Penalty ? Tr::tr("%1 (penalty)").arg(titleOf(Outcome::Goal))
                                                   : titleOf(Outcome::Goal);
    else if (event.type == EventType::Card)
        kind = cardTitle(cardColourOf(event));
    return kind + " · " + name;
}

/// Each team's column reads outwards from the middle one.
Table twoSidedTable(const Match& match) {
    return {
        {{match.teamName(Team::Home), 4}, {{}, 1.3, Qt::AlignHCenter}, {match.teamName(Team::Away), 4, Qt::AlignLeft}},
        {},
        26};
}

Table incidentTable(const Subject& subject) {
    Table table = twoSidedTable(subject.match());
    std::array<int, 2> goals{};
    for (const Event* event : subject.events()) {
        const bool scores = scoringTeam(*event) != Team::None;
        if (event->team == Team::None ||
            (!scores && event->type != EventType::Card && event->type != EventType::Substitution))
            continue;
        const Team team = scores ? scoringTeam(*event) : event->team;
        QString middle = subject.minute(*event);
        if (scores) {
            ++goals[std::size_t(team)];
            middle += " · " + formatScore(goals);
        }
        Table::Row row{{{}, {middle}, {}}, subject.colours.of(team), scores};
        row.cells[2 * std::size_t(team)] = {incidentText(subject.match(), *event), 0, scores};
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table shootOutTable(const CountedMatch& match) {
    Table table = twoSidedTable(match);
    std::array<std::size_t, 2> taken{};
    for (const Event* kick : eventsOf(match.counted, EventType::Shot)) {
        if (kick->at.period != shootOutPeriod || kick->team == Team::None)
            continue;
        const std::size_t round = taken[std::size_t(kick->team)]++;
        if (round == table.rows.size())
            table.rows.push_back({{{}, {QString::number(round + 1)}, {}}, Palette::light().text});
        table.rows[round].cells[2 * std::size_t(kick->team)] = {
            shotTitle(*kick) + " · " + calledName(match, kick->playerKey()), 0, kick->isGoal()};
    }
    return table;
}

} // namespace

void addTimeline(PageFlow& flow, const Subject& subject) {
    const std::vector<MatchPart> parts = matchParts(subject);
    const Table incidents = incidentTable(subject);
    // Goals alone are on page one already.
    if (parts.size() < 2 && std::ranges::all_of(incidents.rows, &Table::Row::bold))
        return;
    flow.startSection(titleOf(ReportSection::Timeline), sectionTitleHeight + 500);
    if (parts.size() > 1)
        addMatchParts(flow, parts);
    addTable(flow, incidents, Tr::tr("Goals, cards and substitutions"));
    addTable(flow, shootOutTable(subject.match()), periodName(shootOutPeriod));
}

} // namespace rondo::report
