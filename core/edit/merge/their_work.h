#pragma once

#include "match/match.h"

namespace rondo {

/// What a colleague has sent of a match.
struct TheirWork {
    enum class Form : std::uint8_t {
        Project,  ///< with its playlists, notes and labelled stretches
        Events,   ///< a table or a provider's feed, in which each event says where it came from
        Timeline, ///< Sportscode's, in which a detection or a provider's event looks like a label
    };

    QString file; ///< for messages
    Form form = Form::Events;
    Match match; ///< its warnings are those of reading the file just now
};

/// Puts `theirs` in the terms of `mine`: the same home team, the same shirt number for a player of the same name, the
/// same ends, and the same time for a frame of the same video. Throws Error where it is plainly another match.
void conformTo(const Match& mine, TheirWork& theirs);

} // namespace rondo
