#pragma once

#include "document/workspace.h"
#include "media/clips/clip_painter.h"
#include "ui/media/video/video_player.h"

#include <QWidget>

namespace rondo {

/// Shows an instant of a clip as it would be exported.
class ClipPreview : public QWidget {
    Q_OBJECT
public:
    explicit ClipPreview(Workspace& workspace, QWidget* parent = nullptr);

    /// `frozen` shows the drawings of the clip's freeze at `moment`. `speed` is 0 while it stands still.
    void showInstant(const Clip& clip, Moment moment, bool frozen, double speed);
    void setView(ClipView view);
    void setCaptions(bool captions) { captions_ = captions; }
    ClipLayout clipLayout() const;
    /// Whether the video's frame is still being decoded.
    bool waiting() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void updatePlayer();

    MatchPtr match_;
    VideoPlayer player_;
    ClipPainter painter_;
    ClipView view_ = ClipView::Video;
    bool captions_ = false;
    Clip clip_;
    Moment moment_;
    bool frozen_ = false;
    double speed_ = 0;
    QString path_; ///< of the video that is shown
};

/// "Video", "Pitch" and "Video and pitch", in the order of ClipView.
QStringList clipViewTitles();

} // namespace rondo
