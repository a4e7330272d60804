#pragma once

#include "base/draft.h"
#include "base/progress.h"
#include "match/tracking.h"

#include <QByteArray>

#include <charconv>
#include <string_view>

namespace rondo {

/// A growing text for millions of numbers, several times faster than formatting each with the standard library.
class TextBuffer {
public:
    void clear() { size_ = 0; }
    std::string_view text() const { return {bytes_.data(), size_}; }

    TextBuffer& operator<<(QByteArrayView text) {
        std::copy(text.begin(), text.end(), room(std::size_t(text.size())));
        size_ += std::size_t(text.size());
        return *this;
    }
    TextBuffer& operator<<(char letter) {
        *room(1) = letter;
        ++size_;
        return *this;
    }
    /// A finite length in metres, to the millimetre and without trailing zeros.
    TextBuffer& operator<<(double metres) {
        constexpr std::size_t longest = 24;
        char* out = room(longest);
        const auto millimetres = std::uint64_t(std::min(std::abs(metres), 1e12) * 1000 + 0.5); // NOLINT: not negative
        *out = '-';
        out += metres < 0 && millimetres > 0;
        out = std::to_chars(out, out + longest - 5, millimetres / 1000).ptr;
        const auto fraction = unsigned(millimetres % 1000);
        out[0] = '.';
        out[1] = char('0' + fraction / 100);
        out[2] = char('0' + fraction / 10 % 10);
        out[3] = char('0' + fraction % 10);
        size_ = std::size_t(out - bytes_.data()) + 2 + (fraction % 100 != 0) + (fraction % 10 != 0);
        return *this;
    }

private:
    char* room(std::size_t needed) {
        if (size_ + needed > bytes_.size())
            bytes_.resize(2 * (size_ + needed));
        return bytes_.data() + size_;
    }

    std::vector<char> bytes_;
    std::size_t size_ = 0;
};

/// The frames [begin, end) of one period.
struct FrameBlock {
    const PeriodTracks* tracks = nullptr;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t framesBefore = 0; ///< in earlier periods

    /// The players and officials who have a position in any of the frames.
    std::vector<const PlayerTrack*> players() const;
};

/// Writes `header` and then each block's text in order, formatting on all cores with a few megabytes in hand.
void writeFrameBlocks(Draft& file, const QByteArray& header, const Tracking& tracking,
                      const std::function<void(const FrameBlock&, TextBuffer&)>& format, const Progress& progress);

/// Whether both coordinates are numbers that can be written.
inline bool isFinite(Point place) {
    return std::isfinite(place.x) && std::isfinite(place.y);
}

} // namespace rondo
