#include "library/sets/clips_in_library.h"

#include "base/error.h"
#include "base/tr.h"

namespace rondo {

ClipMatches clipMatchesIn(const IndexPtr& index, const CountedPtr& own) {
    const auto open = [index, own](const Clip& clip, const Progress& progress) -> CountedPtr {
        if (own && (clip.match.isEmpty() || clip.match == own->id))
            return own;
        if (!index->findMatch(clip.match))
            throw Error(clip.matchTitle.isEmpty() ? Tr::tr("The match of this clip was not found")
                                                  : Tr::tr("The match “%1” was not found").arg(clip.matchTitle));
        if (!showsMeasures(clip))
            return index->open(clip.match, progress);
        const AnalysisPtr analysis = index->analysis(clip.match, progress);
        return {analysis, &analysis->match()};
    };
    const auto playerOf = [index](const Clip& clip) {
        const IndexedMatch* match = index->findMatch(clip.match);
        return match && match->playerKeys.contains(clip.player) ? match->playerKeys.at(clip.player) : QString();
    };
    return {open, playerOf};
}

} // namespace rondo
