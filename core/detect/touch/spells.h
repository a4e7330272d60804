#pragma once

#include "detect/touch/candidates.h"

namespace rondo::possession {

/// The likeliest sequence of touches among scored candidates: nobody touches the ball at the same instant as another,
/// and each change of player needs evidence. It leans towards keeping doubtful ones, which are judged again as spells.
std::vector<const Candidate*> chooseTouches(const std::vector<Candidate>& candidates);

/// Where the ball went after a spell, until it was touched again, left the pitch or was lost from sight.
struct Flight {
    enum class End : std::uint8_t { Touched, Out, Unseen, Loose };

    End end = End::Loose;
    double time = 0;
    Point place;
};

/// An unbroken run of one player's touches.
struct Spell {
    std::vector<const Candidate*> touches;
    Flight flight;

    const Candidate& first() const { return *touches.front(); }
    const Candidate& last() const { return *touches.back(); }
    const Actor& actor() const { return *first().actor; }
};

std::vector<Spell> spellsOf(const Scene& scene, const std::vector<const Candidate*>& touches);

} // namespace rondo::possession
