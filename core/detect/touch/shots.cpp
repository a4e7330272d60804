#include "detect/touch/shots.h"

#include "detect/touch/shot_features.h"

#include <algorithm>

namespace rondo::possession {
namespace {

constexpr double oneShot = 0.6;     // s within which a player's candidates stand for the same shot
constexpr double sameContact = 0.3; // s within which those of teammates do
constexpr double leastChance = 0.01;

bool standsForSameShot(const Candidate& shot, const Candidate& other) {
    return other.player->sign == shot.player->sign &&
           std::abs(other.time - shot.time) < (other.player == shot.player ? oneShot : sameContact);
}

} // namespace

bool isInShootingRange(const TrackedPlay& play, const Candidate& touch) {
    constexpr double longestShot = 38; // m
    return distance(touch.place, play.pitch.goal(touch.player->sign)) < longestShot;
}

std::vector<const Candidate*> possibleShots(const DecodedPlay& decoded) {
    constexpr double hopeless = -3.5; // log-odds
    std::vector<const Candidate*> touches;
    auto stoppage = decoded.stoppages.begin();
    const Candidate* restart = nullptr;
    for (const Candidate& touch : decoded.candidates) {
        for (; stoppage != decoded.stoppages.end() && stoppage->resume <= touch.time; ++stoppage)
            restart = stoppage->kick;
        const bool dead = stoppage != decoded.stoppages.end() && stoppage->stop < touch.time;
        if (!dead && (touch.score > hopeless || &touch == restart) && isInShootingRange(decoded.play, touch))
            touches.push_back(&touch);
    }
    return touches;
}

FeatureRows shotRows(const DecodedPlay& decoded, const std::vector<const Candidate*>& touches) {
    FeatureRows rows{.values = {}, .columns = shotColumns};
    for (const Candidate* touch : touches)
        rows.add(shotFeatures(decoded, *touch, touch->player->sign));
    return rows;
}

std::vector<Shot> findShots(const BoostedTrees& trees, const DecodedPlay& decoded) {
    constexpr double teammatesShare = 0.5; // a teammate's chance says that there was a shot, if not whose
    const std::vector<const Candidate*> touches = possibleShots(decoded);
    const std::vector<float> chances = trees.probabilities(shotRows(decoded, touches).values);
    std::vector<Shot> open;
    for (std::size_t index = 0; index < touches.size(); ++index)
        if (chances[index] > leastChance)
            open.push_back({touches[index], chances[index]});
    std::ranges::stable_sort(open, std::greater(), &Shot::chance);
    std::vector<Shot> shots;
    for (const Shot& next : open) {
        const auto same =
            std::ranges::find_if(shots, [&](const Shot& shot) { return standsForSameShot(*shot.touch, *next.touch); });
        if (same == shots.end())
            shots.push_back(next);
        else
            same->chance += std::min(1 - same->chance, next.chance) *
                            (same->touch->player == next.touch->player ? 1 : teammatesShare);
    }
    std::ranges::stable_sort(shots, {}, [](const Shot& shot) { return shot.touch->time; });
    return shots;
}

double shotChanceOf(const Candidate& touch, const std::vector<Shot>& shots) {
    const auto timeOf = [](const Shot& shot) { return shot.touch->time; };
    auto shot = std::ranges::lower_bound(shots, touch.time - oneShot, {}, timeOf);
    for (; shot != shots.end() && timeOf(*shot) < touch.time + oneShot; ++shot)
        if (shot->touch->player == touch.player)
            return shot->chance;
    return leastChance / 4;
}

std::vector<const Candidate*> withShots(std::vector<const Candidate*> touches,
                                        const std::vector<const Candidate*>& shots) {
    constexpr double sameInstant = 0.03; // s
    for (const Candidate* shot : shots) {
        const auto explained = [&](const Candidate* other) {
            const double lapse = other->time - shot->time;
            return std::abs(lapse) < sameInstant ||
                   (standsForSameShot(*shot, *other) && (lapse > 0 || other->player != shot->player));
        };
        const auto first = std::ranges::lower_bound(touches, shot->time - oneShot, {}, &Candidate::time);
        const auto end = std::ranges::upper_bound(touches, shot->time + oneShot, {}, &Candidate::time);
        touches.erase(std::remove_if(first, end, explained), end);
        touches.insert(std::ranges::lower_bound(touches, shot->time, {}, &Candidate::time), shot);
    }
    return touches;
}

} // namespace rondo::possession
