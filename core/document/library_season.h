#pragma once

#include "document/workspace.h"
#include "library/season/season.h"

namespace rondo {

/// The library's matches and the open one, with the detector in use. It may be handed to another thread.
inline SeasonSource librarySeason(Workspace& workspace) {
    SeasonSource source{.reading = {.detectorPath = workspace.detectorPath()},
                        .open = workspace.hasMatch() ? workspace.snapshot() : nullptr,
                        .openPath = workspace.document().path()};
    for (const LibraryEntry& entry : workspace.library().entries())
        source.matches.push_back({entry.title, entry.paths});
    return source;
}

} // namespace rondo
