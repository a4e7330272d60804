#include "ui/media/playlists/drawing_canvas.h"

#include "media/clips/drawing_painter.h"
#include "media/clips/follow_players.h"
#include "media/clips/player_follower.h"
#include "render/palette.h"
#include "ui/media/video/arrow_keys.h"

#include <QMouseEvent>
#include <QPainter>

namespace rondo {
namespace {

constexpr double clickSlack = 6; // pixels that a click may move

Drawing::Kind kindDrawnBy(DrawingTool tool) {
    switch (tool) {
    case DrawingTool::Zone: return Drawing::Kind::Zone;
    case DrawingTool::Polygon: return Drawing::Kind::Polygon;
    case DrawingTool::Spotlight: return Drawing::Kind::Spotlight;
    case DrawingTool::Link: return Drawing::Kind::Link;
    case DrawingTool::Text: return Drawing::Kind::Text;
    default: return Drawing::Kind::Arrow;
    }
}

bool hasManyPoints(const Drawing& drawing) {
    return drawing.kind == Drawing::Kind::Link || drawing.kind == Drawing::Kind::Polygon;
}

bool isNear(QPointF one, QPointF other) {
    return QLineF(one, other).length() < clickSlack;
}

QPointF usualSpotlight(Drawing::Surface surface) {
    return {surface == Drawing::Surface::Video ? 0.04 : surface == Drawing::Surface::Pitch ? 3.5 : 1.5, 0};
}

} // namespace

DrawingCanvas::DrawingCanvas(Workspace& workspace, QWidget* parent) : ClipPreview(workspace, parent) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMouseTracking(true);
    setMinimumSize(480, 270);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DrawingCanvas::drawOn(const Clip& clip, const Freeze& freeze) {
    clip_ = clip;
    freeze_ = freeze;
    showDrawings();
}

void DrawingCanvas::showDrawings() {
    clip_.setFreeze(freeze_);
    showInstant(clip_, {{clip_.span.period, freeze_.time + after_}, after_ == 0 ? &freeze_ : nullptr}, 0);
}

void DrawingCanvas::setPen(const DrawingPen& pen) {
    if (pen.tool != pen_.tool)
        finish();
    pen_ = pen;
    update();
}

void DrawingCanvas::showLater(Micros after) {
    finish();
    after_ = after;
    showDrawings();
}

void DrawingCanvas::clearDrawings() {
    stroke_.reset();
    grip_.reset();
    freeze_ = {};
    emit drawingsChanged();
}

void DrawingCanvas::removeLast() {
    if (freeze_.drawings.empty())
        return;
    stroke_.reset();
    grip_.reset();
    freeze_.drawings.pop_back();
    showDrawings();
    emit drawingsChanged();
}

/// A point that is meant for a player goes to their track, or on the grass to their feet.
std::optional<Anchor> DrawingCanvas::anchorAt(const ClipPicture& picture, const Drawing& drawing, QPointF point,
                                              bool isRim) const {
    point = {std::clamp(point.x(), picture.shown.left(), picture.shown.right()),
             std::clamp(point.y(), picture.shown.top(), picture.shown.bottom())};
    const bool isPlayer = drawing.kind == Drawing::Kind::Link || (drawing.kind == Drawing::Kind::Spotlight && !isRim);
    const Moment moment = shownInstant().moment;
    const PeriodTracks* tracks = match() ? match()->tracks(moment.period) : nullptr;
    if ((isPlayer || drawing.kind == Drawing::Kind::Polygon) && drawing.surface != Drawing::Surface::Video && tracks)
        if (const PlayerTrack* track = trackedPlayerAt(picture, *tracks, moment.time, point);
            track && !track->key.number.isEmpty())
            return Anchor{fromPlace(tracks->placeAt(*track, moment.time)), track->key};
    if (const QImage image = videoPicture();
        isPlayer && drawing.surface == Drawing::Surface::Grass && !image.isNull() && picture.camera) {
        const double scale = image.width() / picture.whole.width();
        const double height = picture.heightAt(picture.camera->unmap(point)) * scale;
        if (height > 4 && height < image.height())
            if (const std::optional<QRectF> box = playerBoxAt(image, (point - picture.whole.topLeft()) * scale, height))
                point = picture.whole.topLeft() + QPointF(box->center().x(), box->bottom()) / scale;
    }
    const QPointF at = picture.unmap(point, drawing.surface);
    constexpr double farthest = 40; // metres off the pitch
    const bool isOnGround =
        drawing.surface != Drawing::Surface::Grass || picture.ground()->pitch().contains(toPlace(at), farthest);
    return isOnGround ? std::optional(Anchor{at}) : std::nullopt;
}

void DrawingCanvas::begin(QPointF point) {
    const std::vector<ClipPicture> all = pictures();
    const auto picture = std::ranges::find_if(all, [&](const ClipPicture& each) { return each.shown.contains(point); });
    if (picture == all.end() || !whyUnavailable().isEmpty())
        return;
    const bool isText = pen_.tool == DrawingTool::Text;
    if (isText && pen_.text.trimmed().isEmpty())
        return emit textNeeded();
    Drawing drawing{kindDrawnBy(pen_.tool),
                    picture->surfaceAt(point),
                    {},
                    isText ? pen_.text : QString(),
                    pen_.colour,
                    pen_.dashed};
    const std::optional<Anchor> anchor = anchorAt(*picture, drawing, point, false);
    if (!anchor)
        return;
    drawing.points.assign(isText ? 1 : 2, *anchor);
    if (drawing.kind == Drawing::Kind::Spotlight)
        drawing.points.back() = {anchor->at + usualSpotlight(drawing.surface)};
    if (!picture->pitch)
        freeze_.angle = picture->angle;
    freeze_.drawings.push_back(drawing);
    stroke_ = {*picture, {point}};
}

void DrawingCanvas::stretchTo(QPointF point) {
    Drawing& drawing = freeze_.drawings.back();
    const bool isSpotlight = drawing.kind == Drawing::Kind::Spotlight;
    if (stroke_->trail.size() == 1 && isNear(point, stroke_->trail.front()))
        return;
    stroke_->trail << point;
    if (const std::optional<Anchor> anchor = anchorAt(stroke_->picture, drawing, point, isSpotlight))
        drawing.points.back() = *anchor;
    if (pen_.tool != DrawingTool::Curve)
        return;
    // The arrow swings out as far as the mouse did; a straight drag gets a gentle curve.
    double bend = 0;
    for (const QPointF passed : stroke_->trail)
        bend = std::max(bend, bendThrough(stroke_->picture, drawing, passed),
                        [](double a, double b) { return std::abs(a) < std::abs(b); });
    drawing.bend = std::abs(bend) < 0.04 ? 0.15 : bend;
}

/// The last point of a link or polygon goes with the mouse until a click sets it. A second click there is the end.
void DrawingCanvas::setCorner(QPointF point) {
    if (isNear(point, stroke_->trail.front()))
        return finish();
    stretchTo(point);
    std::vector<Anchor>& points = freeze_.drawings.back().points;
    points.push_back(Anchor(points.back()));
    stroke_->trail = {point};
}

void DrawingCanvas::finish() {
    if (!isDrawing())
        return;
    grip_.reset();
    if (const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt)) {
        Drawing& drawing = freeze_.drawings.back();
        if (hasManyPoints(drawing))
            drawing.points.pop_back();
        const bool isDragged = drawing.kind == Drawing::Kind::Arrow || drawing.kind == Drawing::Kind::Zone;
        if ((isDragged && isNear(stroke->trail.front(), stroke->trail.back())) ||
            (hasManyPoints(drawing) && drawing.points.size() < (drawing.kind == Drawing::Kind::Link ? 2U : 3U)))
            freeze_.drawings.pop_back();
    }
    showDrawings();
    emit drawingsChanged();
}

std::vector<DrawingCanvas::Handle> DrawingCanvas::handles() const {
    std::vector<Handle> handles;
    for (const ClipPicture& picture : isMoving() ? pictures() : std::vector<ClipPicture>()) {
        for (std::size_t index = 0; index < freeze_.drawings.size(); ++index) {
            const Drawing& drawing = freeze_.drawings[index];
            if (!picture.shows(freeze_, drawing) || drawing.points.empty())
                continue;
            for (std::size_t point = 0; point < (drawing.kind == Drawing::Kind::Text ? 1 : drawing.points.size());
                 ++point) {
                const Anchor& anchor = drawing.points[point];
                if (after_ > 0 && !followsPicture(drawing, point))
                    continue;
                const std::optional<QPointF> at = placeOf(anchor, *match(), {clip_.span.period, freeze_.time}, after_);
                const QPointF shownAt = picture.map(at ? *at : anchor.path.back().at, drawing.surface);
                if (toPlace(shownAt).known())
                    handles.push_back({picture,
                                       index,
                                       point,
                                       {std::clamp(shownAt.x(), picture.shown.left(), picture.shown.right()),
                                        std::clamp(shownAt.y(), picture.shown.top(), picture.shown.bottom())},
                                       !at});
            }
            if (drawing.kind == Drawing::Kind::Arrow && after_ == 0)
                if (const QPointF middle = middleOfArrow(picture, drawing); toPlace(middle).known())
                    handles.push_back({picture, index, std::nullopt, middle});
        }
    }
    return handles;
}

std::optional<DrawingCanvas::Handle> DrawingCanvas::handleAt(QPointF point) const {
    const std::vector<Handle> all = handles();
    const auto away = [&](const Handle& handle) { return QLineF(handle.shownAt, point).length(); };
    const auto nearest = std::ranges::min_element(all, {}, away);
    return nearest != all.end() && away(*nearest) < 3 * clickSlack ? std::optional(*nearest) : std::nullopt;
}

void DrawingCanvas::dragTo(QPointF point) {
    Drawing& drawing = freeze_.drawings[grip_->drawing];
    if (!grip_->point) {
        const double bend = bendThrough(grip_->picture, drawing, point);
        drawing.bend = std::abs(bend) < 0.02 ? 0 : bend;
        return;
    }
    const bool isSpotlight = drawing.kind == Drawing::Kind::Spotlight;
    const std::optional<Anchor> moved = anchorAt(grip_->picture, drawing, point, isSpotlight && grip_->point != 0U);
    Anchor& anchor = drawing.points[*grip_->point];
    if (moved && after_ > 0) {
        // What was followed from here on was followed from the wrong place.
        anchor.path.removeIf(
            [this](const Waypoint& other) { return other.after == after_ || (other.after > after_ && !other.byHand); });
        const auto later = std::ranges::upper_bound(anchor.path, after_, {}, &Waypoint::after);
        anchor.path.insert(later, {after_, moved->at, true});
    } else if (moved) {
        if (isSpotlight && grip_->point == 0U)
            drawing.points.back().at += moved->at - anchor.at;
        anchor = *moved;
    }
}

void DrawingCanvas::press(QPointF point) {
    if (stroke_ && hasManyPoints(freeze_.drawings.back())) {
        setCorner(point);
    } else {
        finish();
        if (isMoving())
            grip_ = handleAt(point);
        else
            begin(point);
    }
    if (!isDrawing())
        return;
    showDrawings();
    emit drawingsChanged();
}

void DrawingCanvas::moveTo(QPointF point) {
    if (!isDrawing())
        return;
    grip_ ? dragTo(point) : stretchTo(point);
    showDrawings();
}

void DrawingCanvas::release(QPointF point) {
    if (!grip_ || !isNear(point, grip_->shownAt))
        moveTo(point);
    if (!stroke_ || !hasManyPoints(freeze_.drawings.back()))
        finish();
    else if (!isNear(point, stroke_->trail.front()))
        setCorner(point);
}

void DrawingCanvas::mousePressEvent(QMouseEvent* event) {
    cross_.reset();
    if (event->button() == Qt::LeftButton)
        return press(event->position());
    finish();
    if (const std::optional<Handle> handle = handleAt(event->position())) {
        freeze_.drawings.erase(freeze_.drawings.begin() + std::ptrdiff_t(handle->drawing));
        showDrawings();
        emit drawingsChanged();
    }
}

void DrawingCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!cross_)
        moveTo(event->position());
}

void DrawingCanvas::mouseReleaseEvent(QMouseEvent* event) {
    release(event->position());
}

void DrawingCanvas::keyPressEvent(QKeyEvent* event) {
    if (isDrawing() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        return finish();
    if (arrowOf(*event).isNull() && event->key() != Qt::Key_Space)
        return event->ignore();
    const QPointF moved =
        cross_.value_or(rect().center()) + arrowOf(*event) * (event->modifiers() & Qt::ShiftModifier ? 40 : 8);
    cross_ = {std::clamp<double>(moved.x(), 0, width() - 1), std::clamp<double>(moved.y(), 0, height() - 1)};
    moveTo(*cross_);
    if (event->key() == Qt::Key_Space) {
        const bool endsDrag = grip_ || (stroke_ && !hasManyPoints(freeze_.drawings.back()));
        endsDrag ? finish() : press(*cross_);
    }
    update();
}

void DrawingCanvas::paintEvent(QPaintEvent* event) {
    ClipPreview::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 1.5));
    for (const Handle& handle : handles()) {
        painter.setBrush(handle.isLost ? Palette::dark().bad : QColor(Qt::white));
        painter.drawEllipse(handle.shownAt, 5, 5);
    }
    if (!cross_ || !hasFocus())
        return;
    for (const QPen& line : {QPen(Qt::black, 3), QPen(Qt::white, 1)}) {
        painter.setPen(line);
        painter.drawLine(*cross_ - QPointF(9, 0), *cross_ + QPointF(9, 0));
        painter.drawLine(*cross_ - QPointF(0, 9), *cross_ + QPointF(0, 9));
    }
}

} // namespace rondo
