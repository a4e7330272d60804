#pragma once

#include "match/geometry.h"
#include "match/roster.h"
#include "match/video_sync.h"
#include "media/video/frame_feed.h"

#include <QPointer>
#include <QWidget>

class QAction;
class QBoxLayout;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace rondo {

class EmptyState;
class MatchVideoView;
class PictureMenu;
class SecondCamera;
class StadiumCamera;
class SyncBar;
class VideoController;
class VideoTool;
class Workspace;

/// The match's video at the playhead, with zoom, cameras and sound; or why there is none, and what to do.
class VideoPane : public QWidget {
    Q_OBJECT
public:
    explicit VideoPane(Workspace& workspace, QWidget* parent = nullptr);
    ~VideoPane() override;

    MatchVideoView& view() { return *view_; }
    PictureMenu& menu() { return *menu_; }
    /// Shows `tool` under the picture, which it then paints over and takes the clicks of. The pane owns it, and deletes
    /// it when it has finished, at Escape, and when another tool or match comes. It may be null.
    void useTool(VideoTool* tool);
    /// Whether a second camera is shown too, where the match has one.
    void setSideBySide(bool sideBySide);

signals:
    /// On the grass of either camera; see MatchVideoView.
    void placeClicked(rondo::Point place, const std::optional<rondo::PlayerKey>& player,
                      Qt::KeyboardModifiers modifiers);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class State { NoVideo, Filming, NotShown, Opening, Moved, Replaced, Failed, Picture };

    QWidget* makeFooter();
    QWidget* makeNowButton();
    void connectButtons();
    void refresh();
    void refreshMode();
    void arrangeCameras();
    State stateOf(const std::optional<VideoPlace>& place, const FrameFeed::Shown& shown) const;
    QImage filmPlayhead();
    QString captionOf(VideoPlace place, const FrameFeed::Shown& shown) const;
    void explain(State state, const QString& failure);

    Workspace& workspace_;
    VideoController& controller_;
    MatchVideoView* view_;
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
    QBoxLayout* cameras_;
    SecondCamera* second_ = nullptr; ///< made when it is first wanted
    bool sideBySide_ = false;
    PictureMenu* menu_ = nullptr;
    QPointer<VideoTool> tool_;
    QAction* camera_ = nullptr;
    std::unique_ptr<StadiumCamera> demoCamera_;
};

} // namespace rondo
