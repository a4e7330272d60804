#pragma once

#include <QMenu>

namespace rondo {

class VideoPane;
class VideoController;

/// What can be done with the picture of the video pane: placing the pitch in it, measuring, turning it, and a second
/// camera beside it.
class PictureMenu : public QMenu {
    Q_OBJECT
public:
    PictureMenu(VideoPane& pane, VideoController& controller);

    /// Adds an action that needs the pitch to be known in the frame on screen, and is enabled only then.
    void addGrassAction(QAction* action);

private:
    void calibrate();
    void enableActions();

    VideoPane& pane_;
    VideoController& controller_;
    QAction* calibrate_;
    QAction* follow_;
    QAction* lines_;
    QAction* forget_;
    QAction* endOfGrassActions_;
    QAction* turn_;
    QAction* sideBySide_;
    QList<QAction*> grassActions_;
};

} // namespace rondo
