#pragma once

#include "document/jobs.h"
#include "media/video/frame_feed.h"
#include "ui/media/video/speaker.h"

#include <QHash>

namespace rondo {

/// Gives the picture and plays the sound for a time in a video file. It has no clock, and no call blocks.
class VideoPlayer : public QObject {
    Q_OBJECT
public:
    explicit VideoPlayer(Jobs& jobs, QObject* parent = nullptr);
    ~VideoPlayer() override;

    /// `speed` is 0 while paused; sound plays at 1. An empty `path` shows nothing.
    void show(const QString& path, Micros time, double speed);
    /// Starts reading the frame times, unless that has been done or has failed.
    void open(const QString& path);
    /// Drops all that is known of the files, so that they are opened afresh.
    void forget();
    void setWidthNeeded(int pixels);
    void setMuted(bool muted);

    /// Null until the file is open.
    FrameIndexPtr indexOf(const QString& path) const { return files_.value(path).index; }
    /// With no image and no failure, the first picture is on its way.
    FrameFeed::Shown shown() const;

signals:
    void changed();

private:
    struct File {
        FrameIndexPtr index;
        QString failure;
    };

    void update();
    void closeFeed();

    Jobs& jobs_;
    QHash<QString, File> files_;
    int generation_ = 0; ///< of `files_`
    QString path_;
    Micros time_ = 0;
    double speed_ = 0;
    int widthNeeded_ = 640;
    bool muted_ = false;
    FrameIndexPtr fed_;
    std::unique_ptr<FrameFeed> feed_;
    Speaker speaker_;
};

} // namespace rondo
