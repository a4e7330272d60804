#pragma once

#include "document/workspace.h"
#include "render/scene_painter.h"

#include <QWidget>

namespace rondo {

/// The pitch at the playhead, with the selected event drawn on it.
class PitchView : public QWidget {
    Q_OBJECT
public:
    explicit PitchView(Workspace& workspace, QWidget* parent = nullptr);

    void setTrail(Micros length);
    void setFlipped(bool flipped);
    bool flipped() const { return flipped_; }
    /// Zooms in on a player and keeps them in the middle.
    void follow(const std::optional<PlayerKey>& player);
    PitchTransform transform() const;

signals:
    /// `player` is whoever stands under the pointer.
    void clicked(rondo::Point place, const std::optional<rondo::PlayerKey>& player, Qt::KeyboardModifiers modifiers);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<PlayerKey> playerAt(QPointF point) const;
    void paintGround(QPainter& painter, const PitchTransform& view, const Palette& colours);
    void paintRecentEvents(QPainter& painter, const PitchTransform& view, const Palette& colours) const;
    void paintCaptions(QPainter& painter, const PitchTransform& view, const Palette& colours) const;

    Workspace& workspace_;
    SceneOptions options_;
    bool flipped_ = false;
    QPixmap ground_;
    std::optional<PitchTransform> groundTransform_; ///< what ground_ was drawn for
};

} // namespace rondo
