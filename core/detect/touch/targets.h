#pragma once

#include "detect/evaluate/gold.h"
#include "detect/touch/classifiers.h"

namespace rondo::possession {

/// The class that a row should get, and how much it counts; a row with a weight of 0 is left out.
struct Target {
    int label = 0;
    double weight = 0;
};

struct SpellTargets {
    Target gain;
    Target kick;
    Target restart;
};

/// Returns whether `gold` labels gaining the ball as well as playing it. Otherwise it trains only how spells end.
bool labelsPossession(const Gold& gold);

/// Turns one period's gold events into training targets for candidates and spells. Labels may be up to about a second
/// off.
class TargetFinder {
public:
    /// `play` and `gold` must outlive it.
    TargetFinder(const TrackedPlay& play, const Gold& gold);

    /// Returns a target for each candidate: 1 where its player has the ball. Unless `exactTimes`, a labelled player's
    /// other candidates near the label are left out. Scores that the candidates already have help to place the labels.
    std::vector<Target> touchTargets(const std::vector<Candidate>& candidates, bool exactTimes) const;
    /// Returns 1 where the ball is dead at `time`. Only gold with set pieces can tell.
    Target deadTarget(double time) const;
    /// A kick that is labelled Unclear counts as no kick, with `unclearWeight`.
    SpellTargets spellTargets(const Spell& spell, double unclearWeight) const;

private:
    /// A gold event on the ball.
    struct TimedEvent {
        double time;
        const Event* event;
    };

    bool labelsAll(EventType type) const { return gold_.types.contains(type); }
    bool labelled(double time) const { return gold_.stretches.contains({period_, fromSeconds(time)}); }
    /// Returns the player's label that is nearest to `time`, within a second, of a type that `accepts` takes; or null.
    const Event* labelNear(const TrackedPlayer& player, double time, bool (*accepts)(EventType)) const;

    const Gold& gold_;
    const TrackedPlay& play_;
    int period_;
    std::vector<TimedEvent> labels_;
    std::vector<double> stops_; ///< when a label says that play stopped
};

} // namespace rondo::possession
