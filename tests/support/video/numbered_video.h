#pragma once

#include "match/clock.h"

#include <QDir>
#include <QImage>
#include <QStringList>

#include <span>

namespace rondo::test {

/// Runs ffmpeg; `options` are split at spaces. Throws Error with its complaint.
QByteArray runFfmpeg(const QStringList& inputs, const QString& options, const QString& output);

struct NumberedVideo {
    int frames = 200;
    QString rate = "25";
    /// For ffmpeg's output. Input 0 is the pictures.
    QString options = "-c:v libx264 -preset ultrafast -bf 2 -g 50";
    bool sound = false; ///< a tone of toneOf(second) Hz

    /// 96 x 64 pixels. Returns `path`.
    QString writeTo(const QString& path) const;
};

constexpr int toneOf(int second) {
    return 300 + 100 * second;
}

/// The number in the upper half of a picture of any size; -1 where it is damaged, or the picture is not upright.
int numberOn(const QImage& picture);
/// The numbers on all frames, in `area` (fractions of the picture), as ffmpeg decodes them.
std::vector<int> numbersIn(const QString& video, const QRectF& area = {0, 0, 1, 1});
/// Each frame's time from the first, as ffprobe's decoder sees it.
std::vector<Micros> frameTimesByFfprobe(const QString& video);
/// The left channel at 48 kHz, as ffmpeg decodes it.
std::vector<std::int16_t> soundIn(const QString& video);
/// In Hz; 0 for silence.
double pitchOfTone(std::span<const std::int16_t> samples);

} // namespace rondo::test
