#include "io/write/frame_blocks.h"

#include "base/parallel.h"

#include <QThread>

namespace rondo {

std::vector<const PlayerTrack*> FrameBlock::players() const {
    std::vector<const PlayerTrack*> present;
    for (const PlayerTrack& track : tracks->players)
        if (track.first < end && track.endFrame() > begin)
            present.push_back(&track);
    return present;
}

void writeFrameBlocks(Draft& file, const QByteArray& header, const Tracking& tracking,
                      const std::function<void(const FrameBlock&, TextBuffer&)>& format, const Progress& progress) {
    constexpr std::size_t blockFrames = 512;
    std::vector<FrameBlock> blocks;
    std::size_t framesBefore = 0;
    for (const PeriodTracks& tracks : tracking.periods) {
        for (std::size_t begin = 0; begin < tracks.frameCount(); begin += blockFrames)
            blocks.push_back({&tracks, begin, std::min(begin + blockFrames, tracks.frameCount()), framesBefore});
        framesBefore += tracks.frameCount();
    }

    file.write(header);
    std::vector<TextBuffer> texts(std::size_t(4 * QThread::idealThreadCount()));
    for (std::size_t first = 0; first < blocks.size(); first += texts.size()) {
        progress.report(double(first) / double(blocks.size()));
        const std::size_t count = std::min(texts.size(), blocks.size() - first);
        parallelFor(count, [&](std::size_t index) {
            TextBuffer text = std::move(texts[index]); // so that threads share no cache line
            text.clear();
            format(blocks[first + index], text);
            texts[index] = std::move(text);
        });
        for (std::size_t index = 0; index < count; ++index)
            file.write(texts[index].text());
    }
}

} // namespace rondo
