#pragma once

#include "formats/input/blocks.h"
#include "formats/input/table.h"
#include "formats/reading.h"
#include "formats/tracking/frame_batch.h"

namespace rondo {

/// Each thread works with its own copy, so it may keep what it has looked up. Throws BadRecord.
using BlockParser = std::function<void(const Block& block, FrameBatch& batch)>;
using LineParser = std::function<void(std::string_view line, FrameBatch& batch)>;

/// Streams a tracking file into `reading`.
void readFrames(const InputFile& file, const BlockLayout& layout, const BlockParser& parse, Reading& reading);
/// For a file with a frame on each line. Lines come trimmed, and never empty.
void readFrameLines(const InputFile& file, qint64 headerBytes, const LineParser& parse, Reading& reading);

/// The layout of a table's rows, which may have line breaks within quotes.
BlockLayout rowsBelow(const TableHeader& header);
/// forEachRow(), where a short last row counts as cut off.
void forEachRowOf(const Block& block, const TableHeader& header, const std::function<void(const Row&)>& visit);

/// Calls `read` for each file, with its share of the progress.
void forEachFile(const InputFiles& files, Reading& reading, const std::function<void(const InputFile&)>& read);

} // namespace rondo
