#include "io/read/input/blocks.h"

#include "base/parallel.h"
#include "base/tr.h"
#include "io/text/values.h"

#include <QLocale>
#include <QThread>

#include <condition_variable>
#include <cstring>
#include <mutex>

namespace rondo {
namespace {

constexpr std::size_t blockBytes = 256 << 10; // stays in a core's cache from reading to merging
constexpr std::size_t blockPadding = 65;

/// Cuts a stream into blocks, for one thread at a time.
class BlockSource {
public:
    BlockSource(const InputFile& file, const BlockLayout& layout)
        : file_(file), layout_(layout), stream_(file.openText()), offset_(readUpTo(*stream_, layout.skip).size()) {}

    /// The next block, held in `buffer`; `offset` becomes its place in the file.
    std::optional<Block> next(std::vector<char>& buffer, qint64& offset) {
        if (ended_ && carried_.empty())
            return std::nullopt;
        std::size_t size = carried_.size();
        buffer.resize(std::max(buffer.size(), size + blockPadding));
        std::ranges::copy(carried_, buffer.begin());
        std::size_t whole = 0;
        while (whole == 0 && !ended_) {
            if (size > limits::recordBytes)
                throw file_.errorAt(offset_, Tr::tr("a line or frame is longer than the limit of %1")
                                                 .arg(QLocale().formattedDataSize(limits::recordBytes)));
            const std::size_t wanted = std::max(size, offset_ == layout_.skip ? blockBytes / 16 : blockBytes);
            buffer.resize(std::max(buffer.size(), size + wanted + blockPadding));
            const std::size_t got = stream_->read(buffer.data() + size, wanted);
            ended_ = got < wanted;
            size = withoutDamage({buffer.data(), size + got});
            whole = layout_.wholeRecords ? layout_.wholeRecords({buffer.data(), size})
                                         : std::string_view(buffer.data(), size).rfind('\n') + 1;
        }
        const Block block{{buffer.data(), whole > 0 ? whole : size}, whole == 0};
        carried_.assign(buffer.data() + block.text.size(), buffer.data() + size);
        buffer[block.text.size()] = '\n';
        offset = std::exchange(offset_, offset_ + qint64(block.text.size()));
        return block;
    }

    const ByteStream& stream() const { return *stream_; }
    qint64 offset() const { return offset_; }
    std::optional<qint64> firstNul() const { return firstNul_; }

private:
    /// Blanks the lines that hold NUL bytes, or ends the file at the first; returns the size that is left.
    std::size_t withoutDamage(std::span<char> bytes) {
        const std::string_view text(bytes.data(), bytes.size());
        for (std::size_t at = inDamagedLine_ ? 0 : text.find('\0'); at < text.size(); at = text.find('\0', at)) {
            firstNul_ = firstNul_.value_or(offset_ + qint64(at));
            if (!layout_.linesStandAlone) {
                ended_ = true;
                return at;
            }
            const std::size_t begin = at == 0 ? 0 : text.rfind('\n', at) + 1;
            at = std::min(text.find('\n', at), text.size());
            inDamagedLine_ = at == text.size();
            std::memset(bytes.data() + begin, '\n', at - begin);
        }
        return text.size();
    }

    const InputFile& file_;
    const BlockLayout& layout_;
    std::unique_ptr<ByteStream> stream_;
    qint64 offset_;
    std::vector<char> carried_;
    std::optional<qint64> firstNul_;
    bool inDamagedLine_ = false;
    bool ended_ = false;
};

class BlockPipeline {
public:
    BlockPipeline(const InputFile& file, const BlockLayout& layout) : file_(file), source_(file, layout) {}

    void run(const BlockWorker& worker, const Progress& progress) {
        std::vector<char> buffer;
        while (true) {
            std::unique_lock reading(readMutex_);
            const std::size_t turn = taken_++;
            std::optional<Block> block;
            qint64 offset = 0;
            std::exception_ptr failure;
            try {
                progress.report(source_.stream().fraction());
                block = source_.next(buffer, offset);
                reading.unlock();
                if (block)
                    worker.parse(*block);
            } catch (...) {
                failure = std::current_exception();
            }
            reading = {};
            std::unique_lock merging(mergeMutex_);
            turnChanged_.wait(merging, [&] { return merged_ == turn; });
            ++merged_;
            turnChanged_.notify_all();
            if (stopped_ || (!block && !failure))
                return;
            stopped_ = true;
            merge(worker, block.value_or(Block{}), offset, failure);
            stopped_ = false;
        }
    }

    QStringList warnings() const {
        QStringList found;
        if (const std::optional<qint64> nul = source_.firstNul())
            found << file_.errorAt(*nul, Tr::tr("the file is damaged here (NUL bytes); only what is whole was read"))
                         .message();
        else if (cutAt_ || !source_.stream().breakage().isEmpty())
            found << file_
                         .errorAt(cutAt_.value_or(source_.offset()),
                                  Tr::tr("the file is cut off or damaged here; only what is whole was read"))
                         .message();
        return found;
    }

private:
    void merge(const BlockWorker& worker, const Block& block, qint64 offset, const std::exception_ptr& failure) {
        try {
            if (failure)
                std::rethrow_exception(failure);
            if (block.tail && !source_.stream().breakage().isEmpty())
                cutAt_ = offset;
            else
                worker.merge();
        } catch (const BadRecord& bad) {
            const qint64 at = offset + (bad.where ? bad.where - block.text.data() : 0);
            if (!block.tail || !failure)
                throw bad.where ? file_.errorAt(at, bad.message()) : file_.error(bad.message());
            cutAt_ = at;
        }
    }

    const InputFile& file_;
    BlockSource source_;
    std::mutex readMutex_;
    std::size_t taken_ = 0;
    std::mutex mergeMutex_;
    std::condition_variable turnChanged_;
    std::size_t merged_ = 0;
    bool stopped_ = false; ///< stays set where merge() throws
    std::optional<qint64> cutAt_;
};

} // namespace

QStringList readBlocks(const InputFile& file, const BlockLayout& layout, const std::function<BlockWorker()>& makeWorker,
                       const Progress& progress) {
    constexpr int mostUsefulThreads = 6; // reading and merging are serial
    const bool alone = layout.threads == Threads::InOrder || qsizetype(file.head().size()) < InputFile::headBytes / 4;
    BlockPipeline pipeline(file, layout);
    parallelFor(std::size_t(alone ? 1 : std::min(QThread::idealThreadCount(), mostUsefulThreads)),
                [&](std::size_t) { pipeline.run(makeWorker(), progress); });
    return pipeline.warnings();
}

} // namespace rondo
