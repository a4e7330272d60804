#pragma once

#include "library/library.h"
#include "library/sets/match_set.h"
#include "ui/common/table_model.h"

namespace rondo {

/// A line of the Library page: a match, or an entry that has not been read.
struct LibraryRow {
    LibraryEntry entry;
    const IndexedMatch* match = nullptr;
    bool counts = false; ///< otherwise it is unread, or another form of its match counts
    QString failure;
};

/// The latest opened or added first; of an archive, the latest played. They point into `index`.
std::vector<LibraryRow> libraryRows(const std::vector<LibraryEntry>& entries, const MatchIndex& index);

std::vector<TableColumn> libraryColumns();
TableCell libraryCell(const LibraryRow& row, int column);

enum class Grouping : std::uint8_t { Competition, Team, Month };

struct LibraryGroup {
    QString title;
    SetChoice choice; ///< gives its matches
    int size = 0;
};

/// All matches, and then each group.
std::vector<LibraryGroup> libraryGroups(const MatchIndex& index, Grouping grouping);

} // namespace rondo
