#pragma once

#include "io/read/input/blocks.h"
#include "io/read/input/table.h"
#include "io/read/reading.h"
#include "io/read/tracking/frame_batch.h"

namespace rondo {

/// Each thread works with its own copy, so it may keep what it has looked up. Throws BadRecord.
using BlockParser = std::function<void(const Block& block, FrameBatch& batch)>;
using LineParser = std::function<void(std::string_view line, FrameBatch& batch)>;

/// Streams a tracking file into `reading`.
void readFrames(const InputFile& file, const BlockLayout& layout, const BlockParser& parse, Reading& reading);
/// For a file with a frame on each line. Lines come trimmed, and never empty.
void readFrameLines(const InputFile& file, const BlockLayout& layout, const LineParser& parse, Reading& reading);

/// Warns of a table's rows that have no time, or throws Error where UntimedRow::areTooMany().
void tellOfUntimedRows(const InputFile& file, std::size_t untimed, std::size_t timed, Reading& reading);

/// The layout of a table's rows, which may have line breaks within quotes.
BlockLayout rowsBelow(const TableHeader& header);
/// forEachRow(), where a short last row counts as cut off.
void forEachRowOf(const Block& block, const TableHeader& header, const std::function<void(const Row&)>& visit);

/// forEachRowOf() with a short cut: `scan(start)` takes a row that has the usual form and returns where the next
/// starts, or returns null to leave the row to `visit`.
template <class Scan>
void scanRows(const Block& block, const TableHeader& header, const Scan& scan,
              const std::function<void(const Row&)>& visit) {
    if (block.tail || header.decimalMark != '.' || block.text.find('"') != std::string_view::npos)
        return forEachRowOf(block, header, visit);
    const char* const end = block.text.data() + block.text.size();
    for (const char* row = block.text.data(); row < end;) {
        const char* next = nullptr;
        try {
            next = scan(row);
        } catch (const BadRecord&) {
            // `visit` names the fault.
        }
        if (!next) {
            next = std::find(row, end - 1, '\n') + 1;
            forEachRow({row, next}, header, visit);
        }
        row = next;
    }
}

} // namespace rondo
