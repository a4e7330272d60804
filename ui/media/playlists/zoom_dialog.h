#pragma once

#include "match/playlist.h"

#include <QDialog>

class QSlider;

namespace rondo {

class ClipPreview;
class Workspace;

/// Chooses the part of the picture that a clip shows.
class ZoomDialog : public QDialog {
    Q_OBJECT
public:
    /// It opens on the frame at `time` of the clip's period.
    ZoomDialog(Workspace& workspace, const Clip& clip, Micros time, QWidget* parent);

    Zoom zoom() const { return clip_.zoom.factor > 1 ? clip_.zoom : Zoom(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// `by` is in pixels of the preview.
    void pan(QPointF by);

    Clip clip_;
    ClipPreview* preview_;
    QSlider* factor_;
    QSlider* time_;
    QPointF mouse_;
};

} // namespace rondo
