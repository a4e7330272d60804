#pragma once

#include "ui/media/playlists/clip_preview.h"

namespace rondo {

/// Plays clips in a window of their own, with titles and drawings, for a team meeting. It deletes itself on closing.
class Presenter : public ClipPreview {
    Q_OBJECT
public:
    /// `clips` is not empty.
    Presenter(Workspace& workspace, std::vector<Clip> clips, std::size_t first, QWidget* parent);

    std::size_t clipIndex() const { return index_; }
    Clip::Instant instant() const { return clips_[index_].at(elapsed_); }
    bool playing() const { return ticker_.isActive(); }
    /// Moves on as if `elapsed` of real time had passed while playing.
    void advance(Micros elapsed);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void enter(std::size_t index);
    void setPlaying(bool playing);
    void moveBy(Micros by);
    void present();

    std::vector<Clip> clips_;
    std::size_t index_ = 0;
    Micros elapsed_ = 0;
    double speed_ = 1;
    ClipView chosenView_ = ClipView::Video;
    bool starting_ = true; ///< the clock waits for the clip's first frame
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    QElapsedTimer sinceOpened_;
};

} // namespace rondo
