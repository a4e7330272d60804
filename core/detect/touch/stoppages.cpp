#include "detect/touch/stoppages.h"

#include "detect/touch/goal_finding.h"
#include "detect/touch/restarts.h"
#include "learn/calibration.h"

#include <algorithm>

// All scores are log-odds.
namespace rondo::possession {
namespace {

constexpr double secondWeight = 0.5; // neighbouring seconds share most of their evidence
constexpr double surestScore = 6;
constexpr double stoppageCost = 0.5;
constexpr double unseenRestartCost = 2.5; // where the ball is unseen
constexpr double missedRestartCost = 5;   // where it is seen, and no chosen touch looks like a restart

/// The best way for play to restart just before one second.
struct RestartOption {
    double score = 0;
    const Candidate* kick = nullptr;
};

/// Returns an option for each second, and one for the time after the last.
std::vector<RestartOption> restartOptions(const TrackedPlay& play, const StoppageEvidence& evidence) {
    constexpr double farthestOutside = 3; // m: from further out the ball is only being thrown back
    std::vector<RestartOption> options;
    for (const double time : evidence.seconds)
        options.push_back({play.ball.at(time - 1).known() ? -missedRestartCost : -unseenRestartCost});
    options.push_back({0});
    options.front().score = 0; // a recording may begin in live play
    for (std::size_t index = 0; index < evidence.spells.size(); ++index) {
        const Candidate& kick = evidence.spells[index].last();
        const double score = std::min<double>(evidence.restartScores[index], surestScore);
        RestartOption& option =
            options[std::size_t(std::ranges::lower_bound(evidence.seconds, kick.time) - evidence.seconds.begin())];
        if (score > option.score && play.outside(kick.place) < farthestOutside)
            option = {score, &kick};
    }
    return options;
}

/// The seconds [first, end) in which the ball is dead.
struct DeadRun {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// Finds the best cut of the seconds into live and dead runs. Each dead run gains its seconds' scores and that of its
/// restart, so a sure restart needs little dead time, and long dead time needs no sure restart.
std::vector<DeadRun> chooseDeadRuns(const std::vector<float>& deadScores, const std::vector<RestartOption>& options) {
    constexpr std::size_t shortestRun = 2;
    const std::size_t count = deadScores.size();
    std::vector<double> sums{0};
    for (const float score : deadScores)
        sums.push_back(sums.back() + secondWeight * std::clamp<double>(score, -surestScore, surestScore));
    // best[i] is the best score up to second i, which is live; runStart[i] begins the dead run that ends there, if any.
    std::vector<double> best(count + 1);
    std::vector<std::optional<std::size_t>> runStart(count + 1);
    double open = 0; // the best score of a dead run so far, less the sum of all seconds before its end
    std::size_t openedAt = 0;
    for (std::size_t end = 0; end <= count; ++end) {
        if (end > shortestRun) {
            const std::size_t first = end - shortestRun;
            if (const double score = best[first - 1] - stoppageCost - sums[first]; score > open) {
                open = score;
                openedAt = first;
            }
        }
        best[end] = end > 0 ? best[end - 1] : 0;
        if (const double score = open + sums[end] + options[end].score; score > best[end]) {
            best[end] = score;
            runStart[end] = openedAt;
        }
    }
    std::vector<DeadRun> runs;
    for (std::size_t next = count + 1; next > 0;) {
        const std::size_t end = next - 1;
        if (runStart[end])
            runs.push_back({*runStart[end], end});
        next = runStart[end].value_or(end);
    }
    std::ranges::reverse(runs);
    return runs;
}

/// Returns the best touch that sets the ball moving at about `time`, of those that were too doubtful to be chosen.
const Candidate* overlookedKick(const TrackedPlay& play, const std::vector<Candidate>& candidates, double time) {
    constexpr double leastScore = -4;
    constexpr double slowestKick = 3; // m/s
    const Candidate* best = nullptr;
    for (const Candidate& candidate : candidatesDuring(candidates, time - 1.5, time + 1)) {
        const bool setsOff = play.ball[candidate.out].after.length() > slowestKick &&
                             !(play.ball[candidate.in].before.length() > slowestKick) &&
                             !(play.ball[candidate.out].time - candidate.time > BallPath::longGap);
        if (setsOff && candidate.score > (best ? best->score : leastScore))
            best = &candidate;
    }
    return best;
}

} // namespace

std::vector<Stoppage> findStoppages(const TrackedPlay& play, const std::vector<Candidate>& candidates,
                                    const StoppageEvidence& evidence) {
    const std::vector<double>& seconds = evidence.seconds;
    if (seconds.empty())
        return {};
    const std::vector<RestartOption> options = restartOptions(play, evidence);
    std::vector<Stoppage> stoppages;
    for (const DeadRun run : chooseDeadRuns(evidence.deadScores, options)) {
        const double earliest = stoppages.empty() ? play.start() : stoppages.back().resume;
        const bool lastsToTheEnd = run.end == seconds.size() && !options[run.end].kick;
        Stoppage stoppage{.stop = std::max(earliest, seconds[run.first] - 0.5), .kick = options[run.end].kick};
        stoppage.resume = run.end == seconds.size() ? play.end() : seconds[run.end] - 0.5;
        if (!stoppage.kick && !lastsToTheEnd)
            stoppage.kick = overlookedKick(play, candidates, stoppage.resume);
        if (stoppage.kick && stoppage.kick->time < stoppage.stop)
            stoppage.kick = nullptr;
        stoppage.resume = std::max(stoppage.stop, stoppage.kick ? stoppage.kick->time : stoppage.resume);
        double score = options[run.end].score;
        for (std::size_t second = run.first; second < run.end; ++second)
            score += secondWeight * evidence.deadScores[second];
        stoppage.confidence = sigmoid(std::min(score, surestScore));
        if (!lastsToTheEnd)
            nameRestart(play, stoppage, earliest);
        placeStop(play, stoppage, earliest);
        stoppages.push_back(stoppage);
        if (lastsToTheEnd || stoppage.restart == SetPiece::KickOff)
            findGoal(play, candidates, evidence, stoppages);
    }
    if (stoppages.empty() || stoppages.back().restart != SetPiece::None) { // a clip may end as the ball goes in
        stoppages.push_back({.stop = play.end(), .resume = play.end()});
        findGoal(play, candidates, evidence, stoppages);
    }
    return stoppages;
}

} // namespace rondo::possession
