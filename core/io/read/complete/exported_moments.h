#pragma once

#include "io/text/export_marks.h"
#include "match/match.h"

#include <algorithm>

// Measured moments that come back from an export must not stand beside those that Rondo measures again.

namespace rondo {

/// Whether the match has the tracking or the passes that moments are measured from.
inline bool showsPlay(const Match& match) {
    return match.tracking || std::ranges::count(match.events, EventType::Pass, &Event::type) > 0;
}

/// Whether a Sportscode tag is such a moment, and no analyst has added a note to it.
inline bool isExportedMoment(const Event& tag) {
    return tag.note.isEmpty() && std::ranges::count(tag.labels, measuredLabelText, &Label::text) > 0;
}

/// Drops the events whose source is Measured; where they are all that shows the play, they become a provider's.
inline void settleExportedMoments(Match& match) {
    if (showsPlay(match))
        std::erase_if(match.events, [](const Event& event) { return event.source == Source::Measured; });
    for (Event& event : match.events) {
        if (event.source == Source::Measured) {
            event.source = Source::Provider;
            event.id = 0;
        }
    }
}

} // namespace rondo
