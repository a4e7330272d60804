#include "analysis/threat/threat_training.h"

#include "analysis/tactics/possessions.h"
#include "analysis/threat/match_threat.h"
#include "base/error.h"
#include "base/fingerprint.h"
#include "base/format.h"
#include "base/tr.h"
#include "learn/trial.h"
#include "match/action_kinds.h"
#include "match/complete_events.h"
#include "match/event_list.h"
#include "match/moves.h"
#include "match/passes.h"
#include "match/unreviewed.h"

#include <algorithm>

namespace rondo {
namespace {

using Kind = ThreatStep::Kind;
constexpr std::size_t cellCount = ThreatModel::cellCount;
constexpr std::size_t leastThreatShots = 300;
constexpr std::size_t leastThreatGoals = 20;

std::optional<Kind> stepKindOf(const Event& event) {
    if (!event.place.known() || event.team == Team::None || event.setPiece != SetPiece::None)
        return std::nullopt;
    if (movesBallOn(event))
        return Kind::Move;
    if (event.type == EventType::Shot && event.outcome != Outcome::Unknown)
        return event.isGoal() ? Kind::Goal : Kind::Miss;
    return isFailedPass(event) || losesBall(event) ? std::optional(Kind::Loss) : std::nullopt;
}

std::uint32_t fingerprintOfMatch(const ThreatMatch& match) {
    return digestOf(match.id.toUtf8()).left(8).toUInt(nullptr, 16);
}

std::size_t mirroredCell(std::size_t cell) {
    return (ThreatModel::rows - 1 - cell / ThreatModel::columns) * ThreatModel::columns + cell % ThreatModel::columns;
}

struct StepCounts {
    std::array<double, cellCount> steps{};
    std::array<double, cellCount> goals{};
    std::vector<double> moves = std::vector<double>(cellCount * cellCount); ///< by their start, then their end

    void add(Kind kind, std::size_t from, std::size_t to) {
        ++steps[from];
        goals[from] += kind == Kind::Goal;
        moves[from * cellCount + to] += kind == Kind::Move;
    }
};

/// A cell's value is its share of goals, and of each move the value where that ends. Each round looks one move further.
std::array<float, cellCount> settledValues(const StepCounts& counts) {
    constexpr double settled = 1e-8;
    // Each cell is given this many lost balls, so that one lucky goal from a cell with few steps is no certainty.
    constexpr double addedLosses = 2;
    std::array<double, cellCount> values{};
    for (double change = 1; change > settled;) {
        change = 0;
        for (std::size_t from = 0; from < cellCount; ++from) {
            double sum = counts.goals[from];
            for (std::size_t to = 0; to < cellCount; ++to)
                sum += counts.moves[from * cellCount + to] * values[to];
            const double value = sum / (counts.steps[from] + addedLosses);
            change = std::max(change, value - std::exchange(values[from], value));
        }
    }
    std::array<float, cellCount> stored{};
    std::ranges::transform(values, stored.begin(), [](double value) { return float(value); });
    return stored;
}

} // namespace

std::vector<ThreatStep> threatSteps(const CountedMatch& match) {
    std::set<int> periods = possessionsOf(match).followedPeriods;
    for (const Event* event : match.counted)
        if (isOnBall(*event) && isUnreviewed(*event))
            periods.erase(event->at.period);
    const std::vector<Event> carries = impliedCarries(match, possessionsOf(match));
    EventList events = pointersTo(carries);
    events.insert(events.end(), match.counted.begin(), match.counted.end());
    std::ranges::stable_sort(events, {}, &Event::at);

    const std::vector<Move> moves = movesOf(match.counted);
    std::vector<ThreatStep> steps;
    const Move* scoring = nullptr; // the move whose steps so far, from its end, lead to a goal
    for (auto later = events.rbegin(); later != events.rend(); ++later) {
        const Event& event = **later;
        const std::optional<Kind> kind = periods.contains(event.at.period) ? stepKindOf(event) : std::nullopt;
        if (!kind)
            continue;
        const Move* move = moveAt(moves, event.at);
        if (kind != Kind::Move || move != scoring || (move && move->team != event.team))
            scoring = kind == Kind::Goal ? move : nullptr;
        const int sign = match.attackSign(event.team, event.at.period);
        const auto cellOf = [&](Point place) { return std::uint8_t(ThreatModel::cellOf(place * sign, match.pitch)); };
        steps.push_back({cellOf(event.place), cellOf(kind == Kind::Move ? event.endPlace : event.place), *kind,
                         kind == Kind::Goal || scoring});
    }
    std::ranges::reverse(steps);
    return steps;
}

ThreatModel trainThreat(const std::vector<ThreatMatch>& matches) {
    ThreatModel model;
    StepCounts counts;
    std::size_t shots = 0;
    std::size_t goals = 0;
    for (const ThreatMatch& match : matches) {
        for (const ThreatStep& step : match.steps) {
            counts.add(step.kind, step.from, step.to);
            counts.add(step.kind, mirroredCell(step.from), mirroredCell(step.to));
            shots += step.kind == Kind::Miss || step.kind == Kind::Goal;
            goals += step.kind == Kind::Goal;
        }
        if (match.steps.empty())
            continue;
        model.actions += match.steps.size();
        model.matches.push_back(fingerprintOfMatch(match));
        model.credits += match.credits;
    }
    if (shots < leastThreatShots || goals < leastThreatGoals)
        throw Error(
            Tr::tr("Training needs at least %1 shots and %2 goals from open play, in matches whose passes are all "
                   "recorded and that hold no unreviewed detections. Found: %3 shots and %4 goals.")
                .arg(leastThreatShots)
                .arg(leastThreatGoals)
                .arg(shots)
                .arg(goals));
    std::ranges::sort(model.matches);
    model.credits.removeDuplicates();
    model.values = settledValues(counts);
    return model;
}

QStringList ThreatScores::summary() const {
    const auto line = [](const QString& title, const ForecastScores& scores) {
        return Tr::tr("%1: log loss %2, AUC %3.")
            .arg(title, formatNumber(scores.logLoss, 5), formatNumber(scores.auc, 3));
    };
    return {
        verdict,
        Tr::tr("Tested on whether each of %L1 actions in %L2 held-out matches led to a goal.").arg(steps).arg(matches),
        line(Tr::tr("This model"), model), line(Tr::tr("The model in use"), inUse),
        line(Tr::tr("Base rate"), baseRate)};
}

ThreatScores scoreThreat(std::vector<ThreatMatch> matches, const ThreatModel& inUse) {
    std::erase_if(matches, [](const ThreatMatch& match) { return match.steps.empty(); });
    const auto firstHeldOut = std::stable_partition(matches.begin(), matches.end(), [](const ThreatMatch& match) {
        return !isHeldOut(match.providerId, fingerprintOfMatch(match));
    });
    const std::vector<ThreatMatch> heldOut(std::make_move_iterator(firstHeldOut),
                                           std::make_move_iterator(matches.end()));
    matches.erase(firstHeldOut, matches.end());
    const ThreatModel model = trainThreat(matches);
    if (heldOut.empty())
        throw Error(Tr::tr("None of these matches is among those that are held out. Add more."));
    double baseRate = 0;
    for (const ThreatMatch& match : matches)
        baseRate += double(std::ranges::count(match.steps, true, &ThreatStep::leadsToGoal)) / double(model.actions);

    std::array<std::vector<Forecast>, 3> forecasts; // the model's, that in use, the base rate
    std::vector<double> gaps;
    std::vector<std::size_t> groups;
    std::size_t seenByInUse = 0;
    for (std::size_t index = 0; index < heldOut.size(); ++index) {
        const bool isSeen = std::ranges::binary_search(inUse.matches, fingerprintOfMatch(heldOut[index]));
        seenByInUse += isSeen;
        for (const ThreatStep& step : heldOut[index].steps) {
            forecasts[0].push_back({model.values[step.from], step.leadsToGoal});
            forecasts[1].push_back({inUse.values[step.from], step.leadsToGoal});
            forecasts[2].push_back({baseRate, step.leadsToGoal});
            if (isSeen)
                continue;
            gaps.push_back(logLossOf(forecasts[0].back()) - logLossOf(forecasts[1].back()));
            groups.push_back(index);
        }
    }
    return {heldOut.size(),
            forecasts[0].size(),
            scoreForecasts(forecasts[0]),
            scoreForecasts(forecasts[1]),
            scoreForecasts(forecasts[2]),
            verdictOnNewModel(gaps.empty() ? MeanInterval() : meanWithInterval(gaps, groups), seenByInUse)};
}

} // namespace rondo
