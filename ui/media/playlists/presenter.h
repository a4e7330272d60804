#pragma once

#include "ui/media/playlists/drawing_canvas.h"

#include <QElapsedTimer>
#include <QTimer>

namespace rondo {

/// Plays clips in turn, from match to match, with their titles and drawings. While it is paused it can be drawn on;
/// such drawings go when play goes on, unless they are kept.
class Presenter : public DrawingCanvas {
    Q_OBJECT
public:
    explicit Presenter(Workspace& workspace, QWidget* parent = nullptr);

    /// Makes it a window of its own that fills the screen, and deletes itself on closing.
    void fillScreen();
    /// Stays on the same frame where the clip at `index` has it, and else pauses at that clip's start.
    void setClips(std::vector<Clip> clips, std::size_t index);
    /// Plays from the start of that clip.
    void enter(std::size_t index);
    void setPlaying(bool playing);
    /// Pauses at `time` of the present clip's period, also outside the clip.
    void look(Micros time);

    std::size_t clipIndex() const { return index_; }
    Clip::Instant instant() const { return shownInstant(); }
    bool playing() const { return ticker_.isActive(); }
    /// Moves on as if `elapsed` of real time had passed while playing.
    void advance(Micros elapsed);

signals:
    void clipEntered(int index);
    void moved();
    /// What was drawn is to be stored in the present clip.
    void freezeKept(const rondo::Freeze& freeze);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Clip clip() const { return index_ < clips_.size() ? clips_[index_] : Clip{.slide = 1}; }
    Micros length() const;
    void togglePlaying();
    void moveBy(Micros by);
    void present();
    void startDrawing();
    void keepDrawings();
    void showTools();

    std::vector<Clip> clips_;
    std::size_t index_ = 0;
    Micros elapsed_ = 0;
    std::optional<Micros> lookedAt_;
    double speed_ = 1;
    bool starting_ = true;             ///< the clock waits for the clip's first frame
    bool isDrawnOn_ = false;           ///< the canvas holds a freeze of this frame
    std::optional<QPointF> pressedAt_; ///< until the mouse has shown whether it clicks or drags
    QWidget* tools_ = nullptr;
    QWidget* keep_ = nullptr;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    QElapsedTimer sinceShown_;
};

} // namespace rondo
