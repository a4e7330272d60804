#include "render/plots/shape_panels.h"

#include "analysis/figures/measures.h"
#include "analysis/tactics/moments.h"
#include "analysis/tactics/tactics.h"
#include "base/format.h"
#include "base/tr.h"
#include "match/player_names.h"
#include "render/plots/spell_plots.h"

namespace rondo {
namespace {

/// A mean of fewer seconds than this says little.
constexpr int fewestShapeSamples = 5;

std::vector<Phase> phasesOn(BallSide side) {
    using enum Phase;
    return side == BallSide::With ? std::vector{BuildUp, Progression, FinalThird, CounterAttack, SetPlay}
                                  : std::vector{LowBlock, MidBlock, HighPress, CounterPress};
}

/// The phases of one side that pass the filter, by team.
std::array<EventList, 2> phaseMoments(const PanelMaker& maker) {
    std::array<EventList, 2> moments;
    const std::vector<Phase> phases = phasesOn(maker.side);
    for (const Event& moment : maker.match().moments)
        if (moment.team != Team::None && moment.player.isEmpty() && std::ranges::count(phases, phaseOf(moment)) > 0 &&
            maker.filter.accepts(moment, maker.match()))
            moments[std::size_t(moment.team)].push_back(&moment);
    return moments;
}

EventList overlapping(const EventList& moments, Moment begin, Moment end) {
    return eventsWhere(moments, [&](const Event& moment) {
        return moment.at < end && Moment{moment.at.period, moment.endTime.value_or(moment.at.time)} > begin;
    });
}

EventList overlapping(const EventList& moments, const Stretch& span) {
    return overlapping(moments, span.start(), {span.period, span.end});
}

EventList inPhase(const EventList& moments, Phase phase) {
    return eventsWhere(moments, [code = codeOf(phase)](const Event& moment) { return moment.code == code; });
}

/// The further up the pitch, the stronger the team's colour. Transitions and set plays have colours of their own.
QColor phaseColour(const Palette& palette, const QColor& team, std::size_t rank) {
    constexpr std::array strengths{0.25, 0.58, 1.0};
    return rank < strengths.size()    ? withAlpha(team, strengths[rank])
           : rank == strengths.size() ? palette.text
                                      : withAlpha(palette.mutedText, 0.55);
}

void paintPhaseKey(const Canvas& canvas, const QRectF& line, const std::vector<Phase>& phases) {
    const double em = canvas.em;
    const TextStyle style{0.9 * em, canvas.palette.mutedText};
    double left = line.left();
    for (std::size_t rank = 0; rank < phases.size(); ++rank) {
        for (const Team team : bothTeams)
            canvas.painter.fillRect(QRectF(left, line.center().y() + 0.4 * em * (double(team) - 1), 0.8 * em, 0.4 * em),
                                    phaseColour(canvas.palette, canvas.colours.of(team), rank));
        const double width = style.widthOf(titleOf(phases[rank])) + 1;
        paintText(canvas.painter, {left + 1.1 * em, line.top(), width, line.height()}, titleOf(phases[rank]), style);
        left += width + 2.4 * em;
    }
}

/// The shape samples of one side that the filter covers.
std::vector<ShapeSample> chosenShapes(const PanelMaker& maker) {
    std::vector<ShapeSample> shapes;
    const std::string_view key = maker.side == BallSide::With ? "line_height_with_ball" : "line_height_without_ball";
    const Figure figure = figureWithKey(key);
    for (const ShapeSample& sample : tacticsOf(maker.match()).shapes)
        if ((maker.side == BallSide::With ? sample.withBall() : sample.withoutBall()) &&
            !std::isnan(maker.figures.of(sample.team).value(figure)) &&
            measures::coversTime(maker.filter, maker.match(), sample.at))
            shapes.push_back(sample);
    return shapes;
}

QString sizeText(const MeanShape& shape) {
    return Tr::tr("%1 long, %2 wide").arg(formatMetres(shape.length), formatMetres(shape.width));
}

/// A small pitch with the box that the outfield players filled, over its measures.
void paintBlock(Canvas& canvas, const QRectF& area, Team team, Phase phase, const MeanShape& shape,
                const EventList& moments) {
    const double em = canvas.em;
    const double line = 1.15 * em;
    const QRectF plot = area.adjusted(0, 1.4 * em, 0, -2.2 * line);
    const PitchTransform view = paintPlainPitch(canvas, plot);
    const QColor colour = canvas.colours.of(team);
    const TextStyle small{0.85 * em, canvas.palette.mutedText, QFont::Normal, Qt::AlignHCenter};
    paintText(canvas.painter, {area.left(), area.top(), area.width(), 1.4 * em}, titleOf(phase),
              {0.94 * em, colour, QFont::DemiBold, Qt::AlignHCenter});
    if (shape.samples < fewestShapeSamples)
        return paintText(canvas.painter, {area.left(), plot.bottom(), area.width(), line}, Tr::tr("Too little seen"),
                         small);
    const double back = shape.lineHeight - view.pitch().length / 2;
    const QRectF box = view.map({back, -shape.width / 2}, {back + shape.length, shape.width / 2});
    canvas.painter.fillRect(box, withAlpha(colour, 0.35));
    canvas.painter.fillRect(QRectF(box.left() - em / 16, box.top(), em / 8, box.height()), colour);
    const bool fitsBehind = box.left() - view.field().left() > 2.8 * em;
    paintText(canvas.painter, {box.left() + (fitsBehind ? -3.2 : 0.2) * em, box.center().y() - em, 3 * em, 2 * em},
              formatMetres(shape.lineHeight),
              {0.94 * em, canvas.palette.text, QFont::Bold, fitsBehind ? Qt::AlignRight : Qt::AlignLeft});
    const QString gaps = Tr::tr("Gaps of %1 and %2").arg(formatMetres(shape.defenceGap), formatMetres(shape.attackGap));
    paintText(canvas.painter, {area.left(), plot.bottom(), area.width(), line}, sizeText(shape), small);
    paintText(canvas.painter, {area.left(), plot.bottom() + line, area.width(), line}, gaps, small);
    canvas.addHotspot(view.field(), canvas.match().teamName(team) + " · " + titleOf(phase), moments);
}

void addBlocks(PanelMaker& maker, const Tactics& chosen, const std::array<EventList, 2>& moments) {
    constexpr std::size_t columns = 4;
    constexpr double texts = 4.1; // sizes of the font above and below a pitch
    struct Block {
        Team team;
        Phase phase;
        MeanShape shape;
        EventList moments;
    };
    std::vector<Block> blocks;
    std::vector<Phase> phases = phasesOn(maker.side);
    phases.resize(columns);
    for (const Team team : maker.teams)
        for (const Phase phase : phases)
            blocks.push_back(
                {team, phase,
                 chosen.meanShape(team, [phase](const ShapeSample& sample) { return sample.phase == phase; }),
                 inPhase(moments[std::size_t(team)], phase)});
    if (std::ranges::all_of(blocks, [](const Block& block) { return block.shape.samples < fewestShapeSamples; }))
        return;
    const auto rows = double(maker.teams.size());
    const auto height = [rows, pitch = maker.match().pitch](double width, double em) {
        return rows * (pitchPlotHeight(pitch, (width + em) / columns - em) + texts * em);
    };
    const auto paint = [blocks, rows](Canvas& canvas, const QRectF& area) {
        const QSizeF step((area.width() + canvas.em) / columns, area.height() / rows);
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            const Block& block = blocks[index];
            const std::size_t row = index / columns;
            const QPointF corner =
                area.topLeft() + QPointF(step.width() * double(index % columns), step.height() * double(row));
            paintBlock(canvas, {corner, step - QSizeF(canvas.em, 0.4 * canvas.em)}, block.team, block.phase,
                       block.shape, block.moments);
        }
    };
    maker.panels.push_back({Tr::tr("By phase"),
                            Tr::tr("The height of the last line, and the gaps behind and before midfield"), height,
                            paint});
}

/// The one that was seen for longest in the filter's periods and minutes, or null.
const Formation* chosenFormation(const PanelMaker& maker, Team team) {
    const CountedMatch& match = maker.match();
    const Filter& filter = maker.filter;
    Tactics chosen;
    for (const Formation& formation : tacticsOf(match).formations) {
        const auto period = filter.periods.lower_bound(formation.begin.period);
        if ((filter.periods.empty() || (period != filter.periods.end() && *period <= formation.end.period)) &&
            match.minuteAt(formation.end) >= filter.firstMinute.value_or(0) &&
            match.minuteAt(formation.begin) <= filter.lastMinute.value_or(INT_MAX))
            chosen.formations.push_back(formation);
    }
    const Formation* main = chosen.mainFormation(team, maker.side == BallSide::With);
    for (const Formation& formation : tacticsOf(match).formations)
        if (main && formation.team == team && formation.withBall == main->withBall && formation.begin == main->begin)
            return &formation;
    return nullptr;
}

void paintFormation(Canvas& canvas, const QRectF& area, const Formation* formation, const EventList& moments) {
    const PitchTransform view = paintPlainPitch(canvas, area);
    if (!formation)
        return;
    const double radius = 2.7 * view.scale();
    std::vector<QPointF> centres;
    for (const FormationPlace& place : formation->places)
        centres.push_back(view.map(place.place));
    spreadApart(centres, std::vector(centres.size(), radius), 1.5);
    const EventList played = overlapping(moments, formation->begin, formation->end);
    for (std::size_t index = 0; index < centres.size(); ++index) {
        const FormationPlace& place = formation->places[index];
        const QPointF centre = centres[index];
        paintPlayerMark(canvas.painter, centre, radius, canvas.colours.of(formation->team),
                        markText(canvas.match(), place.player));
        paintText(canvas.painter, {centre.x() - 2 * radius, centre.y() + radius, 4 * radius, radius},
                  codeTitle(place.role), {0.9 * radius, canvas.palette.mutedText, QFont::Medium, Qt::AlignHCenter});
        canvas.hotspots.push_back(
            {{centre, centre},
             radius,
             Tr::tr("%1: %2, for %3 of the time")
                 .arg(codeTitle(place.role), canvas.match().playerName(place.player), formatPercent(place.share)),
             played});
    }
}

QString minutesOf(const MatchSetup& match, const Formation& formation) {
    return Tr::tr("%1 to %2").arg(minuteOf(match, formation.begin), minuteOf(match, formation.end));
}

} // namespace

void addPhasePanels(PanelMaker& maker) {
    const bool withBall = maker.side == BallSide::With;
    if (!maker.knows(withBall ? "phase_progression" : "phase_mid_block") && !maker.knows("phase_final_third"))
        return;
    if (withBall) {
        maker.addFigures(Tr::tr("Who had the ball"), {"time_in_control", "time_in_contest"},
                         Tr::tr("Of the time in play"));
        maker.addFigures(
            Tr::tr("Phases with the ball"),
            {"phase_build_up", "phase_progression", "phase_final_third", "phase_counter_attack", "phase_set_play"},
            Tr::tr("Of the team's time in control"));
    } else {
        maker.addFigures(Tr::tr("Phases without the ball"),
                         {"phase_low_block", "phase_mid_block", "phase_high_press", "phase_counter_press"},
                         Tr::tr("Of the opponents' time in control"));
    }
    std::array<EventList, 2> moments = phaseMoments(maker);
    for (const Team team : bothTeams)
        if (std::isnan(maker.figures.of(team).value(figureWithKey(withBall ? "phase_progression" : "phase_mid_block"))))
            moments[std::size_t(team)].clear();
    if (moments[0].empty() && moments[1].empty())
        return;
    maker.add({}, {}, 15, [moments, phases = phasesOn(maker.side)](Canvas& canvas, const QRectF& area) {
        const auto partsOf = [&](const TimeOnBall& spell, Team team) {
            const EventList within = overlapping(moments[std::size_t(team)], spell.span);
            std::vector<BarPart> parts;
            for (const Phase phase : phases) {
                BarPart part{
                    0, phaseColour(canvas.palette, canvas.colours.of(team), parts.size()), {}, inPhase(within, phase)};
                for (const Event* moment : part.events)
                    part.amount += toSeconds(std::min(*moment->endTime, spell.span.end) -
                                             std::max(moment->at.time, spell.span.begin));
                part.text = canvas.match().teamName(team) + " · " + titleOf(phase) + ": " + formatSeconds(part.amount);
                parts.push_back(std::move(part));
            }
            return parts;
        };
        const double key = 1.6 * canvas.em;
        paintSpellBars(canvas, area.adjusted(0, 0, 0, -key), possessionOverTime(canvas.facts, {}), partsOf);
        paintPhaseKey(canvas, {area.left() + 3.6 * canvas.em, area.bottom() - key, area.width(), key}, phases);
    });
}

void addShapePanels(PanelMaker& maker) {
    if (maker.side == BallSide::With && !maker.knows("line_height_with_ball"))
        return maker.addFigures(Tr::tr("Height and compactness"), {"line_height", "team_length", "team_width"});
    if (maker.side == BallSide::With)
        maker.addFigures(Tr::tr("Height and compactness with the ball"),
                         {"line_height_with_ball", "team_length_with_ball", "defence_gap_with_ball",
                          "team_width_with_ball", "attack_gap_with_ball"});
    else
        maker.addFigures(Tr::tr("Height and compactness without the ball"),
                         {"line_height_without_ball", "team_length_without_ball", "defence_gap_without_ball",
                          "team_width_without_ball", "attack_gap_without_ball"});
    const auto chosen = std::make_shared<const Tactics>(Tactics{.shapes = chosenShapes(maker)});
    if (chosen->shapes.empty())
        return;
    const std::array<EventList, 2> moments = phaseMoments(maker);
    addBlocks(maker, *chosen, moments);
    maker.add(maker.side == BallSide::With ? Tr::tr("Through the match, with the ball")
                                           : Tr::tr("Through the match, without the ball"),
              Tr::tr("From the last line to the first, in metres from their own goal"), 13,
              [chosen, moments](Canvas& canvas, const QRectF& area) {
                  paintSpellRanges(canvas, area, possessionOverTime(canvas.facts, {}),
                                   [&](const TimeOnBall& spell, Team team) {
                                       const MeanShape shape = chosen->meanShape(team, [&](const ShapeSample& sample) {
                                           return spell.span.contains(sample.at);
                                       });
                                       if (shape.samples < fewestShapeSamples)
                                           return SpellRange();
                                       return SpellRange{shape.lineHeight, shape.lineHeight + shape.length,
                                                         Tr::tr("%1: last line at %2; %3")
                                                             .arg(canvas.match().teamName(team),
                                                                  formatMetres(shape.lineHeight), sizeText(shape)),
                                                         overlapping(moments[std::size_t(team)], spell.span)};
                                   });
              });
}

void addFormationPanels(PanelMaker& maker) {
    const bool withBall = maker.side == BallSide::With;
    const std::array formations{chosenFormation(maker, Team::Home), chosenFormation(maker, Team::Away)};
    if (!measures::choosesOnlyTime(maker.filter) ||
        std::ranges::none_of(maker.teams, [&](Team team) { return formations[std::size_t(team)] != nullptr; }))
        return;
    const CountedMatch& match = maker.match();
    const std::array<EventList, 2> moments = phaseMoments(maker);
    maker.addPitches(
        withBall ? Tr::tr("Formation with the ball") : Tr::tr("Formation without the ball"),
        Tr::tr("Each place, with the player who filled it most"),
        [&](Team team) {
            const Formation* formation = formations[std::size_t(team)];
            return formation ? formation->name + " · " + minutesOf(match, *formation) : Tr::tr("Too little seen");
        },
        [formations, moments](Canvas& canvas, const QRectF& area, Team team) {
            paintFormation(canvas, area, formations[std::size_t(team)], moments[std::size_t(team)]);
        });
    const auto changes = [&](Team team) {
        Table table{{{{}, 1, Qt::AlignLeft}, {Tr::tr("Minutes")}}};
        for (const Formation& formation : tacticsOf(match).formations)
            if (formation.team == team && formation.withBall == withBall)
                table.rows.push_back(
                    {{{formation.name},
                      {.text = minutesOf(match, formation),
                       .events = overlapping(moments[std::size_t(team)], formation.begin, formation.end)}}});
        return table;
    };
    if (std::ranges::any_of(maker.teams, [&](Team team) { return changes(team).rows.size() > 1; }))
        maker.addTablePair({}, {}, changes);
}

} // namespace rondo
