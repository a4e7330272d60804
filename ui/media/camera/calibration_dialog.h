#pragma once

#include "match/video_sync.h"

#include <QDialog>
#include <QImage>

class QCheckBox;

namespace rondo {

class MarkingTool;
class VideoView;
class Workspace;
struct FrameIndex;

/// Places the pitch in one frame of a video. Accepting it is one undo step, after which a moving camera is followed.
class CalibrationDialog : public QDialog {
    Q_OBJECT
public:
    /// `frame` is the start of a frame of `index`. The dialog deletes itself.
    CalibrationDialog(Workspace& workspace, VideoPlace frame, std::shared_ptr<const FrameIndex> index, QWidget* parent);

    void done(int result) override;

private:
    void readPicture();
    void showPicture();
    void checkMovement();
    void store();

    Workspace& workspace_;
    VideoSource video_;
    Micros time_;
    std::shared_ptr<const FrameIndex> index_;
    QImage picture_;
    VideoView* view_;
    MarkingTool* tool_;
    QCheckBox* pans_;
    bool isAnswered_ = false;   ///< the user has said whether it pans
    bool showsOneView_ = false; ///< by the check of the whole video
};

} // namespace rondo
