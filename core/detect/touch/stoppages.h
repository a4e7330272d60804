#pragma once

#include "detect/touch/spells.h"

namespace rondo::possession {

/// The ball's going into a goal.
struct Goal {
    int end = 1;                 ///< 1 for the goal at +x
    Point place;                 ///< on the goal line
    double timeChance = 0;       ///< that it went in at the stoppage's start, and not at some other time
    double unseenTouchScore = 0; ///< the logarithm of the chance that the touch which sent it in was not seen
    // These two are set by nameScorers().
    const Candidate* touch = nullptr; ///< that most likely sent it in; null where that was not seen
    double scorerChance = 0;          ///< that it was the player of `touch`
};

/// The time from when play stops until it restarts. Times are seconds.
struct Stoppage {
    double stop = 0;
    double resume = 0;
    Point place;                       ///< of the ball as play stopped; unknown where it had been unseen for a while
    SetPiece restart = SetPiece::None; ///< None where the recording ends first
    const Candidate* kick = nullptr;   ///< that restarts play; null where it was not seen
    double confidence = 0;             ///< that play stopped here
    std::optional<Goal> goal;
};

/// What the classifiers say of one period's stoppages.
struct StoppageEvidence {
    std::vector<double> seconds;      ///< see secondsOf()
    std::vector<float> deadScores;    ///< for each second, the log-odds that the ball is dead
    std::vector<Spell> spells;        ///< of all chosen touches, whether the ball was live or not
    std::vector<float> restartScores; ///< for each spell, the log-odds that its kick restarts play
};

/// Returns the likeliest stoppages in order of time, each judged as a whole: how play stopped, how it restarts, and
/// whether a goal was scored. Live play lies between any two. They point into `candidates`.
std::vector<Stoppage> findStoppages(const TrackedPlay& play, const std::vector<Candidate>& candidates,
                                    const StoppageEvidence& evidence);

/// Returns the candidates of [from, to].
inline std::span<const Candidate> candidatesDuring(const std::vector<Candidate>& candidates, double from, double to) {
    const auto begin = std::ranges::lower_bound(candidates, from, {}, &Candidate::time);
    return {begin, std::max(begin, std::ranges::upper_bound(candidates, to, {}, &Candidate::time))};
}

} // namespace rondo::possession
