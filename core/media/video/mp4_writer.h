#pragma once

#include "base/progress.h"
#include "media/video/sound_reader.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace rondo {

struct Mp4Settings {
    QSize size; ///< with even sides
    double rate = 25;
    bool quick = false;          ///< encodes several times faster, into a larger file with plainer sound
    bool isExportedClip = false; ///< marks the file, for VideoInfo::isExportedClip
};

/// Encodes pictures and sound as H.264 and AAC through the ffmpeg program. Nothing is at `path` before publish(), and
/// a writer that is destroyed earlier leaves nothing behind. Use from one thread; its calls block.
class Mp4Writer {
public:
    Mp4Writer(QString path, Mp4Settings settings, const Progress& progress);
    ~Mp4Writer();

    /// All sound comes before the first picture. Without any, the file has no sound track.
    void addSound(std::span<const Sample> samples);
    /// RGB32, of the settings' size.
    void addPicture(const QImage& picture);
    /// Waits for the encoder. Throws Error with its complaint.
    void finish();
    /// Puts the finished file in place.
    void publish();

private:
    void start();
    [[noreturn]] void fail(const QString& cause) const;

    QString path_;
    Mp4Settings settings_;
    Progress progress_;
    QTemporaryDir folder_; ///< beside `path_`, so that publishing is a rename
    QFile sound_;
    QByteArray planes_;
    QProcess encoder_;
};

} // namespace rondo
