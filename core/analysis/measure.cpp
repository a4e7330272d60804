#include "analysis/measure.h"

#include "analysis/tactics/measure_tactics.h"
#include "analysis/tactics/tactics.h"
#include "analysis/threat/match_threat.h"

#include <QSet>

#include <algorithm>

namespace rondo {
namespace {

/// An event is slow to move, so each is moved once.
std::vector<Event> inOrderOfTime(std::vector<Event> moments) {
    std::vector<std::pair<Moment, std::size_t>> order;
    order.reserve(moments.size());
    for (const Event& moment : moments)
        order.emplace_back(moment.at, order.size());
    std::sort(order.begin(), order.end());
    std::vector<Event> sorted;
    sorted.reserve(moments.size());
    for (const auto& [at, index] : order)
        sorted.push_back(std::move(moments[index]));
    return sorted;
}

MeasuredPtr measuresOf(const CountedMatch& match, const Progress& progress) {
    auto measures = std::make_shared<Measured>();
    const Possessions possessions = possessionsOf(match);
    measureTactics(match, possessions, SpeedBands::inUse(), *measures, progress);
    measureThreat(match, possessions, *ThreatModel::inUse(), *measures);
    measures->moments = inOrderOfTime(std::move(measures->moments));
    // Two unidentified players may do the same thing at once.
    QSet<EventId> ids;
    ids.reserve(std::ssize(measures->moments));
    for (Event& moment : measures->moments) {
        while (ids.contains(moment.id))
            --moment.id;
        ids.insert(moment.id);
    }
    return measures;
}

} // namespace

bool isMeasured(const CountedMatch& match) {
    return match.measured && !match.measuresAreOutdated && tacticsOf(match).bands == SpeedBands::inUse();
}

CountedPtr measured(const CountedPtr& match, const Progress& progress) {
    return isMeasured(*match) ? match : measuredAnew(match, progress);
}

CountedPtr measuredAnew(const CountedPtr& match, const Progress& progress) {
    return std::make_shared<const CountedMatch>(*match, measuresOf(*match, progress));
}

CountedPtr countAndMeasure(Match stated, const Progress& progress) {
    CountedMatch counted(std::move(stated));
    MeasuredPtr measures = measuresOf(counted, progress);
    return countMatch(std::move(static_cast<Match&>(counted)), std::move(measures));
}

} // namespace rondo
