#include "ui/media/playlists/presenter.h"

#include "match/frame_step.h"
#include "render/palette.h"
#include "ui/common/widgets.h"
#include "ui/media/playlists/drawing_tools.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace rondo {
namespace {

constexpr int helpHeight = 32;

} // namespace

Presenter::Presenter(Workspace& workspace, QWidget* parent) : DrawingCanvas(workspace, parent) {
    setAccessibleName(tr("Presentation"));
    setCaptions(true);
    QPushButton* keep = makeButton(tr("Keep"), tr("Store these drawings in the clip (K)"));
    keep->setFocusPolicy(Qt::NoFocus);
    connect(keep, &QPushButton::clicked, this, &Presenter::keepDrawings);
    keep_ = keep;
    tools_ = makeCard(makeRow({new DrawingTools(*this, true), keep}), 4);
    tools_->setParent(this);
    tools_->setCursor(Qt::ArrowCursor);
    tools_->setAttribute(Qt::WA_NoMousePropagation);
    tools_->hide();
    connect(this, &DrawingCanvas::drawingsChanged, this, &Presenter::showTools);

    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        const Micros elapsed = sinceTick_.nsecsElapsed() / 1000;
        sinceTick_.start();
        starting_ = starting_ && waiting();
        if (!starting_)
            advance(elapsed);
    });
}

void Presenter::fillScreen() {
    // Modal, so that the playlist cannot change under it.
    setWindowFlags(Qt::Window);
    setWindowModality(Qt::WindowModal);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(accessibleName());
    connect(&workspace(), &Workspace::matchReplaced, this, &QWidget::close);
    showFullScreen();
    setFocus();
}

void Presenter::setClips(std::vector<Clip> clips, std::size_t index) {
    const Clip before = clip();
    const bool isSamePlace = index == index_;
    clips_ = std::move(clips);
    index_ = index;
    const Clip now = clip();
    if (now == before && isSamePlace)
        return;
    const Moment moment = instant().moment;
    if (isSamePlace && !now.isSlide() && now.match == before.match && now.span.contains(moment)) {
        elapsed_ = now.elapsedAt(moment.time);
        lookedAt_.reset();
        return present();
    }
    elapsed_ = 0;
    moveBy(0);
}

void Presenter::enter(std::size_t index) {
    if (clips_.empty())
        return;
    index_ = std::min(index, clips_.size() - 1);
    elapsed_ = 0;
    starting_ = true;
    setPlaying(true);
    emit clipEntered(int(index_));
}

void Presenter::setPlaying(bool playing) {
    playing && !clips_.empty() ? ticker_.start() : ticker_.stop();
    sinceTick_.start();
    if (playing)
        lookedAt_.reset();
    present();
}

void Presenter::togglePlaying() {
    elapsed_ >= clip().lastShown() ? enter(index_) : setPlaying(!playing());
}

void Presenter::look(Micros time) {
    const Clip now = clip();
    elapsed_ = now.elapsedAt(std::clamp(time, now.span.begin, std::max(now.span.begin, now.span.end - 1)));
    lookedAt_ = time;
    setPlaying(false);
}

/// A clip that cannot be shown stays only long enough to say why.
Micros Presenter::length() const {
    return whyUnavailable().isEmpty() ? clip().length() : std::min(clip().length(), 3 * oneSecond);
}

void Presenter::advance(Micros elapsed) {
    elapsed_ += instant().freeze || clip().isSlide() ? elapsed : std::llround(double(elapsed) * speed_);
    if (elapsed_ < length())
        return present();
    if (index_ + 1 < clips_.size())
        return enter(index_ + 1);
    moveBy(0);
}

void Presenter::moveBy(Micros by) {
    elapsed_ = std::clamp<Micros>(elapsed_ + by, 0, clip().lastShown());
    lookedAt_.reset();
    setPlaying(false);
}

void Presenter::present() {
    if (std::exchange(isDrawnOn_, false))
        clearDrawings();
    const Clip now = clip();
    const Clip::Instant at = lookedAt_ ? Clip::Instant{{now.span.period, *lookedAt_}} : now.at(elapsed_);
    showInstant(now, at, playing() && !starting_ && !at.freeze ? speed_ * now.speed : 0);
    prepare(playing() && index_ + 1 < clips_.size() ? std::optional(clips_[index_ + 1]) : std::nullopt);
    showTools();
    emit moved();
}

void Presenter::showTools() {
    const Clip now = clip();
    const Freeze* stored = now.freezeAt(freeze().time);
    tools_->setVisible(!playing() && !now.isSlide());
    keep_->setEnabled(isDrawnOn_ && freeze().drawings != (stored ? stored->drawings : std::vector<Drawing>()));
}

void Presenter::startDrawing() {
    if (isDrawnOn_)
        return;
    setPlaying(false);
    const Clip now = clip();
    if (now.isSlide() || !match())
        return;
    const Micros time = instant().freeze ? instant().moment.time : std::max(frameOnScreen().time, now.span.begin);
    drawOn(now, now.freezeAt(time) ? *now.freezeAt(time) : Freeze{.time = time, .angle = now.angle});
    isDrawnOn_ = true;
}

void Presenter::keepDrawings() {
    finish();
    if (!keep_->isEnabled())
        return;
    const Freeze drawn = freeze();
    clips_[index_].setFreeze(drawn);
    elapsed_ = clips_[index_].elapsedAt(drawn.time);
    moveBy(0);
    emit freezeKept(drawn);
}

/// Takes its keys before the shortcuts of a window that it is part of.
bool Presenter::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Space || (key >= Qt::Key_Left && key <= Qt::Key_PageDown))
            event->accept();
    } else if (event->type() == QEvent::Show) {
        sinceShown_.start();
    }
    return DrawingCanvas::event(event);
}

void Presenter::keyPressEvent(QKeyEvent* event) {
    const Micros step = event->modifiers() & Qt::ShiftModifier ? oneSecond : usualFrameStep;
    switch (event->key()) {
    case Qt::Key_Escape: isWindow() ? void(close()) : event->ignore(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: finish(); break;
    case Qt::Key_Space: togglePlaying(); break;
    case Qt::Key_Left: moveBy(-step); break;
    case Qt::Key_Right: moveBy(step); break;
    case Qt::Key_Up:
    case Qt::Key_PageUp: enter(index_ - std::min<std::size_t>(index_, 1)); break;
    case Qt::Key_Down:
    case Qt::Key_PageDown: enter(index_ + 1); break;
    case Qt::Key_H: setCaptions(!hasCaptions()); break;
    case Qt::Key_K: keepDrawings(); break;
    case Qt::Key_R: enter(index_); break;
    case Qt::Key_S: speed_ = speed_ == 1 ? 0.4 : 1; break;
    case Qt::Key_V: setView(ClipView((int(view()) + 1) % clipViewTitles().size())); break;
    default: event->ignore();
    }
}

/// A drag pauses and draws. A click pauses or plays, unless it is what the tool draws with.
void Presenter::mousePressEvent(QMouseEvent* event) {
    const DrawingTool tool = pen().tool;
    const bool drawsByDragging = tool == DrawingTool::Arrow || tool == DrawingTool::Curve || tool == DrawingTool::Zone;
    if (event->button() == Qt::LeftButton && (playing() || drawsByDragging || clip().isSlide())) {
        pressedAt_ = event->position();
    } else if (!playing()) {
        startDrawing();
        if (isDrawnOn_)
            DrawingCanvas::mousePressEvent(event);
    }
}

void Presenter::mouseMoveEvent(QMouseEvent* event) {
    if (pressedAt_ && QLineF(*pressedAt_, event->position()).length() > QApplication::startDragDistance()) {
        startDrawing();
        if (const QPointF from = *std::exchange(pressedAt_, std::nullopt); isDrawnOn_)
            press(from);
    }
    moveTo(event->position());
}

void Presenter::mouseReleaseEvent(QMouseEvent* event) {
    if (pressedAt_)
        mouseMoveEvent(event);
    // A click that slips must not wipe out what has just been drawn.
    if (!std::exchange(pressedAt_, std::nullopt))
        release(event->position());
    else if (!keep_->isEnabled())
        togglePlaying();
}

void Presenter::resizeEvent(QResizeEvent* event) {
    DrawingCanvas::resizeEvent(event);
    tools_->adjustSize();
    tools_->move((width() - tools_->width()) / 2, helpHeight + 6);
}

void Presenter::hideEvent(QHideEvent* /*event*/) {
    if (playing())
        setPlaying(false);
}

void Presenter::paintEvent(QPaintEvent* event) {
    DrawingCanvas::paintEvent(event);
    if (clips_.empty())
        return;
    QPainter painter(this);
    painter.fillRect(QRectF(0, height() - 3, width() * double(elapsed_) / double(std::max<Micros>(1, length())), 3),
                     Palette::dark().accent);
    constexpr qint64 helpMs = 4000;
    if (playing() && sinceShown_.elapsed() > helpMs)
        return;
    const QRect band(0, 0, width(), helpHeight);
    const QString place = tr("Clip %1 of %2").arg(index_ + 1).arg(clips_.size());
    const QString keys =
        tr("Space: pause · drag: draw · ← →: step · ↑ ↓: clip · R: again · S: slow · V: video or pitch "
           "· H: caption · Esc: leave");
    painter.fillRect(band, QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.setFont(rondoFont(14));
    const QFontMetrics metrics = painter.fontMetrics();
    painter.drawText(band.adjusted(14, 0, -14, 0), Qt::AlignVCenter, place);
    painter.drawText(band.adjusted(14, 0, -14, 0), Qt::AlignVCenter | Qt::AlignRight,
                     metrics.elidedText(keys, Qt::ElideRight, width() - metrics.horizontalAdvance(place) - 48));
}

} // namespace rondo
