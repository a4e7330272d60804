#pragma once

#include "io/read/input/input_file.h"

namespace rondo {

/// Whole records of a large file. A line feed and 64 more readable bytes follow `text`.
struct Block {
    std::string_view text;
    bool tail = false; ///< what follows the file's last whole record, which may be a record that was cut off
};

/// One thread's state. parse() runs beside other threads; merge() follows it, alone and in the order of the file.
/// Both throw BadRecord.
struct BlockWorker {
    std::function<void(const Block&)> parse;
    std::function<void()> merge;
};

/// InOrder has one worker see every record, for records that mean nothing without those before them.
enum class Threads { All, InOrder };

struct BlockLayout {
    qint64 skip = 0; ///< bytes of header
    /// How many bytes at the start of the text are whole records; it may rewrite them. Called in the order of the file.
    /// Empty for records that are lines.
    std::function<std::size_t(std::span<char>)> wholeRecords;
    bool linesStandAlone = true; ///< reading can go on after a damaged line
    Threads threads = Threads::All;
};

/// Streams a file through all cores, in little memory. Throws Error naming the line of the first bad record. A file
/// that is cut off or has NUL bytes yields what is whole, and the returned warnings say so.
QStringList readBlocks(const InputFile& file, const BlockLayout& layout, const std::function<BlockWorker()>& makeWorker,
                       const Progress& progress);

} // namespace rondo
