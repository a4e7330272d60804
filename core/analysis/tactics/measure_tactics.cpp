#include "analysis/tactics/measure_tactics.h"

#include "analysis/tactics/formations.h"
#include "analysis/tactics/line_breaks.h"
#include "analysis/tactics/pass_options.h"
#include "analysis/tactics/phases.h"
#include "analysis/tactics/pressing.h"
#include "analysis/tactics/running.h"
#include "analysis/tactics/runs.h"
#include "analysis/tactics/set_pieces.h"
#include "analysis/tactics/team_shape.h"
#include "base/parallel.h"

#include <algorithm>

namespace rondo {
namespace {

struct AttackMeasures {
    std::vector<PhaseSpan> phases;
    std::vector<Event> moments;
};

AttackMeasures measureAttack(Attack attack, bool hasMarkedCounters) {
    markPhasesWithBall(attack, hasMarkedCounters);
    Pressing pressing = pressingOf(attack);
    AttackMeasures measures{phaseSpans(attack, pressing.pressures), std::move(pressing.pressures)};
    if (pressing.forcedTurnover)
        measures.moments.push_back(*pressing.forcedTurnover);
    addPhaseMoments(attack, measures.phases, measures.moments);
    addLineBreaks(attack, measures.moments);
    addFinalThirdEntries(attack, measures.moments);
    addRuns(attack, measures.moments);
    return measures;
}

void addContests(const Stretches& contests, Measured& measures) {
    for (const Stretch& contest : contests) {
        measures.phases.push_back({contest, Team::None, Phase::Contest, Phase::Contest});
        measures.moments.push_back(newMoment(codeOf(Phase::Contest), contest.start(), {}));
        measures.moments.back().endTime = contest.end;
    }
    std::ranges::sort(measures.phases, {}, &PhaseSpan::span);
}

} // namespace

void measureTactics(const CountedMatch& match, const Possessions& possessions, const SpeedBands& bands,
                    Measured& measures, const Progress& progress) {
    const PositionSource source(match);
    const Visibility visibility(match);
    Tactics tactics{.bands = bands};
    for (const Period& period : match.periods) {
        const int number = period.number();
        const bool isFollowed = possessions.followedPeriods.contains(number);
        if (number != shootOutPeriod)
            tactics.cover.push_back(
                {number,
                 isFollowed,
                 isFollowed && visibility.showsBothSides(number),
                 {visibility.showsTeam(number, Team::Home), visibility.showsTeam(number, Team::Away)}});
    }

    const bool hasMarkedCounters = providerMarksCounters(match);
    std::vector<AttackMeasures> attacks(possessions.all.size());
    const auto measureOne = [&](std::size_t index) {
        attacks[index] = measureAttack({match, possessions.all[index], source, visibility}, hasMarkedCounters);
    };
    parallelFor(attacks.size(), measureOne, progress.part(0.1, 0.4));
    measures.moments.reserve(match.counted.size() / 2);
    for (AttackMeasures& attack : attacks) {
        std::ranges::copy(attack.phases, std::back_inserter(measures.phases));
        std::ranges::move(attack.moments, std::back_inserter(measures.moments));
    }
    addContests(possessions.contests, measures);
    addWinningBack(match, possessions.all, measures.moments);
    tactics.setPieces = addSetPieces(match, source, visibility, measures.phases, measures.moments);

    if (match.tracking) {
        tactics.shapes = measureTeamShapes(match, source, visibility, measures.phases);
        tactics.passOptions = measurePassOptions(match, source, measures.moments);
        tactics.formations = measureFormations(source, visibility, measures.phases, progress.part(0.5, 0.7));
        addFormationChanges(tactics.formations, measures.moments);
        tactics.running = measureRunning(match, bands, measures.phases, progress);
        addLoadMoments(match, tactics.running, measures.phases, measures.moments);
    }
    measures.tactics = std::make_shared<const Tactics>(std::move(tactics));
}

} // namespace rondo
