#include "analysis/figures/measures.h"
#include "analysis/figures/tactical_figures.h"
#include "analysis/tactics/moments.h"
#include "analysis/tactics/tactics.h"

namespace rondo {
namespace measures::tracked {
namespace {

/// Calls `visit` with what each of the team's players ran in each period in which they were tracked. The figure is
/// unknown for whoever has no such period.
void forEachRun(Terms& terms, auto visit) {
    terms.doubt({}, Whom::everyone());
    for (const Running& run : tacticsOf(terms.match()).running)
        if (run.metres.all > 0 && run.player.team == terms.team)
            visit(run, When::inPeriod(run.period), Whom::player(run.player.number));
}

/// Puts the team's moments of `kind` behind a figure of running, which follows only the filter's players and periods.
void watchRuns(Terms& terms, MomentKind kind, std::optional<MomentLabel> label = {}, bool areSubstitutes = false) {
    if (terms.showsEvents())
        for (const Event* moment : momentsOf(terms.match(), kind, terms.team))
            if (!label || hasLabel(*moment, *label))
                terms.show(When::inPeriod(moment->at.period), Whom::player(moment->player), *moment, areSubstitutes);
}

/// The sprints, or the high-speed runs of whoever made none.
void watchFastestRuns(Terms& terms) {
    watchRuns(terms, MomentKind::Sprint);
    watchRuns(terms, MomentKind::HighSpeedRun, {}, true);
}

/// Unknown for whoever was not tracked, or was too often out of view.
void sumOfRuns(Terms& terms, auto amountOf) {
    forEachRun(terms, [&](const Running& run, When when, Whom whom) {
        terms.add(when, whom, run.isWhole ? Amount{amountOf(run)} : unknown);
    });
}

/// Nobody watches a walk, so the high-speed runs stand for a distance. It is given in units of `metresInUnit`.
void splitMetres(Terms& terms, SplitMetres Running::*metres, double SplitMetres::*part, double metresInUnit) {
    const bool isSplit = part != &SplitMetres::all;
    watchRuns(terms, MomentKind::HighSpeedRun,
              isSplit ? std::optional(part == &SplitMetres::withBall ? MomentLabel::WithBall : MomentLabel::WithoutBall)
                      : std::nullopt);
    for (const TacticalCover& cover : tacticsOf(terms.match()).cover)
        if (isSplit && !cover.followsPlay)
            terms.add(When::inPeriod(cover.period), Whom::everyone(), unknown);
    sumOfRuns(terms, [&](const Running& run) { return run.*metres.*part / metresInUnit; });
}

template <double SplitMetres::*part>
void kilometres(Terms& terms) {
    splitMetres(terms, &Running::metres, part, 1000);
}

template <double SplitMetres::*part>
void highSpeedMetres(Terms& terms) {
    splitMetres(terms, &Running::highSpeedMetres, part, 1);
}

template <std::size_t band>
void bandMetres(Terms& terms) {
    band + 1 == speedBandCount ? watchFastestRuns(terms) : watchRuns(terms, MomentKind::HighSpeedRun);
    sumOfRuns(terms, [](const Running& run) { return run.bandMetres[band]; });
}

template <std::vector<Stretch> Running::*spans, MomentKind kind>
void efforts(Terms& terms) {
    watchRuns(terms, kind);
    sumOfRuns(terms, [](const Running& run) { return double((run.*spans).size()); });
}

void topSpeed(Terms& terms) {
    constexpr double toKilometresPerHour = 3.6;
    watchFastestRuns(terms);
    forEachRun(terms, [&](const Running& run, When when, Whom whom) {
        if (!std::isnan(run.topSpeed))
            terms.add(when, whom, {run.topSpeed * toKilometresPerHour});
    });
}

template <std::size_t length>
void hardest(Terms& terms) {
    watchRuns(terms, hardestKinds[length]);
    forEachRun(terms, [&](const Running& run, When when, Whom whom) {
        if (run.isWhole && !std::isnan(run.hardest[length].metres))
            terms.add(when, whom, {run.hardest[length].metres});
    });
}

enum class ShapePhase : std::uint8_t { All, WithBall, WithoutBall };

/// It follows the filter's periods, minutes and phases.
template <float ShapeSample::*metres, ShapePhase side>
void meanShape(Terms& terms) {
    if (side != ShapePhase::All)
        terms.add(terms.facts.showsPossession() ? When{When::Kind::EventsChosen} : When(), Whom::everyone(), unknown);
    watchPhases(
        terms, [](Phase phase) { return side == ShapePhase::All || hasBall(phase) == (side == ShapePhase::WithBall); });
    for (const auto& [sample, when] : terms.shapes())
        if (side == ShapePhase::All || (side == ShapePhase::WithBall ? sample->withBall() : sample->withoutBall()))
            terms.add(when, Whom::team(), {sample->*metres, 1});
}

constexpr FigureRow table[] = {
    {"distance", QT_TRANSLATE_NOOP("Figures", "Distance (km)"), QT_TRANSLATE_NOOP("Figures", "km"),
     QT_TRANSLATE_NOOP("Figures", "Distance covered. It is unknown for a player who is often out of view."),
     Unit::Kilometres, FigureGroup::Running, Rank::Key, Need::Tracking, Aggregation::Sum,
     kilometres<&SplitMetres::all>},
    {"high_speed_distance", QT_TRANSLATE_NOOP("Figures", "High-speed running (m)"),
     QT_TRANSLATE_NOOP("Figures", "High speed m"),
     QT_TRANSLATE_NOOP(
         "Figures", "Distance covered in the two fastest speed bands: above 19.8 km/h, unless the club has its own."),
     Unit::Metres, FigureGroup::Running, Rank::Detail, Need::Tracking, Aggregation::Sum,
     highSpeedMetres<&SplitMetres::all>},
    {"sprints", QT_TRANSLATE_NOOP("Figures", "Sprints"), QT_TRANSLATE_NOOP("Figures", "Sprints"),
     QT_TRANSLATE_NOOP(
         "Figures",
         "Runs with at least 0.6 s in the fastest speed band: above 25.2 km/h, unless the club has its own."),
     Unit::Count, FigureGroup::Running, Rank::Key, Need::Tracking, Aggregation::Sum,
     efforts<&Running::sprints, MomentKind::Sprint>},
    {"top_speed", QT_TRANSLATE_NOOP("Figures", "Top speed (km/h)"), QT_TRANSLATE_NOOP("Figures", "Top km/h"),
     QT_TRANSLATE_NOOP("Figures", "The highest speed that was held for 0.4 s."), Unit::KilometresPerHour,
     FigureGroup::Running, Rank::Detail, Need::Tracking, Aggregation::Highest, topSpeed},
    {"distance_band_1", QT_TRANSLATE_NOOP("Figures", "Band 1: walking (m)"), QT_TRANSLATE_NOOP("Figures", "Walk m"),
     QT_TRANSLATE_NOOP("Figures", "Distance covered in the club's first speed band."), Unit::Metres, FigureGroup::Load,
     Rank::Detail, Need::Tracking, Aggregation::Sum, bandMetres<0>},
    {"distance_band_2", QT_TRANSLATE_NOOP("Figures", "Band 2: jogging (m)"), QT_TRANSLATE_NOOP("Figures", "Jog m"),
     QT_TRANSLATE_NOOP("Figures", "Distance covered in the club's second speed band."), Unit::Metres, FigureGroup::Load,
     Rank::Detail, Need::Tracking, Aggregation::Sum, bandMetres<1>},
    {"distance_band_3", QT_TRANSLATE_NOOP("Figures", "Band 3: running (m)"), QT_TRANSLATE_NOOP("Figures", "Run m"),
     QT_TRANSLATE_NOOP("Figures", "Distance covered in the club's third speed band."), Unit::Metres, FigureGroup::Load,
     Rank::Detail, Need::Tracking, Aggregation::Sum, bandMetres<2>},
    {"distance_band_4", QT_TRANSLATE_NOOP("Figures", "Band 4: high speed (m)"), QT_TRANSLATE_NOOP("Figures", "Fast m"),
     QT_TRANSLATE_NOOP("Figures", "Distance covered in the club's fourth speed band."), Unit::Metres, FigureGroup::Load,
     Rank::Detail, Need::Tracking, Aggregation::Sum, bandMetres<3>},
    {"distance_band_5", QT_TRANSLATE_NOOP("Figures", "Band 5: sprinting (m)"), QT_TRANSLATE_NOOP("Figures", "Sprint m"),
     QT_TRANSLATE_NOOP("Figures", "Distance covered in the club's fifth speed band."), Unit::Metres, FigureGroup::Load,
     Rank::Detail, Need::Tracking, Aggregation::Sum, bandMetres<4>},
    {"distance_with_ball", QT_TRANSLATE_NOOP("Figures", "Distance with the ball (km)"),
     QT_TRANSLATE_NOOP("Figures", "km with ball"),
     QT_TRANSLATE_NOOP("Figures", "Distance covered while the team had the ball under control."), Unit::Kilometres,
     FigureGroup::Load, Rank::Detail, Need::Tracking | Need::Possession, Aggregation::Sum,
     kilometres<&SplitMetres::withBall>},
    {"distance_without_ball", QT_TRANSLATE_NOOP("Figures", "Distance without the ball (km)"),
     QT_TRANSLATE_NOOP("Figures", "km without ball"),
     QT_TRANSLATE_NOOP("Figures", "Distance covered while the opponents had the ball under control."), Unit::Kilometres,
     FigureGroup::Load, Rank::Detail, Need::Tracking | Need::Possession, Aggregation::Sum,
     kilometres<&SplitMetres::withoutBall>},
    {"high_speed_distance_with_ball", QT_TRANSLATE_NOOP("Figures", "High speed with the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Fast with ball"),
     QT_TRANSLATE_NOOP("Figures", "High-speed running while the team had the ball under control."), Unit::Metres,
     FigureGroup::Load, Rank::Detail, Need::Tracking | Need::Possession, Aggregation::Sum,
     highSpeedMetres<&SplitMetres::withBall>},
    {"high_speed_distance_without_ball", QT_TRANSLATE_NOOP("Figures", "High speed without the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Fast without ball"),
     QT_TRANSLATE_NOOP("Figures", "High-speed running while the opponents had the ball under control."), Unit::Metres,
     FigureGroup::Load, Rank::Detail, Need::Tracking | Need::Possession, Aggregation::Sum,
     highSpeedMetres<&SplitMetres::withoutBall>},
    {"high_speed_runs", QT_TRANSLATE_NOOP("Figures", "High-speed runs"), QT_TRANSLATE_NOOP("Figures", "Fast runs"),
     QT_TRANSLATE_NOOP("Figures", "Runs with at least 0.6 s in the two fastest speed bands."), Unit::Count,
     FigureGroup::Load, Rank::Detail, Need::Tracking, Aggregation::Sum,
     efforts<&Running::highSpeedRuns, MomentKind::HighSpeedRun>},
    {"accelerations", QT_TRANSLATE_NOOP("Figures", "Accelerations"), QT_TRANSLATE_NOOP("Figures", "Accel."),
     QT_TRANSLATE_NOOP("Figures", "Times that a player gained at least 3 m/s within 1.6 s."), Unit::Count,
     FigureGroup::Load, Rank::Detail, Need::Tracking, Aggregation::Sum,
     efforts<&Running::accelerations, MomentKind::Acceleration>},
    {"decelerations", QT_TRANSLATE_NOOP("Figures", "Decelerations"), QT_TRANSLATE_NOOP("Figures", "Decel."),
     QT_TRANSLATE_NOOP("Figures", "Times that a player lost at least 3 m/s within 1.6 s."), Unit::Count,
     FigureGroup::Load, Rank::Detail, Need::Tracking, Aggregation::Sum,
     efforts<&Running::decelerations, MomentKind::Deceleration>},
    {"hardest_1_minute", QT_TRANSLATE_NOOP("Figures", "Hardest minute (m)"), QT_TRANSLATE_NOOP("Figures", "Top 1 min"),
     QT_TRANSLATE_NOOP("Figures", "The furthest that a player ran in any one minute."), Unit::Metres, FigureGroup::Load,
     Rank::Detail, Need::Tracking, Aggregation::Highest, hardest<0>},
    {"hardest_3_minutes", QT_TRANSLATE_NOOP("Figures", "Hardest 3 minutes (m)"),
     QT_TRANSLATE_NOOP("Figures", "Top 3 min"),
     QT_TRANSLATE_NOOP("Figures", "The furthest that a player ran in any three minutes."), Unit::Metres,
     FigureGroup::Load, Rank::Detail, Need::Tracking, Aggregation::Highest, hardest<1>},
    {"hardest_5_minutes", QT_TRANSLATE_NOOP("Figures", "Hardest 5 minutes (m)"),
     QT_TRANSLATE_NOOP("Figures", "Top 5 min"),
     QT_TRANSLATE_NOOP("Figures", "The furthest that a player ran in any five minutes."), Unit::Metres,
     FigureGroup::Load, Rank::Detail, Need::Tracking, Aggregation::Highest, hardest<2>},
    {"line_height", QT_TRANSLATE_NOOP("Figures", "Line height (m)"), QT_TRANSLATE_NOOP("Figures", "Line height"),
     QT_TRANSLATE_NOOP("Figures", "From the team's own goal line to its deepest outfield player, on average."),
     Unit::Metres, FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::lineHeight, ShapePhase::All>},
    {"line_height_with_ball", QT_TRANSLATE_NOOP("Figures", "Line height with the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Line with ball"),
     QT_TRANSLATE_NOOP("Figures",
                       "From the team's own goal line to its deepest outfield player, on average, in possession."),
     Unit::Metres, FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::lineHeight, ShapePhase::WithBall>},
    {"line_height_without_ball", QT_TRANSLATE_NOOP("Figures", "Line height without the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Line without ball"),
     QT_TRANSLATE_NOOP("Figures",
                       "From the team's own goal line to its deepest outfield player, on average, out of possession."),
     Unit::Metres, FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::lineHeight, ShapePhase::WithoutBall>},
    {"team_length", QT_TRANSLATE_NOOP("Figures", "Length (m)"), QT_TRANSLATE_NOOP("Figures", "Length"),
     QT_TRANSLATE_NOOP("Figures", "From the deepest outfield player to the highest, on average."), Unit::Metres,
     FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::length, ShapePhase::All>},
    {"team_length_with_ball", QT_TRANSLATE_NOOP("Figures", "Length with the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Length with ball"),
     QT_TRANSLATE_NOOP("Figures", "From the deepest outfield player to the highest, on average, in possession."),
     Unit::Metres, FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::length, ShapePhase::WithBall>},
    {"team_length_without_ball", QT_TRANSLATE_NOOP("Figures", "Length without the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Length without ball"),
     QT_TRANSLATE_NOOP("Figures", "From the deepest outfield player to the highest, on average, out of possession."),
     Unit::Metres, FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::length, ShapePhase::WithoutBall>},
    {"team_width", QT_TRANSLATE_NOOP("Figures", "Width (m)"), QT_TRANSLATE_NOOP("Figures", "Width"),
     QT_TRANSLATE_NOOP("Figures", "Between the two widest outfield players, on average."), Unit::Metres,
     FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::width, ShapePhase::All>},
    {"team_width_with_ball", QT_TRANSLATE_NOOP("Figures", "Width with the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Width with ball"),
     QT_TRANSLATE_NOOP("Figures", "Between the two widest outfield players, on average, in possession."), Unit::Metres,
     FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::width, ShapePhase::WithBall>},
    {"team_width_without_ball", QT_TRANSLATE_NOOP("Figures", "Width without the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Width without ball"),
     QT_TRANSLATE_NOOP("Figures", "Between the two widest outfield players, on average, out of possession."),
     Unit::Metres, FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::width, ShapePhase::WithoutBall>},
    {"defence_gap_with_ball", QT_TRANSLATE_NOOP("Figures", "Back gap with the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Back gap with ball"),
     QT_TRANSLATE_NOOP("Figures", "From the defence to midfield, on average, in possession."), Unit::Metres,
     FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::defenceGap, ShapePhase::WithBall>},
    {"defence_gap_without_ball", QT_TRANSLATE_NOOP("Figures", "Back gap without the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Back gap without ball"),
     QT_TRANSLATE_NOOP("Figures", "From the defence to midfield, on average, out of possession."), Unit::Metres,
     FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::defenceGap, ShapePhase::WithoutBall>},
    {"attack_gap_with_ball", QT_TRANSLATE_NOOP("Figures", "Front gap with the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Front gap with ball"),
     QT_TRANSLATE_NOOP("Figures", "From midfield to the forwards, on average, in possession."), Unit::Metres,
     FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::attackGap, ShapePhase::WithBall>},
    {"attack_gap_without_ball", QT_TRANSLATE_NOOP("Figures", "Front gap without the ball (m)"),
     QT_TRANSLATE_NOOP("Figures", "Front gap without ball"),
     QT_TRANSLATE_NOOP("Figures", "From midfield to the forwards, on average, out of possession."), Unit::Metres,
     FigureGroup::Shape, Rank::Detail, Need::Tracking | Need::WholeTeam, Aggregation::Mean,
     meanShape<&ShapeSample::attackGap, ShapePhase::WithoutBall>},
};

} // namespace
} // namespace measures::tracked

std::span<const FigureRow> trackingFigures() {
    return measures::tracked::table;
}

} // namespace rondo
