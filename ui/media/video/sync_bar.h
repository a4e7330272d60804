#pragma once

#include "ui/media/video/video_controller.h"

#include <QWidget>

class QKeyEvent;
class QLabel;
class QPushButton;
class QSlider;
class QToolButton;

namespace rondo {

/// Under the picture while the video is detached: moves it alone, and ties its frame to the playhead's moment.
class SyncBar : public QWidget {
    Q_OBJECT
public:
    explicit SyncBar(VideoController& controller, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    std::function<void()> actionOf(const QKeyEvent& key);
    void jump(Micros by);
    void mark();
    bool atKickOff() const;

    VideoController& controller_;
    QLabel* advice_;
    QSlider* slider_;
    QToolButton* play_;
    QPushButton* mark_;
    mutable std::optional<Moment> kickOff_; ///< of the playhead's period; finding it takes a search
};

} // namespace rondo
