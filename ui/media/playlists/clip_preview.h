#pragma once

#include "document/workspace.h"
#include "media/clips/clip_painter.h"
#include "ui/media/playlists/clip_match_loader.h"
#include "ui/media/video/video_player.h"

#include <QWidget>

namespace rondo {

/// Shows an instant of a clip, of any match, as it would be exported.
class ClipPreview : public QWidget {
    Q_OBJECT
public:
    explicit ClipPreview(Workspace& workspace, QWidget* parent = nullptr);

    /// `speed` is the match's time to real time, and 0 while it stands still.
    void showInstant(const Clip& clip, const Clip::Instant& instant, double speed);
    /// Gets the match and the first frames of `clip` ready, so that it can follow without a wait.
    void prepare(const std::optional<Clip>& clip);
    void setView(ClipView view);
    ClipView view() const { return view_; }
    void setCaptions(bool captions);
    bool hasCaptions() const { return captions_; }

    ClipLayout clipLayout() const;
    /// Null for a slide, and while the match is not at hand.
    const CountedPtr& match() const { return found_.match; }
    /// None without a match().
    std::vector<ClipPicture> pictures() const;
    /// Whether the match is still being opened, or the video's frame decoded.
    bool waiting() const;
    /// Why there is nothing to show of the clip; empty where there is.
    QString whyUnavailable() const;
    /// The moment at which the video's frame on screen begins, or the one `later` frames on.
    Moment frameOnScreen(int later = 0) const;

protected:
    const Clip::Instant& shownInstant() const { return instant_; }
    QImage videoPicture() const { return player_->shown().image; }
    Workspace& workspace() const { return workspace_; }

    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void updatePlayers();
    const VideoSource* video() const { return place_ ? &found_.match->videos[place_->source] : nullptr; }
    ClipFrame frame(const FrameFeed::Shown& shown) const;

    Workspace& workspace_;
    VideoPlayer* player_;
    VideoPlayer* nextPlayer_;
    ClipPainter painter_;
    ClipView view_ = ClipView::Video;
    bool captions_ = false;
    Clip clip_;
    std::optional<Clip> next_;
    Clip::Instant instant_; ///< points into `clip_`
    double speed_ = 0;
    ClipMatchLoader::Found found_;
    std::optional<VideoPlace> place_; ///< in the videos of `found_`
};

/// "Video", "Pitch" and "Video and pitch", in the order of ClipView.
QStringList clipViewTitles();

} // namespace rondo
