#pragma once

#include "base/draft.h"
#include "base/progress.h"
#include "media/video/sound_reader.h"
#include "media/video/yuv_picture.h"

#include <QImage>
#include <QProcess>

#include <optional>

namespace rondo {

struct Mp4Settings {
    QSize size; ///< with even sides
    double rate = 25;
    bool quick = false;                        ///< encodes several times faster, into a larger file with plainer sound
    bool isExportedClip = false;               ///< marks the file, for VideoInfo::isExportedClip
    ColourMatrix matrix = ColourMatrix::Bt601; ///< or Bt709
};

/// Encodes pictures and sound as H.264 and AAC through the ffmpeg program. They go into `file`, which the caller
/// publishes after finish(). Use from one thread; its calls block.
class Mp4Writer {
public:
    Mp4Writer(Draft& file, Mp4Settings settings, const Progress& progress);
    ~Mp4Writer();

    /// All sound comes before the first picture. Without any, the file has no sound track.
    void addSound(std::span<const Sample> samples);
    /// RGB32, of the settings' size.
    void addPicture(const QImage& picture);
    /// Of the settings' size and matrix.
    void addPicture(const YuvPicture& picture);
    /// Waits for the encoder. Throws Error with its complaint.
    void finish();

private:
    void start();
    [[noreturn]] void failWith(const QByteArray& complaints) const;

    Draft& file_;
    Mp4Settings settings_;
    Progress progress_;
    std::optional<Draft> sound_; ///< raw samples, never published
    YuvPicture converted_;
    bool isStarted_ = false;
    QProcess encoder_;
};

} // namespace rondo
