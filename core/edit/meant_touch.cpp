#include "edit/meant_touch.h"

#include "match/complete_events.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace rondo {
namespace {

constexpr double reactionSeconds = 0.35;
constexpr double snapReachSeconds = 1.5;

/// What speaks for a touch as the one that a key means.
enum Clue : std::uint8_t {
    Sureness,      ///< the detector's log-odds that the player has or plays the ball
    NamedSo,       ///< the logarithm of its chance that the touch is of the key's type
    NamedSoNearby, ///< the same for any player's touch at that instant, and any kick or any gain
    AtRightEnd,    ///< the touch is the last of the player's turn for a kick, and the first for a gain
    HadBallBefore, ///< like the next three, 0 or 1
    OpponentBefore,
    HasBallAfter,
    OpponentAfter,
    BallDistance, ///< a logarithm, as is the next
    BallSpeedAfter,
    BallLeavesThem, ///< the cosine between the way from the player to the ball and the ball's way on
    ClueCount
};

using Clues = std::array<double, ClueCount>;

// Log-odds for a unit of each clue, fitted by a conditional logit to presses 0.15 to 0.6 s late on twelve simulated
// matches, none of which the tests use.
constexpr Clues kickWeights{0.62, 0.75, 0.23, -1.56, 0.36, -0.40, -0.95, 0.02, 0.13, 1.06, -0.14};
constexpr Clues receptionWeights{0.47, 0.56, 0.01, -0.42, -2.67, -1.74, 0.32, -0.02, 0.10, -0.09, -0.26};
constexpr Clues recoveryWeights{0.41, 0.42, 0.20, -0.88, -1.60, 1.00, -0.19, -0.04, -0.33, 0.29, -0.15};

double chanceOfType(const Touch& touch, EventType type) {
    switch (type) {
    case EventType::Pass: return touch.pass;
    case EventType::Shot: return touch.shot;
    case EventType::Clearance: return touch.clearance;
    case EventType::Reception: return touch.reception;
    default: return touch.recovery;
    }
}

Clues cluesOf(const PeriodTracks& tracks, const std::vector<Touch>& touches, const Touch& touch, EventType type) {
    constexpr Micros sameContact = oneSecond / 5;
    constexpr double leastChance = 0.05;
    const bool isKick = canRestartPlay(type);
    const Touch* before = nullptr;
    const Touch* after = nullptr;
    double nearby = 0;
    for (const Touch& other : touches) {
        const Micros later = other.at.time - touch.at.time;
        if (std::abs(later) <= sameContact)
            nearby =
                std::max(nearby, isKick ? other.pass + other.shot + other.clearance : other.reception + other.recovery);
        else if (other.chosen && later < 0)
            before = &other;
        else if (other.chosen && !after)
            after = &other;
    }
    const PlayerTrack* track = tracks.find(touch.player);
    const Point toBall = track ? touch.place - tracks.placeAt(*track, touch.at.time) : Point{};
    const Point onward = tracks.placeAt(tracks.ball, touch.at.time + 2 * sameContact) - touch.place;
    const double cosine = dot(toBall, onward) / ((toBall.length() + 0.1) * (onward.length() + 0.5));
    const auto isOpponent = [&](const Touch* other) { return other && other->player.team != touch.player.team; };
    return {std::clamp(std::log(touch.confidence / (1 - touch.confidence)), -5.0, 3.0),
            std::log(chanceOfType(touch, type) + leastChance),
            std::log(nearby + leastChance),
            double(isKick ? touch.last : touch.first),
            double(before && before->player == touch.player),
            double(isOpponent(before)),
            double(after && after->player == touch.player),
            double(isOpponent(after)),
            std::log(0.3 + (toBall.known() ? toBall.length() : 1)),
            std::log1p(std::isnan(touch.speedAfter) ? 5 : touch.speedAfter),
            std::isnan(cosine) ? 0 : cosine};
}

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
    const Clues& weights = isKick ? kickWeights : type == EventType::Reception ? receptionWeights : recoveryWeights;
    const Clues clues = cluesOf(*match.tracks(touch.at.period), touches, touch, type);
    const double fit = std::exp(std::inner_product(clues.begin(), clues.end(), weights.begin(), 0.0));
    if (const Player* player = match.findPlayer(touch.player); type == EventType::Save && player && player->goalkeeper)
        return fit * goalkeeperOdds;
    return isKick && followsOwnLabel(match, touch) ? fit * ownLabelOdds : fit;
}

/// How likely it is that the key comes `late` seconds of play after the touch that it means, up to a factor. People are
/// more often very late than early.
double timingOf(double late, const KeyPress& press) {
    const auto bell = [](double away, double width) { return std::pow(1 + away * away / (5 * width * width), -3); };
    // Whoever has paused has either stepped to the touch, or paused as late as they would have pressed.
    const double pace = press.speed > 0 ? press.speed : 1;
    const double away = late - reactionSeconds * pace;
    const double watched = bell(away, (0.08 + 0.08 * pace) * (away > 0 ? 1.4 * press.slowness : 1));
    return press.speed > 0 ? watched : watched + 3 * bell(late, 0.04);
}

} // namespace

Micros KeyPress::reach() const {
    return fromSeconds(snapReachSeconds * slowness + reactionSeconds * speed);
}

std::vector<MeantTouch> meantTouches(const Match& match, const std::vector<Touch>& touches, const KeyPress& press) {
    std::map<PlayerKey, MeantTouch> players;
    for (const Touch& touch : touches) {
        const double late = toSeconds(press.at.time - touch.at.time);
        if (std::abs(late - reactionSeconds * press.speed) > snapReachSeconds * press.slowness)
            continue;
        const double weight = fitOf(match, touches, touch, press.type) * timingOf(late, press);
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
