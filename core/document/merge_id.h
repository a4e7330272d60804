#pragma once

#include <cstddef>

namespace rondo {

/// The edits that come in runs, such as the keystrokes of one note.
enum class MergeKind { None, EventNote, EventPlace, ClipTitle, ClipNote, ClipTrim, ReportNotes, ReportCredit };

/// Successive edits with the same one are one undo step, unless its kind is None.
struct MergeId {
    MergeKind kind = MergeKind::None;
    std::size_t subject = 0; ///< tells one event or clip from another

    bool operator==(const MergeId&) const = default;
};

} // namespace rondo
