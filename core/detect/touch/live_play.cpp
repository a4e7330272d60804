#include "detect/touch/live_play.h"

#include <algorithm>

namespace rondo::possession {

std::vector<Spell> liveSpells(const TrackedPlay& play, const std::vector<const Candidate*>& touches,
                              const std::vector<Stoppage>& stoppages, const std::vector<const Candidate*>& shots) {
    constexpr double secondTouch = 1.5; // s: the taker may not play the ball again, so within this they only seem to
    constexpr double stopError = 0.1;   // s
    constexpr double sameShot = 0.6;    // s
    std::vector<Spell> spells;
    const Stoppage* before = nullptr;
    auto touch = touches.begin();
    for (const Stoppage& stoppage : stoppages) {
        const Candidate* kick = before ? before->kick : nullptr;
        const Candidate* scorer = stoppage.goal ? stoppage.goal->touch : nullptr;
        const double from = before ? before->resume : -INFINITY;
        const double to = scorer ? scorer->time : std::min(stoppage.stop + stopError, stoppage.resume);
        std::vector<const Candidate*> live;
        if (kick)
            live.push_back(kick);
        for (; touch != touches.end() && (*touch)->time < to; ++touch) {
            const double time = (*touch)->time;
            const bool repeatsKick = kick && (*touch)->player == kick->player && time < from + secondTouch;
            const bool rivalsScorer = scorer && (*touch)->player != scorer->player && time > to - stopError;
            if (time > from && !repeatsKick && !rivalsScorer)
                live.push_back(*touch);
        }
        if (scorer && scorer != kick)
            live.push_back(scorer);
        PlayBounds bounds{.kicks = {kick, scorer}, .stop = stoppage.stop};
        // A shot just before the scorer's touch is the same shot, and must not split their spell.
        for (const Candidate* shot : shots)
            if (shot->time > from && shot->time < to - (scorer ? sameShot : 0))
                bounds.kicks.push_back(shot);
        std::vector<Spell> found = spellsOf(play, live, bounds);
        for (Spell& spell : found) {
            spell.restart = &spell.last() == kick ? before->restart : SetPiece::None;
            spell.stoppage = &stoppage;
        }
        std::ranges::move(found, std::back_inserter(spells));
        before = &stoppage;
    }
    return spells;
}

} // namespace rondo::possession
