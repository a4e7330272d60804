#pragma once

#include "document/workspace.h"
#include "render/scene_painter.h"

#include <QWidget>

namespace rondo {

/// The pitch at the playhead, with the workspace's layers and the selected event drawn on it. While play is paused,
/// players can be dragged to see how the space would change; that lasts until the playhead moves, and edits nothing.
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
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// A press on a player, which becomes a click or a drag.
    struct Grip {
        const PlayerTrack* track = nullptr;
        QPointF pressed;
        bool isDragged = false;
    };

    const PlayerTrack* trackAt(QPointF point) const;
    void putPlayersBack();
    void paintGround(QPainter& painter, const PitchTransform& view, const Palette& colours);
    void paintRecentEvents(QPainter& painter, const PitchTransform& view, const Palette& colours) const;
    void paintCaptions(QPainter& painter, const PitchTransform& view, const Palette& colours) const;

    Workspace& workspace_;
    SceneOptions options_;
    std::optional<Grip> grip_;
    bool flipped_ = false;
    QPixmap ground_;
    std::optional<PitchTransform> groundTransform_; ///< what ground_ was drawn for
};

} // namespace rondo
