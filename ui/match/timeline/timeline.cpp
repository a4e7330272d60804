#include "ui/match/timeline/timeline.h"

#include "edit/event_edits.h"
#include "ui/common/widgets.h"
#include "ui/match/events/event_fields.h"
#include "ui/match/timeline/timeline_painter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

#include <unordered_set>

namespace rondo {
namespace {

constexpr double titleWidth = 96;
constexpr double rulerHeight = 22;
constexpr double motionHeight = 48;
constexpr Micros scrollUnit = 1000;

} // namespace

Timeline::Timeline(Workspace& workspace, QWidget* parent) : QAbstractScrollArea(parent), workspace_(workspace) {
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumHeight(110);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    connect(&workspace, &Workspace::matchReplaced, this, [this] {
        axis_ = {};
        drag_.reset();
    });
    connect(&workspace, &Workspace::visibleEventsChanged, this, &Timeline::reload);
    connect(&workspace, &Workspace::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.playhead(), &Playhead::clipChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.playhead(), &Playhead::moved, this, &Timeline::followPlayhead);
    reload();
}

void Timeline::setLabelling(bool labelling) {
    labelling_ = labelling;
    relayOut();
}

void Timeline::setOpenMarks(std::vector<Moment> starts) {
    openMarks_ = std::move(starts);
    viewport()->update();
}

void Timeline::zoom(double factor) {
    showDuration(std::llround(double(axis_.shown()) / factor));
}

void Timeline::showDuration(Micros duration) {
    axis_.zoomTo(duration, axis_.left());
    axis_.scrollTo(axis_.offsetOf(workspace_.playhead().moment()) - axis_.shown() / 2);
    relayOut();
}

void Timeline::reload() {
    axis_.setPeriods(workspace_.match().periods);
    match_ = workspace_.snapshot();
    lanes_ = lanesOf(workspace_.visibleEvents(), workspace_.match().codes);
    relayOut();
}

void Timeline::relayOut() {
    const QScopedValueRollback guard(settingScrollBars_, true);
    axis_.setPixels(titleWidth, viewport()->width() - titleWidth - 6);
    horizontalScrollBar()->setRange(0, int((axis_.total() - axis_.shown()) / scrollUnit));
    horizontalScrollBar()->setPageStep(int(axis_.shown() / scrollUnit));
    horizontalScrollBar()->setSingleStep(int(axis_.shown() / scrollUnit / 20));
    horizontalScrollBar()->setValue(int(axis_.first() / scrollUnit));
    verticalScrollBar()->setRange(0,
                                  std::max(0, int(laneRow(0).height() * double(lanes_.size()) - laneArea().height())));
    verticalScrollBar()->setPageStep(int(laneArea().height()));
    backdrop_ = {};
    viewport()->update();
}

void Timeline::followPlayhead() {
    const Micros offset = axis_.offsetOf(workspace_.playhead().moment());
    const bool inView = offset >= axis_.first() && offset <= axis_.first() + axis_.shown();
    if (!inView && !drag_ && !horizontalScrollBar()->isSliderDown()) {
        axis_.scrollTo(offset - axis_.shown() / 4);
        relayOut();
    }
    viewport()->update();
}

QRectF Timeline::laneArea() const {
    const bool showsMotion = labelling_ && workspace_.match().tracking;
    return QRectF(viewport()->rect()).adjusted(0, rulerHeight, 0, showsMotion ? -motionHeight : 0);
}

QRectF Timeline::laneRow(std::size_t lane) const {
    const QRectF area = laneArea();
    const double height =
        std::clamp(std::floor((area.height() - 3) / double(std::max<std::size_t>(lanes_.size(), 1))), 14.0, 28.0);
    return {0, area.top() + 3 + height * double(lane) - verticalScrollBar()->value(), area.width(), height};
}

QRectF Timeline::markRect(EventId id) const {
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane)
        if (const auto found = std::ranges::find(lanes_[lane].events, id, &Event::id);
            found != lanes_[lane].events.end())
            return markOf(**found, axis_, laneRow(lane));
    return {};
}

const Event* Timeline::eventAt(QPointF point) const {
    const auto lane = std::size_t(std::max(0.0, (point.y() - laneRow(0).top()) / laneRow(0).height()));
    if (lane >= lanes_.size() || point.x() < axis_.left() - 4 || !laneArea().contains(point))
        return nullptr;
    const Event* nearest = nullptr;
    double least = 5; // pixels
    for (const Event* event : lanes_[lane].events) {
        const QRectF mark = markOf(*event, axis_, laneRow(lane));
        const double across = std::max({mark.left() - point.x(), point.x() - mark.right(), 0.0});
        const double away = across + std::abs(mark.center().y() - point.y()) / 20;
        if (away < least) {
            least = away;
            nearest = event;
        }
    }
    return nearest;
}

bool Timeline::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        backdrop_ = {};
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Event* found = eventAt(help->pos());
    const Match& match = workspace_.match();
    QToolTip::showText(
        help->globalPos(),
        plainToolTip(found ? eventSummary(match, *found) : match.formatMoment(axis_.momentAt(help->x()))), viewport());
    return true;
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    relayOut();
}

void Timeline::scrollContentsBy(int dx, int /*dy*/) {
    if (settingScrollBars_)
        return;
    if (dx != 0)
        axis_.scrollTo(horizontalScrollBar()->value() * scrollUnit);
    relayOut();
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (event->position().x() < axis_.left())
        return QAbstractScrollArea::wheelEvent(event);
    if (std::abs(notches.x()) > std::abs(notches.y()) || event->modifiers() & Qt::ShiftModifier)
        axis_.scrollTo(axis_.first() - std::llround((notches.x() + notches.y()) * double(axis_.shown()) / 10));
    else
        axis_.zoomTo(std::llround(double(axis_.shown()) * std::pow(0.7, notches.y())), event->position().x());
    relayOut();
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (const Event* pressed = eventAt(event->position()))
        return pressEvent(*pressed, *event);
    scrubbing_ = event->position().x() >= axis_.left() - 4;
    mouseMoveEvent(event);
}

void Timeline::pressEvent(const Event& event, const QMouseEvent& mouse) {
    std::vector<EventId> selection = workspace_.selection();
    const bool wasSelected = std::erase(selection, event.id) > 0;
    if (mouse.modifiers() & (Qt::ControlModifier | Qt::ShiftModifier)) {
        if (!wasSelected)
            selection.push_back(event.id);
        return workspace_.select(selection);
    }
    if (!labelling_)
        return workspace_.playEvents({&event});
    selection.resize(wasSelected ? selection.size() : 0);
    selection.push_back(event.id);
    const QRectF mark = markRect(event.id);
    drag_ = {event.id, mouse.position().x(), mark.width() > 12 && mouse.position().x() > mark.right() - 5};
    workspace_.select(selection);
    workspace_.playhead().pause();
    workspace_.playhead().seek(drag_->byEnd ? drawnEnd(event) : event.at);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (scrubbing_)
        return workspace_.playhead().seek(axis_.momentAt(std::clamp(x, axis_.left(), axis_.right())));
    const Event* dragged = drag_ ? workspace_.match().findEvent(drag_->id) : nullptr;
    if (!dragged)
        return viewport()->setCursor(!eventAt(event->position()) ? Qt::ArrowCursor
                                     : labelling_                ? Qt::SizeHorCursor
                                                                 : Qt::PointingHandCursor);
    if (!drag_->shift && std::abs(x - drag_->fromX) < QApplication::startDragDistance())
        return;
    // The playhead goes along, so that the video shows the frame that the event will land on.
    const Moment from = drag_->byEnd ? drawnEnd(*dragged) : dragged->at;
    workspace_.playhead().seek(from + fromSeconds((x - drag_->fromX) / axis_.pixelsPerSecond()));
    drag_->shift = workspace_.playhead().moment().time - from.time;
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    scrubbing_ = false;
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt))
        finishDrag(*drag);
}

void Timeline::finishDrag(const Drag& drag) {
    if (!drag.shift)
        return workspace_.select(workspace_.match().findEvent(drag.id) ? std::vector{drag.id} : std::vector<EventId>());
    workspace_.edit(tr("Retime event"), [&](Match& match) {
        Event* span = match.findEvent(drag.id);
        if (!drag.byEnd || !span)
            return shiftEvents(match, workspace_.selection(), *drag.shift);
        correctEvent(
            *span, [&](Event& event) { event.endTime = std::max(event.at.time, drawnEnd(event).time + *drag.shift); });
    });
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (backdrop_.size() != viewport()->size() * devicePixelRatio())
        paintBackdrop();
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, backdrop_);
    painter.setClipRect(QRectF(axis_.left() - 6, 0, viewport()->width(), viewport()->height()));
    paintSelection(painter);
    paintPlayhead(painter);
}

void Timeline::paintBackdrop() {
    const Palette& colours = Palette::of(palette());
    backdrop_ = QPixmap(viewport()->size() * devicePixelRatio());
    backdrop_.setDevicePixelRatio(devicePixelRatio());
    backdrop_.fill(colours.surface);
    QPainter painter(&backdrop_);
    const TimelinePainter parts{painter, axis_, workspace_.match(), colours};
    const QRectF area = laneArea();
    parts.paintRuler({0, 0, area.width(), rulerHeight});
    if (labelling_)
        parts.paintCoverage(area);
    if (area.bottom() < viewport()->height())
        parts.paintBallMotion({0, area.bottom(), area.width(), motionHeight});
    painter.setClipRect(area);
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane)
        if (laneRow(lane).intersects(area))
            parts.paintLane(lanes_[lane], laneRow(lane), lane % 2 == 0);
}

void Timeline::paintSelection(QPainter& painter) const {
    const std::unordered_set<EventId> selected(workspace_.selection().begin(), workspace_.selection().end());
    const double shift = drag_ ? toSeconds(drag_->shift.value_or(0)) * axis_.pixelsPerSecond() : 0;
    painter.save();
    painter.setClipRect(laneArea(), Qt::IntersectClip);
    painter.setPen(Palette::of(palette()).text);
    for (std::size_t lane = 0; lane < lanes_.size() && !selected.empty(); ++lane)
        for (const Event* event : lanes_[lane].events)
            if (selected.contains(event->id))
                painter.drawRect(markOf(*event, axis_, laneRow(lane))
                                     .adjusted((drag_ && drag_->byEnd ? 0 : shift) - 2, -2, shift + 1, 1));
    painter.restore();
}

void Timeline::paintPlayhead(QPainter& painter) const {
    const Palette& colours = Palette::of(palette());
    const Playhead& playhead = workspace_.playhead();
    const double x = std::round(axis_.xOf(playhead.moment()));
    const auto tint = [&](double from, double to, const QColor& colour) {
        const QRectF box = QRectF(from, 0, to - from, viewport()->height()).normalized();
        painter.fillRect(box & QRectF(viewport()->rect()), withAlpha(colour, 0.13));
    };
    if (!playhead.clips().empty()) {
        const Stretch& clip = playhead.clips()[playhead.clipIndex()];
        tint(axis_.xOf(clip.start()), axis_.xOf({clip.period, clip.end}), colours.text);
    }
    for (const Moment start : openMarks_)
        tint(axis_.xOf(start), x, colours.warning);
    painter.fillRect(QRectF(x, 0, 1, viewport()->height()), colours.text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.text);
    painter.drawPolygon(QPolygonF{QPointF(x - 4.5, 0), QPointF(x + 5.5, 0), QPointF(x + 0.5, 7)});
}

} // namespace rondo
