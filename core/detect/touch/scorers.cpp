#include "detect/touch/scorers.h"

#include "detect/touch/shot_features.h"
#include "learn/calibration.h"

#include <algorithm>
#include <map>

// All scores are logarithms of odds or of chances.
namespace rondo::possession {
namespace {

/// Scores that the ball flew straight from `touch` into the goal, but for a slight deflection.
double flightScore(const TrackedPlay& play, const Candidate& touch, const Stoppage& stoppage) {
    const BallPath& ball = play.ball;
    const Goal& goal = *stoppage.goal;
    const double length = distance(touch.place, goal.place);
    double aside = 0;
    double back = 0; // the most that the ball moved away from the goal, as after a save
    double unseen = 0;
    double nearest = length;
    double time = touch.time;
    for (std::size_t index = touch.out; index < ball.size() && ball[index].time <= stoppage.stop; ++index) {
        const BallSample& sample = ball[index];
        aside = std::max(aside, distanceToSegment(sample.place, touch.place, goal.place));
        nearest = std::min(nearest, distance(sample.place, goal.place));
        back = std::max(back, distance(sample.place, goal.place) - nearest);
        unseen += std::max(0.0, sample.time - time - 1.5 * ball.interval());
        time = sample.time;
    }
    constexpr double slowestGoal = 7; // m/s on average; few go in more slowly
    const double delay = std::max(0.0, stoppage.stop - touch.time - 0.3 - length / slowestGoal);
    return -1.5 * std::max(0.0, aside - 0.7 - 0.05 * length) - 2.5 * std::max(0.0, back - 0.5) - unseen - 2 * delay;
}

/// Scores that nobody else played the ball at `touch`, and nobody after it. A defender who only deflects a shot does
/// not count.
double lastTouchScore(const Candidate& touch, std::span<const Candidate> touches, int end) {
    constexpr double sameTouch = 0.07;      // s
    constexpr double deflectedShare = 0.25; // of the goals with a defender or goalkeeper in the way
    double score = 0;
    for (const Candidate& later : touches) {
        const bool deflects = touch.player->sign == end && later.player->sign != end;
        if (later.time > touch.time + sameTouch)
            score += std::log(1 - sigmoid(later.score) * (deflects ? 1 - deflectedShare : 0.97));
        else if (later.time > touch.time - sameTouch && later.player != touch.player)
            score += std::log(1 - 0.9 * sigmoid(later.score));
    }
    return score;
}

/// What the rules say of a candidate as the touch that scored.
struct WeighedTouch {
    const Candidate* touch = nullptr;
    double flightScore = 0;
    double lastTouchScore = 0;
    double score = 0;
};

std::vector<WeighedTouch> weighTouches(const TrackedPlay& play, const std::vector<Candidate>& candidates,
                                       const Stoppage& stoppage, const Stoppage* before) {
    constexpr double longestFlight = 6; // s
    // About one goal in thirty is an own goal. A touch's score already counts about half of that against it.
    constexpr double ownGoalScore = -1.7;
    const Goal& goal = *stoppage.goal;
    const double earliest = before ? before->resume : -INFINITY;
    const Candidate* restart = before ? before->kick : nullptr;
    const std::span<const Candidate> touches =
        candidatesDuring(candidates, std::max(earliest, stoppage.stop - longestFlight), stoppage.stop);
    std::vector<WeighedTouch> weighed;
    for (const Candidate& touch : touches) {
        if (touch.time == earliest && &touch != restart)
            continue;
        const double length = distance(touch.place, goal.place);
        const double prior = touch.player->sign == goal.end
                                 ? -std::max(0.0, length - 28) / 6
                                 : ownGoalScore - 2 * flag(touch.player->keeper) - std::max(0.0, length - 12) / 3;
        const double touchScore = &touch == restart ? 0 : std::log(sigmoid(touch.score) + 0.003);
        const double flight = flightScore(play, touch, stoppage);
        const double last = lastTouchScore(touch, touches, goal.end);
        weighed.push_back({&touch, flight, last, prior + touchScore + flight + last});
    }
    return weighed;
}

} // namespace

const Candidate* scorerByRules(const TrackedPlay& play, const std::vector<Candidate>& candidates,
                               const Stoppage& stoppage, const Stoppage* before) {
    const std::vector<WeighedTouch> weighed = weighTouches(play, candidates, stoppage, before);
    const auto best = std::ranges::max_element(weighed, {}, &WeighedTouch::score);
    return best != weighed.end() && best->score > stoppage.goal->unseenTouchScore ? best->touch : nullptr;
}

PossibleScorers possibleScorers(const DecodedPlay& decoded, const Stoppage& stoppage) {
    const Goal& goal = *stoppage.goal;
    const Stoppage* before = &stoppage == decoded.stoppages.data() ? nullptr : &stoppage - 1;
    const std::vector<WeighedTouch> weighed = weighTouches(decoded.play, decoded.candidates, stoppage, before);
    double total = std::exp(goal.unseenTouchScore);
    std::map<const TrackedPlayer*, double> totals;
    for (const WeighedTouch& one : weighed) {
        total += std::exp(one.score);
        totals[one.touch->player] += std::exp(one.score);
    }
    PossibleScorers scorers{.touches = {}, .rows = {.values = {}, .columns = scorerColumns}};
    for (const WeighedTouch& one : weighed) {
        const Candidate& touch = *one.touch;
        const double lapse = stoppage.stop - touch.time;
        scorers.touches.push_back(&touch);
        scorers.rows.add(ScorerFeatures{shotFeatures(decoded, touch, goal.end),
                                        {.defends = flag(touch.player->sign != goal.end),
                                         .isKeeper = flag(touch.player->keeper),
                                         .untilGoal = lapse,
                                         .meanSpeed = distance(touch.place, goal.place) / (lapse + 0.02),
                                         .flightScore = one.flightScore,
                                         .lastTouchScore = one.lastTouchScore,
                                         .ruleScore = logit(std::exp(one.score) / total),
                                         .playerRuleScore = logit(totals[touch.player] / total),
                                         .unseenTouchScore = goal.unseenTouchScore,
                                         .timeChance = goal.timeChance}});
    }
    return scorers;
}

void nameScorers(const BoostedTrees& trees, const TrackedPlay& play, const std::vector<Candidate>& candidates,
                 std::vector<Stoppage>& stoppages) {
    // The trees judge each touch alone, but only one scored, so their odds are shared out among the touches.
    constexpr double unseenOdds = 0.25; // that the scorer is none of them
    const DecodedPlay decoded(play, candidates, stoppages);
    for (Stoppage& stoppage : stoppages) {
        if (!stoppage.goal)
            continue;
        const PossibleScorers scorers = possibleScorers(decoded, stoppage);
        const std::vector<float> scores = trees.margins(scorers.rows.values);
        double total = unseenOdds;
        std::map<const TrackedPlayer*, double> odds;
        for (std::size_t index = 0; index < scores.size(); ++index) {
            total += std::exp(scores[index]);
            odds[scorers.touches[index]->player] += std::exp(scores[index]);
        }
        Goal& goal = *stoppage.goal;
        std::pair best(unseenOdds, -float(INFINITY)); // the likeliest player, and then their likeliest touch
        for (std::size_t index = 0; index < scores.size(); ++index) {
            if (const std::pair rank(odds[scorers.touches[index]->player], scores[index]); rank > best) {
                best = rank;
                goal.touch = scorers.touches[index];
                goal.scorerChance = rank.first / total;
            }
        }
    }
}

} // namespace rondo::possession
