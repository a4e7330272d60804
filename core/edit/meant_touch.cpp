#include "edit/meant_touch.h"

#include "edit/touch_clues.h"
#include "match/complete_events.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace rondo {
namespace {

constexpr double reactionSeconds = 0.35;
constexpr double snapReachSeconds = 1.5;

/// Whether the analyst's last label before `touch` gives its player the ball.
bool followsOwnLabel(const Match& match, const Touch& touch) {
    constexpr Micros longestTurn = 5 * oneSecond;
    auto event = std::ranges::upper_bound(match.events, touch.at + oneSecond / 10, {}, &Event::at);
    while (event != match.events.begin() && (--event)->at >= touch.at - longestTurn)
        if (event->confirmed() && isOnBall(*event))
            return !canRestartPlay(event->type) && event->playerKey() == touch.player;
    return false;
}

/// How well `touch` suits an event of `type`, up to a factor.
double fitOf(const Match& match, const std::vector<Touch>& touches, const Touch& touch, EventType type) {
    constexpr double ownLabelOdds = 10;
    constexpr double goalkeeperOdds = 100;
    const bool isKick = canRestartPlay(type);
    if (!isKick && type != EventType::Reception && type != EventType::Recovery && type != EventType::Save)
        return touch.chosen ? 1 : touch.confidence / 10;
    const TouchClues& weights = clueWeights(type);
    const TouchClues clues = cluesOf(*match.tracks(touch.at.period), touches, touch, type);
    const double fit = std::exp(std::inner_product(clues.begin(), clues.end(), weights.begin(), 0.0));
    if (const Player* player = match.findPlayer(touch.player); type == EventType::Save && player && player->goalkeeper)
        return fit * goalkeeperOdds;
    return isKick && followsOwnLabel(match, touch) ? fit * ownLabelOdds : fit;
}

} // namespace

double KeyPress::timingOf(double late) const {
    const auto bell = [](double away, double width) { return std::pow(1 + away * away / (5 * width * width), -3); };
    // Whoever has paused has either stepped to the touch, or paused as late as they would have pressed.
    const double pace = speed > 0 ? speed : 1;
    const double away = late - reactionSeconds * pace;
    const double watched = bell(away, (0.08 + 0.08 * pace) * (away > 0 ? 1.4 * slowness : 1));
    return speed > 0 ? watched : watched + 3 * bell(late, 0.04);
}

Micros KeyPress::reach() const {
    return fromSeconds(snapReachSeconds * slowness + reactionSeconds * speed);
}

std::vector<MeantTouch> meantTouches(const Match& match, const std::vector<Touch>& touches, const KeyPress& press) {
    std::map<PlayerKey, MeantTouch> players;
    for (const Touch& touch : touches) {
        const double late = toSeconds(press.at.time - touch.at.time);
        if (std::abs(late - reactionSeconds * press.speed) > snapReachSeconds * press.slowness)
            continue;
        const double weight = fitOf(match, touches, touch, press.type) * press.timingOf(late);
        if (MeantTouch& meant = players[touch.player]; !meant.touch || weight > meant.weight)
            meant = {&touch, weight};
    }
    std::vector<MeantTouch> ranked;
    for (const auto& [player, meant] : players)
        ranked.push_back(meant);
    std::ranges::stable_sort(ranked, std::greater(), &MeantTouch::weight);
    return ranked;
}

} // namespace rondo
