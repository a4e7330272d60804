#pragma once

#include "base/progress.h"
#include "match/counted_match.h"

namespace rondo {

/// Leads from the clips of a playlist to their matches. Any thread may use it.
struct ClipMatches {
    /// Never null. Throws Error where the match is not found or cannot be read.
    std::function<CountedPtr(const Clip&, const Progress&)> open;
    /// A key for the clip's player that is the same in every match. It may be unset, or give an empty key.
    std::function<QString(const Clip&)> playerOf;

    /// For clips that all belong to `match`.
    static ClipMatches only(const CountedPtr& match) {
        return {[match](const Clip&, const Progress&) { return match; }};
    }
};

/// Whether showing `clip` takes the measured moments of its match.
inline bool showsMeasures(const Clip& clip) {
    return clip.event < 0 || clip.layers.contains(Layer::Runs);
}

/// Makes `clip` name `match`, as the clips of a playlist across matches do. A slide names none.
inline void nameMatch(Clip& clip, const MatchSetup& match) {
    if (clip.isSlide())
        return;
    clip.match = match.id;
    clip.matchTitle = match.date.isEmpty() ? match.displayTitle() : match.displayTitle() + ", " + match.date;
}

} // namespace rondo
