#include "analysis/tactics/measure_tactics.h"

#include "analysis/tactics/running.h"
#include "analysis/tactics/team_shape.h"

namespace rondo {

void measureTactics(const CountedMatch& match, const SpeedBands& bands, Measured& measures, const Progress& progress) {
    Tactics tactics{.bands = bands};
    tactics.shapes = measureTeamShapes(match, PositionSource(match), measures.phases);
    progress.report(0.5);
    tactics.running = measureRunning(match, bands, measures.phases);
    addLoadMoments(match, tactics.running, measures.phases, measures.moments);
    measures.tactics = std::make_shared<const Tactics>(std::move(tactics));
}

} // namespace rondo
