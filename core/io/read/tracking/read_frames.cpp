#include "io/read/tracking/read_frames.h"

#include "base/tr.h"
#include "io/read/tracking/tracking_builder.h"

namespace rondo {
namespace {

void tellWhatWasLeftOut(const InputFile& file, const FrameBatch::LeftOut& leftOut, Reading& reading) {
    const auto tell = [&](std::size_t count, const QString& cause) {
        if (count > 0)
            reading.warn(file.error(cause).message());
    };
    const std::size_t halfPlaces = leftOut.halfPlaces;
    const std::size_t unknownTargets = leftOut.unknownTargets;
    tell(halfPlaces, Tr::tr("%n position(s) with only one coordinate count as missing", nullptr, int(halfPlaces)));
    tell(unknownTargets,
         Tr::tr("a target on the pitch that is neither player, official nor ball was ignored, %n time(s)", nullptr,
                int(unknownTargets)));
}

} // namespace

void tellOfUntimedRows(const InputFile& file, std::size_t untimed, std::size_t timed, Reading& reading) {
    if (UntimedRow::areTooMany(untimed, timed))
        throw file.error(Tr::tr("the time is missing in %n row(s)", nullptr, int(untimed)));
    if (untimed > 0)
        reading.warn(file.error(Tr::tr("%n row(s) with no time left out", nullptr, int(untimed))).message());
}

void readFrames(const InputFile& file, const BlockLayout& layout, const BlockParser& parse, Reading& reading) {
    FrameBatch::LeftOut leftOut;
    std::size_t rows = 0; // at most
    const auto makeWorker = [&] {
        const auto batch = std::make_shared<FrameBatch>();
        const auto parseBlock = [batch, parse](const Block& block) {
            batch->frames.clear();
            batch->samples.clear();
            batch->leftOut = {};
            parse(block, *batch);
        };
        const auto merge = [&, batch] {
            reading.tracks().add(*batch);
            rows += batch->frames.size() + batch->samples.size();
            leftOut.halfPlaces += batch->leftOut.halfPlaces;
            leftOut.unknownTargets += batch->leftOut.unknownTargets;
            leftOut.untimedRows += batch->leftOut.untimedRows;
        };
        return BlockWorker{parseBlock, merge};
    };
    reading.warnOfAll(readBlocks(file, layout, makeWorker, reading.progress));
    tellOfUntimedRows(file, leftOut.untimedRows, rows, reading);
    tellWhatWasLeftOut(file, leftOut, reading);
    reading.tracks().checkConflicts();
}

void readFrameLines(const InputFile& file, const BlockLayout& layout, const LineParser& parse, Reading& reading) {
    const auto parseLines = [parse](const Block& block, FrameBatch& batch) {
        std::string_view rest = block.text;
        try {
            while (!rest.empty()) {
                const std::size_t length = std::min(rest.find('\n'), rest.size() - 1) + 1;
                if (const std::string_view line = trimmed(rest.substr(0, length)); !line.empty())
                    parse(line, batch);
                rest.remove_prefix(length);
            }
        } catch (BadRecord& bad) {
            bad.where = trimmed(rest).data();
            throw;
        }
    };
    readFrames(file, layout, parseLines, reading);
}

BlockLayout rowsBelow(const TableHeader& header) {
    const auto wholeRows = [](std::span<char> bytes) {
        const std::string_view text(bytes.data(), bytes.size());
        const std::size_t lines = text.rfind('\n') + 1;
        if (text.find('"') >= lines)
            return lines;
        auto quotes = std::count(text.begin(), text.begin() + std::ptrdiff_t(lines), '"');
        for (std::size_t end = lines; end > 0; quotes -= text[--end] == '"')
            if (quotes % 2 == 0 && text[end - 1] == '\n')
                return end;
        return lines; // a stray quote within a cell
    };
    return {header.bodyOffset, wholeRows};
}

void forEachRowOf(const Block& block, const TableHeader& header, const std::function<void(const Row&)>& visit) {
    if (!block.tail)
        return forEachRow(block.text, header, visit);
    forEachRow(block.text, header, [&](const Row& row) {
        if (!header.ragged && qsizetype(row.cells.size()) < header.keys.size())
            throw BadRecord(Tr::tr("the row is cut off"));
        visit(row);
    });
}

} // namespace rondo
