#include "ui/media/playlists/trim_bar.h"

#include "render/palette.h"
#include "ui/common/widgets.h"
#include "ui/media/video/arrow_keys.h"

#include <QMouseEvent>
#include <QPainter>

namespace rondo {
namespace {

constexpr double handleWidth = 9;

} // namespace

TrimBar::TrimBar(QWidget* parent) : QWidget(parent) {
    setDescription(this, tr("Trim"),
                   tr("Drag a handle to trim the clip. Left and Right move its start, and with Shift its end"));
    setFixedHeight(28);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void TrimBar::setClip(const Clip& clip, Stretch limits) {
    if (dragged_)
        return;
    clip_ = clip;
    const Stretch span = clip.span;
    limits_ = {span.period, std::min(limits.begin, span.begin), std::max(limits.end, span.end)};
    const Micros around = std::max(4 * oneSecond, span.duration() / 2);
    strip_ = {span.period, span.begin - around, span.end + around};
    update();
}

void TrimBar::setShownTime(std::optional<Micros> time) {
    if (std::exchange(shown_, time) != time)
        update();
}

double TrimBar::xOf(Micros time) const {
    return handleWidth + double(time - strip_.begin) / double(strip_.duration()) * (width() - 2 * handleWidth);
}

Micros TrimBar::timeAt(double x) const {
    const double share = (x - handleWidth) / (width() - 2 * handleWidth);
    return std::clamp<Micros>(strip_.begin + std::llround(share * double(strip_.duration())), limits_.begin,
                              limits_.end);
}

TrimBar::End TrimBar::handleAt(double x) const {
    const double toStart = std::abs(x - xOf(clip_.span.begin) + handleWidth / 2);
    const double toEnd = std::abs(x - xOf(clip_.span.end) - handleWidth / 2);
    return std::min(toStart, toEnd) > handleWidth ? nullptr : toStart < toEnd ? &Stretch::begin : &Stretch::end;
}

void TrimBar::moveEnd(End end, Micros time) {
    Stretch& span = clip_.span;
    const bool isStart = end == &Stretch::begin;
    span.*end = isStart ? std::max(limits_.begin, std::min(time, span.end - shortestClip))
                        : std::min(limits_.end, std::max(time, span.begin + shortestClip));
    update();
}

void TrimBar::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    beforeDrag_ = clip_.span;
    dragged_ = handleAt(x);
    if (dragged_)
        grabOffset_ = x - xOf(clip_.span.*dragged_);
    else
        emit timeChosen(timeAt(x));
}

void TrimBar::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    setCursor(dragged_ || handleAt(x) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (dragged_) {
        const bool hasMoved = x - xOf(beforeDrag_.*dragged_) != grabOffset_;
        moveEnd(dragged_, hasMoved ? timeAt(x - grabOffset_) : beforeDrag_.*dragged_);
        emit timeChosen(dragged_ == &Stretch::begin ? clip_.span.begin : clip_.span.end - oneSecond / 500);
    } else if (event->buttons() & Qt::LeftButton) {
        emit timeChosen(timeAt(x));
    }
}

void TrimBar::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragged_)
        return;
    mouseMoveEvent(event);
    dragged_ = nullptr;
    if (clip_.span != beforeDrag_)
        emit trimmed(clip_.span, false);
}

/// Takes Left and Right before the window, which would step the playhead.
bool TrimBar::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && arrowOf(*offeredKey(event)).x() != 0)
        event->accept();
    return QWidget::event(event);
}

void TrimBar::keyPressEvent(QKeyEvent* event) {
    const int way = arrowOf(*event).x();
    if (way == 0)
        return event->ignore();
    const End end = event->modifiers() & Qt::ShiftModifier ? &Stretch::end : &Stretch::begin;
    moveEnd(end, clip_.span.*end + way * oneSecond / 2);
    emit trimmed(clip_.span, true);
}

void TrimBar::paintEvent(QPaintEvent* /*event*/) {
    if (strip_.duration() <= 0)
        return;
    const Palette& colours = Palette::of(palette());
    const QColor accent = isEnabled() ? colours.accent : colours.mutedText;
    const double left = std::max(handleWidth, xOf(clip_.span.begin));
    const double right = std::min(width() - handleWidth, xOf(clip_.span.end));
    const double middle = height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(accent) : QPen(colours.border));
    painter.setBrush(colours.raised);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 3.5, -0.5, -3.5), 4, 4);
    painter.fillRect(QRectF(left, 4, right - left, height() - 8), withAlpha(accent, 0.3));
    for (const double x : {left - handleWidth, right}) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(accent);
        painter.drawRoundedRect(QRectF(x, 1, handleWidth, height() - 2), 3, 3);
        painter.setPen(QPen(textColourOn(accent), 1.2));
        painter.drawLine(QLineF(x + handleWidth / 2, middle - 5, x + handleWidth / 2, middle + 5));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.warning);
    for (const Freeze& freeze : std::as_const(clip_.freezes))
        painter.drawEllipse(QPointF(xOf(freeze.time), middle), 3.5, 3.5);
    if (shown_ && !dragged_)
        painter.fillRect(QRectF(xOf(*shown_) - 1, 0, 2, height()), colours.text);
}

} // namespace rondo
