#pragma once

#include "detect/touch/candidates.h"

namespace rondo::possession {

/// Returns the likeliest sequence of touches among scored candidates. Nobody touches the ball at the same instant as
/// another, and each change of player needs evidence. Doubtful touches tend to stay, since spells are checked again.
std::vector<const Candidate*> chooseTouches(const std::vector<Candidate>& candidates);

/// Where the ball went after a spell, until it was touched again, left the pitch or was lost from sight.
struct Flight {
    /// The values are features of stored models. Loose is a ball that nobody has touched for longer than any flight.
    enum class End : std::uint8_t { Touched, Out, Unseen, Loose };

    End end = End::Loose;
    double time = 0;
    Point place;
};

struct Stoppage;

/// An unbroken run of one player's touches.
struct Spell {
    std::vector<const Candidate*> touches;
    Flight flight;
    // These two are set once the stoppages are known.
    SetPiece restart = SetPiece::None;  ///< that its kick takes
    const Stoppage* stoppage = nullptr; ///< the next

    const Candidate& first() const { return *touches.front(); }
    const Candidate& last() const { return *touches.back(); }
    const TrackedPlayer& player() const { return *first().player; }
    double bestScore() const { return std::ranges::max(touches, {}, &Candidate::score)->score; }
};

/// What is known of the play between two stoppages.
struct PlayBounds {
    std::vector<const Candidate*> kicks; ///< each ends its spell, and is kept however doubtful it is
    double stop = INFINITY;              ///< no flight is followed much past this time
};

/// Groups `touches`, which are in order of time, into spells, and follows the ball after each. No spell is empty.
std::vector<Spell> spellsOf(const TrackedPlay& play, const std::vector<const Candidate*>& touches,
                            const PlayBounds& bounds = {});

} // namespace rondo::possession
