#include "detect/touch/spells.h"

#include <algorithm>
#include <array>
#include <map>

namespace rondo::possession {
namespace {

constexpr double leniency = 1.2;          // log-odds added to each score, which lets in touches from a chance of 23% up
constexpr double handOverCost = 0.2;      // log-odds that each change of player costs
constexpr double quickestHandOver = 0.03; // s: under one frame, so two players never share a touch
constexpr double longestFlight = 7;       // s: a ball that nobody touches for longer is loose or dead
constexpr double longestUnseen = 2;       // s for which the ball can be missing and still be followed

/// The best sequence that ends in a certain candidate.
struct Sequence {
    double score = 0;
    std::ptrdiff_t last = -1;

    void keepBetter(const Sequence& other) {
        if (other.score > score)
            *this = other;
    }
};

/// Whether the ball was lost from sight, left the pitch or lay still between two touches by one player.
bool breaksSpell(const TrackedPlay& play, const Candidate& from, const Candidate& to) {
    constexpr double restingWander = 0.7; // m by which tracking moves a ball at rest
    constexpr double longestRest = 5;     // s: players seldom stand on a live ball for longer
    constexpr double offThePitch = 1;     // m: a dribble along the line can seem this far out
    if (to.time - from.time < longestUnseen)
        return false;
    double stillSince = from.time;
    Point restingPlace = from.place;
    for (std::size_t index = from.in; index < to.out; ++index) {
        const BallSample& sample = play.ball[index];
        if (distance(sample.place, restingPlace) > restingWander) {
            restingPlace = sample.place;
            stillSince = sample.time;
        }
        if (play.ball[index + 1].time - sample.time > longestUnseen || play.outside(sample.place) > offThePitch ||
            sample.time - stillSince > longestRest)
            return true;
    }
    return to.time - from.time > longestFlight;
}

Flight followBall(const TrackedPlay& play, const Candidate& kick, const Candidate* next, double stop) {
    const BallPath& ball = play.ball;
    // A ball that crosses a line and comes back within both of these was only misplaced by the tracker.
    constexpr double surelyOutDistance = 1.5; // m
    constexpr double surelyOutTime = 1.5;     // s
    const double nextTime = next ? next->time : INFINITY;
    Flight flight{Flight::End::Unseen, kick.time, kick.place};
    std::optional<Flight> crossing;
    for (std::size_t index = kick.out; index < ball.size(); ++index) {
        const BallSample& sample = ball[index];
        if (std::min(sample.time, nextTime) - flight.time > longestUnseen)
            break;
        if (next && sample.time >= nextTime)
            return {Flight::End::Touched, next->time, next->place};
        if (sample.time > std::min(kick.time + longestFlight, stop + 0.5)) {
            flight.end = Flight::End::Loose;
            break;
        }
        const double was = play.outside(flight.place);
        const double is = play.outside(sample.place);
        if (is <= 0) {
            crossing.reset();
        } else if (was <= 0) {
            const double share = was / (was - is);
            crossing = {Flight::End::Out, flight.time + (sample.time - flight.time) * share,
                        flight.place + (sample.place - flight.place) * share};
        }
        if (crossing && (is > surelyOutDistance || sample.time > crossing->time + surelyOutTime))
            break;
        flight.time = sample.time;
        flight.place = sample.place;
    }
    return crossing.value_or(flight);
}

} // namespace

std::vector<const Candidate*> chooseTouches(const std::vector<Candidate>& candidates) {
    std::vector<const Candidate*> likely;
    for (const Candidate& candidate : candidates)
        if (candidate.score + leniency > 0)
            likely.push_back(&candidate);

    std::vector<double> scores;
    std::vector<std::ptrdiff_t> previous;
    std::map<const TrackedPlayer*, Sequence> byPlayer;
    Sequence earlier; // the best that ended long enough ago for another player to follow
    Sequence best;
    std::size_t settled = 0;
    for (const Candidate* candidate : likely) {
        for (; likely[settled]->time < candidate->time - quickestHandOver; ++settled)
            earlier.keepBetter({scores[settled], std::ptrdiff_t(settled)});
        Sequence& own = byPlayer[candidate->player];
        Sequence from = own;
        from.keepBetter({earlier.score - handOverCost, earlier.last});
        own = {from.score + candidate->score + leniency, std::ptrdiff_t(scores.size())};
        scores.push_back(own.score);
        previous.push_back(from.last);
        best.keepBetter(own);
    }
    std::vector<const Candidate*> chosen;
    for (std::ptrdiff_t at = best.last; at >= 0; at = previous[std::size_t(at)])
        chosen.push_back(likely[std::size_t(at)]);
    std::ranges::reverse(chosen);
    return chosen;
}

std::vector<Spell> spellsOf(const TrackedPlay& play, const std::vector<const Candidate*>& touches,
                            const PlayBounds& bounds) {
    const auto isKick = [&](const Candidate* touch) {
        return std::ranges::find(bounds.kicks, touch) != bounds.kicks.end();
    };
    std::vector<Spell> spells;
    for (const Candidate* touch : touches) {
        if (spells.empty() || &spells.back().player() != touch->player || isKick(&spells.back().last()) ||
            breaksSpell(play, spells.back().last(), *touch))
            spells.emplace_back();
        spells.back().touches.push_back(touch);
    }
    for (Spell& spell : spells) {
        // Doubtful touches at either end would move the times of events that surer ones place well.
        const double surest = spell.bestScore();
        std::erase_if(spell.touches,
                      [&](const Candidate* touch) { return touch->score < std::min(0.0, surest) && !isKick(touch); });
    }
    for (std::size_t index = 0; index < spells.size(); ++index)
        spells[index].flight = followBall(
            play, spells[index].last(), index + 1 < spells.size() ? &spells[index + 1].first() : nullptr, bounds.stop);
    return spells;
}

} // namespace rondo::possession
