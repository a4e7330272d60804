#pragma once

#include "media/video/frame_index.h"

#include <span>

namespace rondo {

/// One instant of sound: left and right.
struct Sample {
    std::int16_t left = 0;
    std::int16_t right = 0;
};

constexpr int sampleRate = 48'000;

constexpr std::int64_t sampleAt(Micros time) {
    return time * sampleRate / oneSecond;
}

/// Decodes a video's sound, on the clock of its frames. Use from one thread at a time.
class SoundReader {
public:
    explicit SoundReader(FrameIndexPtr index);
    ~SoundReader();

    /// Goes on into what was recorded since, by the index that indexMore() made.
    void grow(FrameIndexPtr index) { latest_ = std::move(index); }
    /// Fills `samples` from number `first` on; 0 is at the first frame. Silence where the video has no sound.
    /// Reading on from where the last call ended needs no seek.
    void read(std::int64_t first, std::span<Sample> samples);

private:
    class Decoder;

    FrameIndexPtr index_; ///< that the decoder was opened by
    FrameIndexPtr latest_;
    std::unique_ptr<Decoder> decoder_;
    std::vector<Sample> block_;
    std::int64_t blockStart_ = 0;
    std::int64_t readTo_ = 0;
};

} // namespace rondo
