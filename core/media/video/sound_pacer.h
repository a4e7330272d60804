#pragma once

#include "media/video/sound_reader.h"

namespace rondo {

/// Chooses the samples for an audio device, whose clock is its own, so that what is heard stays with the picture.
class SoundPacer {
public:
    explicit SoundPacer(FrameIndexPtr index) : reader_(std::move(index)) {}

    void grow(FrameIndexPtr index) { reader_.grow(std::move(index)); }

    /// `count` samples to go after the `queued` ones that the device has yet to play, while the picture is at `time`.
    std::span<const Sample> next(Micros time, std::int64_t queued, std::int64_t count) {
        // This drift is less than people notice, and more than the uncertainty of `queued`.
        constexpr std::int64_t slack = sampleAt(60'000);
        if (const std::int64_t due = sampleAt(time) + queued; !next_ || std::abs(due - *next_) > slack)
            next_ = due;
        samples_.resize(std::size_t(count));
        reader_.read(*next_, samples_);
        *next_ += count;
        return samples_;
    }

private:
    SoundReader reader_;
    std::optional<std::int64_t> next_;
    std::vector<Sample> samples_;
};

} // namespace rondo
