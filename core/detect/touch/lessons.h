#pragma once

#include "detect/evaluate/gold.h"
#include "detect/touch/judges.h"

namespace rondo::possession {

/// The class that a row should get, and how much it counts; a weight of 0 teaches nothing.
struct Lesson {
    int label = 0;
    double weight = 0;
};

struct SpellLessons {
    Lesson gain;
    Lesson kick;
    Lesson restart;
};

/// Whether it labels gaining the ball as well as playing it. Otherwise it teaches only how spells end.
bool tellsWhoHasTheBall(const Gold& gold);

/// Reads one period's gold events as lessons on candidates and spells. Labels may be up to about a second off.
class Teacher {
public:
    /// `gold` must outlive it.
    Teacher(const Scene& scene, const Gold& gold);

    /// Unless `exactTimes`, a labelled player's other candidates near the label teach nothing. Scores that the
    /// candidates already have help to place the labels.
    std::vector<Lesson> touchLessons(const std::vector<Candidate>& candidates, bool exactTimes) const;
    SpellLessons spellLessons(const Spell& spell, double unclearWeight) const;

private:
    /// A gold event on the ball.
    struct Mark {
        double time;
        const Event* event;
    };

    bool vouchesFor(EventType type) const { return gold_.types.contains(type); }
    bool labelled(double time) const { return gold_.stretches.contains({period_, fromSeconds(time)}); }
    /// The player's nearest mark to `time` within a second that `accepts` its type, or null.
    const Event* markNear(const Actor& actor, double time, bool (*accepts)(EventType)) const;

    const Gold& gold_;
    const Scene& scene_;
    int period_;
    std::vector<Mark> marks_;
};

} // namespace rondo::possession
