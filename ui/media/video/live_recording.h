#pragma once

#include "match/video_sync.h"

#include <QHash>
#include <QObject>
#include <QPointer>

namespace rondo {

class VideoPlayer;
class Workspace;

/// Keeps the match as long as its videos while they are still being recorded, and the playhead from outrunning them.
/// Growing is no undo step.
class LiveRecording : public QObject {
    Q_OBJECT
public:
    /// Make it before anything else listens to the playhead, so that no view sees that past the end.
    explicit LiveRecording(Workspace& workspace);

    /// Takes in whatever `player` finds to have grown.
    void watch(VideoPlayer& player);
    bool isLive() const;
    /// Plays from the latest picture.
    void goToNow();

signals:
    /// isLive() may have.
    void changed();

private:
    bool isGrowing(const VideoSource& video) const;
    void takeIn(bool onlyIfShort);
    void holdPlayhead();

    Workspace& workspace_;
    QHash<QString, QPointer<VideoPlayer>> grown_; ///< by path, the player that last saw it grow
};

} // namespace rondo
