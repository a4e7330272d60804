#pragma once

#include "detect/touch/feature_rows.h"
#include "detect/touch/stoppages.h"
#include "learn/boosted_trees.h"

namespace rondo::possession {

enum class Gain : std::uint8_t { None, Reception, Recovery };
enum class Kick : std::uint8_t { None, Pass, Shot, Clearance };
constexpr std::size_t gainClasses = 3;
constexpr std::size_t kickClasses = 4;

/// The trained parts of a model, in the order in which they are applied.
struct Classifiers {
    BoostedTrees touch;   ///< whether a candidate's player has the ball
    BoostedTrees context; ///< the same again, knowing the scores of its neighbours
    BoostedTrees restart; ///< whether a spell's kick restarts play
    BoostedTrees dead;    ///< whether the ball is dead in a second
    BoostedTrees scorer;  ///< whether a candidate scored the goal that follows
    BoostedTrees shot;    ///< whether a candidate is a shot
    BoostedTrees gain;    ///< how a spell of live play begins
    BoostedTrees kick;    ///< how it ends
};

/// Proposes the candidates of `play` and scores them twice, the second time among their neighbours.
std::vector<Candidate> scoreTouches(const Classifiers& classifiers, const TrackedPlay& play);

/// A spell with the probabilities of what it holds.
struct ClassifiedSpell : Spell {
    std::array<double, gainClasses> gains{};
    std::array<double, kickClasses> kicks{};

    double chanceOf(Gain gain) const { return gains[std::size_t(gain)]; }
    double chanceOf(Kick kick) const { return kicks[std::size_t(kick)]; }
};

/// Classifies the spells and seconds of scored candidates, and decodes the stoppages from both. Goals have no scorers
/// yet.
std::vector<Stoppage> decodeStoppages(const Classifiers& classifiers, const TrackedPlay& play,
                                      const std::vector<Candidate>& candidates);

/// Finds the shots among the scored candidates of live play, groups all into spells and classifies those. A spell that
/// neither gains nor plays the ball is dropped, and its neighbours are classified anew. The spells point into
/// `candidates` and `stoppages`.
std::vector<ClassifiedSpell> classifySpells(const Classifiers& classifiers, const TrackedPlay& play,
                                            const std::vector<Candidate>& candidates,
                                            const std::vector<Stoppage>& stoppages);

} // namespace rondo::possession
