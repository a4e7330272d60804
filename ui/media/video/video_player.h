#pragma once

#include "document/jobs.h"
#include "media/video/frame_feed.h"
#include "ui/media/video/speaker.h"

#include <QDateTime>
#include <QHash>
#include <QTimer>

namespace rondo {

/// Gives the picture and plays the sound for a time in a video file. It has no clock, and no call blocks.
/// It follows each file that it has opened for as long as that grows.
class VideoPlayer : public QObject {
    Q_OBJECT
public:
    explicit VideoPlayer(Jobs& jobs, QObject* parent = nullptr);
    ~VideoPlayer() override;

    /// `speed` is 0 while paused; sound plays at 1. A null `video` shows nothing, and nor does one whose file is
    /// another by now.
    void show(const VideoSource* video, Micros time, double speed);
    /// Drops all that is known of the files, so that they are opened afresh.
    void forget();
    void setWidthNeeded(int pixels);
    void setMuted(bool muted);

    /// Null until the file is open.
    FrameIndexPtr indexOf(const QString& path) const { return files_.value(path).index; }
    /// With no image and no failure, the first picture is on its way.
    FrameFeed::Shown shown() const;
    /// Of the video that is shown, when it was last opened.
    VideoPresence presence() const { return files_.value(path_).presence; }

signals:
    void changed();
    /// indexOf(path) has more frames, or the recording has ended.
    void grown(const QString& path);

private:
    struct File {
        FrameIndexPtr index;
        QString failure;
        VideoPresence presence = VideoPresence::Present;
        VideoSource video; ///< that it was opened for
        QDateTime changed; ///< of the file, when it was last known to be this video
        int opening = 0;   ///< tells the latest opening's result from an earlier one's
        bool isReadingMore = false;
        int failedReadings = 0; ///< in a row
        QElapsedTimer sinceGrowth;
    };

    /// Starts reading the frame times, unless that has been done or has failed for this very file.
    void open(const VideoSource& video);
    bool isCurrent(File& file, const VideoSource& video);
    void lookForMore();
    void readMore(File& file, bool isGrowing);
    void update();
    void closeFeed();

    Jobs& jobs_;
    QHash<QString, File> files_;
    int openings_ = 0;
    QElapsedTimer sinceLook_; ///< at the file of `path_`
    QTimer growthTimer_;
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
