#include "ui/media/playlists/presenter.h"

#include "render/palette.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace rondo {

Presenter::Presenter(Workspace& workspace, std::vector<Clip> clips, std::size_t first, QWidget* parent)
    : ClipPreview(workspace, parent), clips_(std::move(clips)) {
    // Modal, so that the match cannot change under it.
    setWindowFlags(Qt::Window);
    setWindowModality(Qt::WindowModal);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Presentation"));
    setAccessibleName(windowTitle());
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setCaptions(true);
    workspace.playhead().pause();
    connect(&workspace, &Workspace::matchReplaced, this, &QWidget::close);
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        const Micros elapsed = sinceTick_.nsecsElapsed() / 1000;
        sinceTick_.start();
        starting_ = starting_ && waiting();
        if (!starting_)
            advance(elapsed);
    });
    sinceOpened_.start();
    enter(first);
}

void Presenter::enter(std::size_t index) {
    index_ = std::min(index, clips_.size() - 1);
    elapsed_ = 0;
    starting_ = true;
    setPlaying(true);
}

void Presenter::setPlaying(bool playing) {
    playing ? ticker_.start() : ticker_.stop();
    sinceTick_.start();
    present();
}

void Presenter::advance(Micros elapsed) {
    elapsed_ += instant().freeze ? elapsed : std::llround(double(elapsed) * speed_);
    if (elapsed_ < clips_[index_].length())
        return present();
    if (index_ + 1 < clips_.size())
        return enter(index_ + 1);
    moveBy(0);
}

void Presenter::moveBy(Micros by) {
    elapsed_ = std::clamp<Micros>(elapsed_ + by, 0, clips_[index_].lastShown());
    setPlaying(false);
}

void Presenter::present() {
    const Clip::Instant now = instant();
    setView(viewShowing(now.freeze, chosenView_));
    showInstant(clips_[index_], now.moment, now.freeze, playing() && !starting_ && !now.freeze ? speed_ : 0);
}

void Presenter::keyPressEvent(QKeyEvent* event) {
    const Micros step = event->modifiers() & Qt::ShiftModifier ? oneSecond : oneSecond / 25;
    switch (event->key()) {
    case Qt::Key_Escape: close(); break;
    case Qt::Key_Space: elapsed_ >= clips_[index_].lastShown() ? enter(index_) : setPlaying(!playing()); break;
    case Qt::Key_Left: moveBy(-step); break;
    case Qt::Key_Right: moveBy(step); break;
    case Qt::Key_Up:
    case Qt::Key_PageUp: enter(index_ - std::min<std::size_t>(index_, 1)); break;
    case Qt::Key_Down:
    case Qt::Key_PageDown: enter(index_ + 1); break;
    case Qt::Key_R: enter(index_); break;
    case Qt::Key_S: speed_ = speed_ == 1 ? 0.4 : 1; break;
    case Qt::Key_V:
        chosenView_ = ClipView((int(chosenView_) + 1) % clipViewTitles().size());
        present();
        break;
    default: event->ignore();
    }
}

void Presenter::mousePressEvent(QMouseEvent* /*event*/) {
    setPlaying(!playing());
}

void Presenter::paintEvent(QPaintEvent* event) {
    ClipPreview::paintEvent(event);
    QPainter painter(this);
    const double done = double(elapsed_) / double(clips_[index_].length());
    painter.fillRect(QRectF(0, height() - 3, width() * done, 3), Palette::dark().accent);
    constexpr qint64 helpMs = 4000;
    if (playing() && sinceOpened_.elapsed() > helpMs)
        return;
    const QRect band(0, 0, width(), 32);
    painter.fillRect(band, QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.setFont(rondoFont(14));
    painter.drawText(band.adjusted(14, 0, -14, 0), Qt::AlignVCenter,
                     tr("Clip %1 of %2").arg(index_ + 1).arg(clips_.size()));
    painter.drawText(band.adjusted(14, 0, -14, 0), Qt::AlignVCenter | Qt::AlignRight,
                     tr("Space: pause · ← →: step · ↑ ↓: clip · R: again · S: slow · V: video or pitch · Esc: leave"));
}

} // namespace rondo
