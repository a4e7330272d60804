#pragma once

#include "document/workspace.h"
#include "ui/media/video/live_recording.h"
#include "ui/media/video/video_player.h"

namespace rondo {

/// What the video pane and the sync panel share: which video is shown, and where. The video follows the playhead,
/// except for syncing, when it is detached and moves alone.
class VideoController : public QObject {
    Q_OBJECT
public:
    /// Returns the workspace's one controller, which is made on first use.
    static VideoController& of(Workspace& workspace);

    Workspace& workspace() { return workspace_; }
    VideoPlayer& player() { return player_; }
    LiveRecording& live() { return live_; }
    /// While no pane is on screen, nothing is decoded.
    void setWatched(bool watched);
    /// Opens the files afresh, after a failure.
    void retry();

    /// Returns the file and time on screen, or nothing where no video shows the playhead's moment.
    std::optional<VideoPlace> place() const;
    /// Returns the start of the frame that is `frames` after the one at `from`. It returns nothing until the file is
    /// open.
    std::optional<VideoPlace> frameFrom(std::optional<VideoPlace> from, int frames = 0) const;
    /// Returns the moment at which the video frame begins that is `frames` after the one at `from`.
    std::optional<Moment> step(Moment from, int frames) const;
    /// The camera that is shown, or else the chosen one.
    int angle() const;
    std::set<int> angles() const;
    void nextAngle();

    bool detached() const { return detached_.has_value(); }
    void moveAlone(VideoPlace place);
    void stepAlone(int frames);
    bool playingAlone() const { return ticker_.isActive(); }
    void playAlone(bool playing);
    void rejoin();
    /// Moves the playhead to what `place` shows, and picks its camera.
    void goTo(VideoPlace place);

    /// Puts the playhead on the period's kick-off, and shows `source`, detached, where its kick-off is likely to be.
    void lookForKickOff(std::size_t source, int period);
    /// These two tie the frame on screen to a moment of the match.
    void markKickOff(int period);
    void addSyncPoint();
    /// Makes `change` an undo step, and puts the playhead on `frame` afterwards. A refusal is shown as an error.
    bool editSync(const QString& text, const Document::Change& change, std::optional<VideoPlace> frame);

signals:
    /// The place or its picture has changed.
    void moved();
    /// The video was detached or rejoined, began or stopped playing alone, or changed camera.
    void modeChanged();

private:
    explicit VideoController(Workspace& workspace);

    void adoptVideos();
    void follow();
    void goOnToNextKickOff(std::size_t source, int period);

    Workspace& workspace_;
    VideoPlayer player_;
    LiveRecording live_;
    QStringList paths_;
    int angle_ = 0;
    bool watched_ = false;
    std::optional<VideoPlace> detached_;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
};

} // namespace rondo
