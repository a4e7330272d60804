#pragma once

#include "detect/touch/decoded_play.h"
#include "detect/touch/feature_rows.h"
#include "learn/boosted_trees.h"

// Shots are judged among all candidates, and not only among the chosen touches: in a crowd, or where a shot is blocked
// at once, the ball's flight says more than the touch does.
namespace rondo::possession {

/// A player's possible shot, at the likeliest of their touches.
struct Shot {
    const Candidate* touch = nullptr;
    double chance = 0;
};

/// Returns whether `touch` is near enough to the goal that its player attacks to be judged as a shot.
bool isInShootingRange(const TrackedPlay& play, const Candidate& touch);

/// Returns the candidates of live play that are in shooting range and not hopeless, in order of time.
std::vector<const Candidate*> possibleShots(const DecodedPlay& decoded);
/// Returns a row of ShotFeatures for each of `touches`.
FeatureRows shotRows(const DecodedPlay& decoded, const std::vector<const Candidate*>& touches);

/// Returns the shots that have any chance, in order of time. Of teammates who may have made one and the same, only the
/// likeliest is kept.
std::vector<Shot> findShots(const BoostedTrees& trees, const DecodedPlay& decoded);

/// Returns the chance of the player's shot at about `touch`; a tiny one where `shots` holds none.
double shotChanceOf(const Candidate& touch, const std::vector<Shot>& shots);

/// Returns `touches` with `shots` among them, and without those that a shot explains away. All are in order of time.
std::vector<const Candidate*> withShots(std::vector<const Candidate*> touches,
                                        const std::vector<const Candidate*>& shots);

} // namespace rondo::possession
