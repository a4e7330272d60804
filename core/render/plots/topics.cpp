#include "render/plots/topics.h"

#include "analysis/figures/overview.h"
#include "analysis/tactics/moments.h"
#include "analysis/tactics/tactics.h"
#include "base/format.h"
#include "base/tr.h"
#include "match/player_names.h"
#include "match/unreviewed.h"
#include "render/plots/shape_panels.h"
#include "render/plots/spell_plots.h"
#include "render/plots/threat_panels.h"

namespace rondo {
namespace {

/// The moments that have none of `labels` are faint.
MapStyle strongWith(std::vector<MomentLabel> labels, bool atEnd = false) {
    return {[labels = std::move(labels)](const Event& moment) {
                return std::ranges::none_of(labels, [&](MomentLabel label) { return hasLabel(moment, label); });
            },
            atEnd};
}

EventList chosenEvents(const PanelMaker& maker) {
    return withoutShootOut(maker.filter.apply(maker.match()));
}

void addPassingPanels(PanelMaker& maker) {
    const EventList passes = eventsOf(chosenEvents(maker), EventType::Pass);
    const std::array networks{passNetwork(maker.facts, passes, Team::Home),
                              passNetwork(maker.facts, passes, Team::Away)};
    const auto addNetworks = [&] {
        if (!networks[0].links.empty() || !networks[1].links.empty())
            maker.addPitches(
                Tr::tr("Pass networks"),
                Tr::tr("Each player at their average place on the ball; thicker lines are more passes"),
                [](Team) { return QString(); },
                [networks](Canvas& canvas, const QRectF& area, Team team) {
                    paintPassNetwork(canvas, area, networks[std::size_t(team)]);
                });
    };
    // Hundreds of arrows show little, so those come last.
    constexpr std::size_t mostToRead = 150;
    if (passes.size() > mostToRead) {
        addNetworks();
        maker.addMaps("progressive_passes",
                      Tr::tr("Complete open-play passes that cut the distance to goal by a quarter"));
    }
    maker.addMaps(Tr::tr("Passes"), Tr::tr("Dashed where lost; a dot where the end is not known"), passes);
    if (passes.size() <= mostToRead)
        addNetworks();
}

void addTimeOnBall(PanelMaker& maker) {
    const EventList events = chosenEvents(maker);
    if (maker.facts.showsPossession() &&
        std::ranges::any_of(events, [&](const Event* event) { return maker.facts.of(*event).secondsOnBall > 0; }))
        maker.add(Tr::tr("Time on the ball"), Tr::tr("Solid in the opponents' half; dots are goals"), 16,
                  [events](Canvas& canvas, const QRectF& area) { paintPossession(canvas, area, events); });
}

void addTerritoryPanels(PanelMaker& maker) {
    const EventList placed = eventsWhere(chosenEvents(maker), [](const Event& event) { return event.place.known(); });
    const auto addHeat = [&](const QString& title, const QString& remark, const std::array<HeatMap, 2>& heat) {
        if (!heat[0].empty() || !heat[1].empty())
            maker.addPitches(
                title, remark, [](Team) { return QString(); },
                [heat, placed](Canvas& canvas, const QRectF& area, Team team) {
                    paintHeatMap(canvas, area, heat[std::size_t(team)], team, eventsOf(placed, team));
                });
    };
    addHeat(
        Tr::tr("Where the events start"), {},
        {eventHeat(maker.facts, eventsOf(placed, Team::Home)), eventHeat(maker.facts, eventsOf(placed, Team::Away))});
    if (maker.match().tracking)
        addHeat(Tr::tr("Where the players moved"), Tr::tr("With and without the ball"),
                {positionHeat(maker.match(), Team::Home, maker.filter),
                 positionHeat(maker.match(), Team::Away, maker.filter)});
    maker.addMaps("final_third_entries", Tr::tr("By a pass or a carry"));
    addTimeOnBall(maker);
}

void addLineBreakPanels(PanelMaker& maker) {
    using enum MomentLabel;
    maker.addMaps(
        "line_breaks", Tr::tr("Dashed where only the forwards were passed"),
        strongWith({ThroughMidfield, RoundMidfield, OverMidfield, ThroughDefence, RoundDefence, OverDefence}));
    maker.addTablePair({}, {}, [&](Team team) {
        const EventList breaks = maker.behind("line_breaks", team);
        Table table{{{{}, 1.6, Qt::AlignLeft}, {Tr::tr("Through")}, {Tr::tr("Round")}, {Tr::tr("Over")}}};
        const std::array<std::pair<QString, std::array<MomentLabel, 3>>, 3> units{
            {{Tr::tr("The forwards"), {ThroughAttack, RoundAttack, OverAttack}},
             {Tr::tr("Midfield"), {ThroughMidfield, RoundMidfield, OverMidfield}},
             {Tr::tr("The defence"), {ThroughDefence, RoundDefence, OverDefence}}}};
        for (const auto& [unit, ways] : breaks.empty() ? std::span(units).first(0) : std::span(units).first(3)) {
            Table::Row& row = table.rows.emplace_back(Table::Row{{{unit}}});
            for (const MomentLabel way : ways) {
                const EventList moments =
                    eventsWhere(breaks, [way](const Event& moment) { return hasLabel(moment, way); });
                row.cells.push_back({.text = formatNumber(double(moments.size())), .events = moments});
            }
        }
        return table;
    });
    maker.addLeaders(Tr::tr("Who broke lines"), {"line_breaks", "line_breaks_by_pass", "line_breaks_by_carry"});
    maker.addLeaders(Tr::tr("Who received beyond them"), {"receptions_between_lines", "receptions_behind_defence"});
}

void addOptionPanels(PanelMaker& maker) {
    maker.addMaps("better_options", Tr::tr("From the passer to a free teammate much nearer the goal"));
    maker.addFigures({}, {"open_options", "passes_with_no_option"});
    maker.addLeaders(Tr::tr("Who was overlooked"), {"times_overlooked", "times_free"});
    maker.addLeaders(Tr::tr("Who passed elsewhere"), {"better_options", "open_options", "passes_with_no_option"});
}

void addRunPanels(PanelMaker& maker) {
    maker.addMaps("runs_in_behind", Tr::tr("Dashed where the ball did not come"), strongWith({MomentLabel::BallCame}));
    maker.addFigures({}, {"overlaps", "runs_to_come_short", "runs_found"});
    maker.addLeaders(Tr::tr("Who ran"), {"runs_in_behind", "overlaps", "runs_to_come_short", "runs_found"});
}

void addPressingPanels(PanelMaker& maker) {
    maker.addFigures(Tr::tr("Pressing"),
                     {"pressures", "high_pressures", "forced_turnovers", "ppda", "recoveries", "high_recoveries"});
    maker.addMaps("pressures", Tr::tr("In the team's colour where they won the ball"),
                  strongWith({MomentLabel::WonTheBall}));
    maker.addLeaders(Tr::tr("Who pressed"), {"pressures", "high_pressures", "forced_turnovers"});
    if (!maker.knows("pressures"))
        maker.addMaps("recoveries", Tr::tr("Where the ball was won or picked up"));
}

void addTransitionPanels(PanelMaker& maker) {
    using enum MomentLabel;
    maker.addFigures(Tr::tr("When the ball changed sides"),
                     {"counter_attacks", "counter_attacks_with_shot", "time_to_win_back", "regains_within_5s"});
    maker.addMaps("counter_attacks", Tr::tr("From start to end; dashed where there was no shot"),
                  strongWith({LedToShot, LedToGoal}));
    EventList regains;
    for (const Team team : maker.teams)
        std::ranges::copy(maker.behind("time_to_win_back", team), std::back_inserter(regains));
    maker.addMaps(Tr::tr("Where the ball came back"), Tr::tr("In the team's colour within 5 s of losing it"), regains,
                  strongWith({WithinFiveSeconds}, true));
    maker.addLeaders(Tr::tr("Who won it straight back"), {"regains_within_5s", "recoveries"});
}

/// The first of the labels from `first` to `last` that `moment` has.
QString labelAmong(const Event& moment, MomentLabel first, MomentLabel last) {
    for (const Named<MomentLabel>& label : allNamed<MomentLabel>())
        if (label.value >= first && label.value <= last && hasLabel(moment, label.value))
            return titleOf(label.value);
    return unknownText();
}

QString firstContactText(const CountedMatch& match, const Event& moment, const SetPieceFacts& facts) {
    if (hasLabel(moment, MomentLabel::FirstContactWon))
        return facts.firstContact.number.isEmpty() ? Tr::tr("Won", "first contact")
                                                   : calledName(match, facts.firstContact);
    return hasLabel(moment, MomentLabel::FirstContactLost) ? Tr::tr("An opponent")
           : hasLabel(moment, MomentLabel::NoContact)      ? Tr::tr("Nobody")
                                                           : unknownText();
}

void addSetPiecePanels(PanelMaker& maker) {
    using enum MomentLabel;
    const CountedMatch& match = maker.match();
    EventList kicks;
    for (const Event& moment : match.moments)
        if (moment.moveStart && tacticsOf(match).setPieceOf(moment) && maker.filter.accepts(moment, match))
            kicks.push_back(&moment);
    if (kicks.empty())
        return;
    maker.addFigures(Tr::tr("Corners and wide free kicks"),
                     {"corners", "wide_free_kicks", "first_contacts_won", "set_piece_shots", "set_piece_goals",
                      "set_piece_xg", "attackers_in_box", "defenders_in_box"});
    maker.addMaps(Tr::tr("Deliveries"), Tr::tr("Dashed where no shot came of it"), kicks,
                  strongWith({LedToShot, LedToGoal}));
    Table table{{{Tr::tr("Min"), 0.6, Qt::AlignLeft},
                 {Tr::tr("Set piece"), 1.4, Qt::AlignLeft},
                 {Tr::tr("Taken by"), 1.4, Qt::AlignLeft},
                 {Tr::tr("Delivery"), 1.5, Qt::AlignLeft},
                 {Tr::tr("First contact"), 1.4, Qt::AlignLeft},
                 {Tr::tr("In the box"), 0.8, Qt::AlignLeft},
                 {Tr::tr("Outcome"), 1.3, Qt::AlignLeft}}};
    std::vector<Team> teamOfRow;
    for (const Event* kick : kicks) {
        const SetPieceFacts& facts = *tacticsOf(match).setPieceOf(*kick);
        Table::Row& row = table.rows.emplace_back(Table::Row{.bold = hasLabel(*kick, LedToGoal)});
        for (const QString& text :
             {minuteOf(match, kick->at), titleOf(*kick->moveStart),
              kick->player.isEmpty() ? unknownText() : calledName(match, kick->playerKey()),
              labelAmong(*kick, PlayedShort, Overhit), firstContactText(match, *kick, facts),
              facts.attackersInBox && facts.defendersInBox ? Tr::tr("%1 v %2", "attackers against defenders")
                                                                 .arg(*facts.attackersInBox)
                                                                 .arg(*facts.defendersInBox)
                                                           : unknownText(),
              labelAmong(*kick, LedToGoal, NoShot)})
            row.cells.push_back({.text = text, .events = {kick}});
        teamOfRow.push_back(kick->team);
    }
    maker.addTable(Tr::tr("One by one"), {}, table, teamOfRow);
}

void addLoadPanels(PanelMaker& maker) {
    const SpeedBands& bands = tacticsOf(maker.match()).bands;
    maker.addFigures(Tr::tr("The teams' running"),
                     {"distance", "high_speed_distance", "distance_with_ball", "high_speed_distance_with_ball",
                      "distance_without_ball", "high_speed_distance_without_ball", "accelerations", "decelerations",
                      "sprints", "top_speed"});
    for (const Team team : maker.teams) {
        std::vector<PlayerKey> players;
        for (const auto& [player, tally] : maker.figures.players)
            if (player.team == team && tally.value(figureWithKey("distance")) > 0)
                players.push_back(player);
        maker.addTable(maker.match().teamName(team),
                       Tr::tr("Run: %1. Fast: %2. Sprint: %3").arg(bands.range(2), bands.range(3), bands.range(4)),
                       maker.playerTable(players,
                                         {"distance", "distance_band_3", "distance_band_4", "distance_band_5",
                                          "sprints", "accelerations", "decelerations", "hardest_1_minute",
                                          "hardest_3_minutes", "hardest_5_minutes", "top_speed"},
                                         2.2),
                       std::vector(players.size(), team));
    }
}

/// `only` chooses one side of a topic that has both.
void addTopic(PanelMaker& maker, Topic topic, std::optional<BallSide> only) {
    const auto onBothSides = [&](void (*add)(PanelMaker&)) {
        for (const BallSide side : {BallSide::With, BallSide::Without}) {
            maker.side = side;
            if (side == only.value_or(side))
                add(maker);
        }
    };
    switch (topic) {
    case Topic::Phases: onBothSides(addPhasePanels); break;
    case Topic::Shape: onBothSides(addShapePanels); break;
    case Topic::Formations: onBothSides(addFormationPanels); break;
    case Topic::Passing: addPassingPanels(maker); break;
    case Topic::Territory: addTerritoryPanels(maker); break;
    case Topic::Threat: addThreatPanels(maker); break;
    case Topic::LineBreaks: addLineBreakPanels(maker); break;
    case Topic::Options: addOptionPanels(maker); break;
    case Topic::Runs: addRunPanels(maker); break;
    case Topic::Pressing: addPressingPanels(maker); break;
    case Topic::Transitions: addTransitionPanels(maker); break;
    case Topic::SetPieces: addSetPiecePanels(maker); break;
    case Topic::Load: addLoadPanels(maker); break;
    }
}

/// Each is a row with a mark to play it.
Panel sentencePanel(const QString& title, const QString& note, const std::vector<Remark>& remarks) {
    constexpr double indent = 2.4; // sizes of the font, like the next two
    constexpr double lineSpacing = 1.65;
    constexpr double padding = 0.6;
    const auto linesOf = [](const Remark& remark, double width, double em) {
        return wrappedLines(remark.text, {1.2 * em}, width - (indent + 0.5) * em);
    };
    const auto height = [=](double width, double em) {
        double ems = 0;
        for (const Remark& remark : remarks)
            ems += lineSpacing * double(linesOf(remark, width, em).size()) + 2 * padding;
        return ems * em;
    };
    const auto paint = [=](Canvas& canvas, const QRectF& area) {
        const double em = canvas.em;
        double top = area.top();
        for (const Remark& remark : remarks) {
            QRectF line(area.left() + indent * em, top + padding * em, area.width() - indent * em, lineSpacing * em);
            const QPointF mark(area.left() + 1.1 * em, line.center().y());
            canvas.painter.setPen(Qt::NoPen);
            canvas.painter.setBrush(canvas.colours.of(remark.team));
            canvas.painter.drawPolygon(QPolygonF{mark + QPointF(-0.35, -0.45) * em, mark + QPointF(0.45, 0) * em,
                                                 mark + QPointF(-0.35, 0.45) * em});
            for (const QString& text : linesOf(remark, area.width(), em)) {
                paintText(canvas.painter, line, text, {1.2 * em, canvas.palette.text});
                line.translate(0, line.height());
            }
            const double bottom = line.top() + padding * em;
            canvas.addHotspot({area.left(), top, area.width(), bottom - top}, remark.text, remark.events);
            top = bottom;
        }
    };
    return {title, note, height, paint};
}

} // namespace

template <>
std::span<const Named<Topic>> allNamed() {
    static constexpr Named<Topic> names[] = {
        {Topic::Phases, "phases", QT_TRANSLATE_NOOP("Names", "Phases")},
        {Topic::Shape, "shape", QT_TRANSLATE_NOOP("Names", "Compactness")},
        {Topic::Formations, "formations", QT_TRANSLATE_NOOP("Names", "Formations")},
        {Topic::Passing, "passing", QT_TRANSLATE_NOOP("Names", "Passing")},
        {Topic::Territory, "territory", QT_TRANSLATE_NOOP("Names", "Territory")},
        {Topic::Threat, "threat", QT_TRANSLATE_NOOP("Names", "Threat")},
        {Topic::LineBreaks, "line_breaks", QT_TRANSLATE_NOOP("Names", "Line breaks")},
        {Topic::Options, "options", QT_TRANSLATE_NOOP("Names", "Free players")},
        {Topic::Runs, "runs", QT_TRANSLATE_NOOP("Names", "Runs")},
        {Topic::Pressing, "pressing", QT_TRANSLATE_NOOP("Names", "Pressing")},
        {Topic::Transitions, "transitions", QT_TRANSLATE_NOOP("Names", "Transitions")},
        {Topic::SetPieces, "set_pieces", QT_TRANSLATE_NOOP("Names", "Set pieces")},
        {Topic::Load, "load", QT_TRANSLATE_NOOP("Names", "Load")},
    };
    return names;
}

QString questionOf(Topic topic) {
    switch (topic) {
    case Topic::Phases: return Tr::tr("What phase were we in?");
    case Topic::Shape: return Tr::tr("How high and how compact were we?");
    case Topic::Formations: return Tr::tr("What shape did we have?");
    case Topic::Passing: return Tr::tr("Who passed to whom, and where?");
    case Topic::Territory: return Tr::tr("Where was the match played?");
    case Topic::Threat: return Tr::tr("When, where and by whom did we threaten?");
    case Topic::LineBreaks: return Tr::tr("Who broke lines?");
    case Topic::Options: return Tr::tr("Who was free?");
    case Topic::Runs: return Tr::tr("Who ran in behind?");
    case Topic::Pressing: return Tr::tr("How did we press?");
    case Topic::Transitions: return Tr::tr("What happened when the ball changed sides?");
    case Topic::SetPieces: return Tr::tr("How did our set pieces go?");
    case Topic::Load: break;
    }
    return Tr::tr("What was the load?");
}

bool needsTracking(Topic topic) {
    using enum Topic;
    return std::ranges::count(std::array{Shape, Formations, LineBreaks, Options, Runs, Load}, topic) > 0;
}

Panels panelsOf(Topic topic, const MatchFacts& facts, const Filter& filter, const MatchFigures& figures) {
    PanelMaker maker(facts, filter, figures);
    addTopic(maker, topic, std::nullopt);
    return std::move(maker.panels);
}

Panels printedPanelsOf(Topic topic, const MatchFacts& facts, const MatchFigures& figures,
                       std::optional<BallSide> side) {
    const Filter everything;
    PanelMaker maker(facts, everything, figures);
    maker.isForPaper = true;
    addTopic(maker, topic, side);
    return std::move(maker.panels);
}

Panels overviewPanels(const MatchFacts& facts, const Filter& filter, const MatchFigures& figures) {
    constexpr std::size_t mostRemarks = 7;
    PanelMaker maker(facts, filter, figures);
    const EventList events = chosenEvents(maker);
    std::vector<Remark> remarks = overviewOf(facts, filter, figures);
    remarks.resize(std::min(remarks.size(), mostRemarks));
    const QString note = eventsWhere(events, isUnreviewed).empty()
                             ? QString()
                             : Tr::tr("This rests on detections that nobody has reviewed");
    if (!remarks.empty()) {
        maker.panels.push_back(sentencePanel(Tr::tr("What stood out"), note, remarks));
        addTimeOnBall(maker);
    } else if (!events.empty()) {
        const QString count = events.size() == 1 ? Tr::tr("One event") : Tr::tr("%L1 events").arg(events.size());
        maker.panels.push_back(
            sentencePanel({}, {}, {{(QStringList{count} + describe(filter, facts.match())).join(" · "), events}}));
        maker.addMaps(Tr::tr("Where they happened"), note, events);
    }
    return std::move(maker.panels);
}

} // namespace rondo
