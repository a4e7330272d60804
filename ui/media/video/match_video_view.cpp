#include "ui/media/video/match_video_view.h"

#include "document/workspace.h"
#include "media/clips/clip_picture.h"
#include "media/sync/sync_points.h"
#include "render/grass_path.h"
#include "render/overlay.h"
#include "ui/media/camera/picture_marks.h"

#include <QLineF>
#include <QPainter>

namespace rondo {

MatchVideoView::MatchVideoView(Workspace& workspace, QWidget* parent) : VideoView(parent), workspace_(workspace) {
    const auto repaintSoon = [this] { update(); };
    workspace.onChange(playParts | MatchPart::Videos | MatchPart::Measures, this, repaintSoon);
    connect(&workspace, &Workspace::layersChanged, this, repaintSoon);
    connect(&workspace, &Workspace::selectionChanged, this, repaintSoon);
    connect(this, &VideoView::clicked, this, &MatchVideoView::pick);
}

void MatchVideoView::showFrame(const QImage& picture, std::optional<VideoPlace> frame) {
    frame_ = frame;
    setPicture(picture);
}

std::optional<VideoPlace> MatchVideoView::frame() const {
    return frame_ && frame_->source < workspace_.match().videos.size() ? frame_ : std::nullopt;
}

std::optional<Moment> MatchVideoView::moment() const {
    return frame() ? momentInVideo(workspace_.match(), *frame_) : std::nullopt;
}

std::optional<CameraView> MatchVideoView::cameraView() const {
    const Match& match = workspace_.match();
    return frame() ? viewOf(match.videos[frame_->source], frame_->time, match.pitch, pictureRect()) : std::nullopt;
}

void MatchVideoView::setShowsLines(bool showsLines) {
    showsLines_ = showsLines;
    update();
}

void MatchVideoView::pick(QPointF point, Qt::KeyboardModifiers modifiers) {
    constexpr double runOff = 6; // metres
    const std::optional<CameraView> view = cameraView();
    if (!view)
        return;
    const std::optional<Moment> now = moment();
    const PeriodTracks* tracks = now ? workspace_.match().tracks(now->period) : nullptr;
    if (const PlayerTrack* track = tracks ? trackedPlayerAt({.camera = view}, *tracks, now->time, point) : nullptr)
        emit placeClicked(tracks->placeAt(*track, now->time), track->key, modifiers);
    else if (view->pitch().contains(view->unmap(point), runOff))
        emit placeClicked(view->unmap(point), std::nullopt, modifiers);
}

void MatchVideoView::paintOver(QPainter& painter) {
    const std::optional<CameraView> view = cameraView();
    if (!view)
        return;
    if (showsLines_)
        paintPlacedLines(painter, *view);
    if (const std::optional<Moment> now = moment()) {
        paintOverlay(painter, *view, workspace_.match(), *now, workspace_.layers(), Palette::dark());
        paintSelection(painter, *view, *now);
    }
}

/// Only while paused, so that a click can be seen to have placed it, and watching is not disturbed.
void MatchVideoView::paintSelection(QPainter& painter, const CameraView& view, Moment now) const {
    const Event* event = workspace_.currentEvent();
    if (!event || workspace_.playhead().playing() || !workspace_.match().codes.clipOf(*event).contains(now))
        return;
    const QPen pen(withAlpha(Qt::white, 0.85), 1.5);
    if (event->place.known() && event->endPlace.known())
        painter.strokePath(grassLine(view, {event->place, event->endPlace}), QPen(pen.color(), 1.5, Qt::DashLine));
    paintGrassRing(painter, view, event->place, 0.8, pen);
    paintGrassRing(painter, view, event->endPlace, 0.4, pen);
}

} // namespace rondo
