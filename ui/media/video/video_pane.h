#pragma once

#include "match/video_sync.h"
#include "media/video/frame_feed.h"

#include <QWidget>

class QAction;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace rondo {

class EmptyState;
class StadiumCamera;
class SyncBar;
class VideoController;
class VideoView;
class Workspace;

/// The match's video at the playhead, with zoom, cameras and sound; or why there is none, and what to do.
class VideoPane : public QWidget {
    Q_OBJECT
public:
    explicit VideoPane(Workspace& workspace, QWidget* parent = nullptr);
    ~VideoPane() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class State { NoVideo, Filming, NotShown, Opening, Moved, Replaced, Failed, Picture };

    QWidget* makeFooter();
    void connectButtons();
    void refresh();
    void refreshMode();
    State stateOf(const std::optional<VideoPlace>& place, const FrameFeed::Shown& shown) const;
    QImage filmPlayhead();
    QString captionOf(VideoPlace place, const FrameFeed::Shown& shown) const;
    void explain(State state, const QString& failure);

    Workspace& workspace_;
    VideoController& controller_;
    VideoView* view_;
    EmptyState* empty_;
    QPushButton* add_;
    QPushButton* find_;
    QPushButton* relink_;
    QPushButton* accept_;
    QPushButton* retry_;
    QPushButton* render_;
    QStackedWidget* pages_;
    SyncBar* syncBar_;
    QWidget* footer_ = nullptr;
    QLabel* caption_;
    QAction* camera_ = nullptr;
    std::unique_ptr<StadiumCamera> demoCamera_;
};

} // namespace rondo
