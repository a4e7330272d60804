#include "ui/match/timeline/timeline.h"

#include "ui/common/lazy_refresh.h"
#include "ui/common/scroll_bars.h"
#include "ui/common/widgets.h"
#include "ui/match/timeline/timeline_painter.h"

#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

namespace rondo {
namespace {

constexpr double rulerHeight = 22;
constexpr double motionHeight = 40;
constexpr Micros scrollUnit = 1000;
constexpr Micros labellingView = 40 * oneSecond;

} // namespace

Timeline::Timeline(Workspace& workspace, QWidget* parent)
    : QAbstractScrollArea(parent), workspace_(workspace), refresh_(new LazyRefresh(this, [this] { reload(); })) {
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumHeight(110);
    reserveScrollBar(*this, Qt::Horizontal);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    connect(&workspace, &Workspace::matchReplaced, this, [this] {
        axis_ = {};
        isNewMatch_ = true;
        lanes_ = {};
        openSpans_.clear();
        selected_.clear();
        drag_.reset();
        rowDrag_.reset();
        verticalScrollBar()->setValue(0);
    });
    workspace.onChange(MatchPart::Facts | MatchPart::Tracks, this, [this] {
        motion_ = {};
        axis_.setPeriods(workspace_.match().periods);
        if (std::exchange(isNewMatch_, false) && labelling_)
            showDuration(labellingView);
    });
    workspace.onChange(MatchPart::Measures, this, [this] {
        if (!labelling_)
            refresh_->request();
    });
    connect(&workspace, &Workspace::visibleEventsChanged, refresh_, &LazyRefresh::request);
    connect(&workspace, &Workspace::selectionChanged, this, &Timeline::showSelection);
    connect(&workspace.playhead(), &Playhead::clipChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.playhead(), &Playhead::moved, this, &Timeline::followPlayhead);
}

void Timeline::setLabelling(bool labelling) {
    if (std::exchange(labelling_, labelling) == labelling)
        return;
    showDuration(labelling ? labellingView : axis_.total());
    refresh_->request();
}

void Timeline::setOpenMarks(std::vector<EventId> spans, std::optional<Moment> stretchStart) {
    openSpanIds_ = std::move(spans);
    stretchStart_ = stretchStart;
    refresh_->request();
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
    lanes_ = lanesOf(workspace_.match(), workspace_.visibleEvents(), !labelling_);
    openSpans_ = marksWithIds(openSpanIds_);
    if (rowDrag_ && std::max(rowDrag_->from, rowDrag_->to) >= lanes_.shown.size())
        rowDrag_.reset();
    titleWidth_ = widthOfTitles(lanes_.shown);
    relayOut();
    showSelection();
}

std::vector<Timeline::LaneMark> Timeline::marksWithIds(const std::vector<EventId>& ids) const {
    std::vector<EventId> sorted = ids;
    std::ranges::sort(sorted);
    std::vector<LaneMark> found;
    for (std::size_t lane = 0; lane < lanes_.shown.size() && found.size() < ids.size(); ++lane)
        for (const Mark& mark : lanes_.shown[lane].marks)
            if (mark.id >= sorted.front() && mark.id <= sorted.back() && std::ranges::binary_search(sorted, mark.id))
                found.push_back({lane, mark});
    return found;
}

void Timeline::showSelection() {
    selected_ = marksWithIds(workspace_.selection());
    if (workspace_.selection().empty())
        revealed_ = 0;
    if (selected_.size() == 1 && std::exchange(revealed_, selected_[0].mark.id) != selected_[0].mark.id && !drag_) {
        const QRectF row = laneRow(selected_[0].lane);
        const double beyond =
            std::max(0.0, row.bottom() - laneArea().bottom()) - std::max(0.0, laneArea().top() - row.top());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + int(beyond));
    }
    viewport()->update();
}

void Timeline::relayOut() {
    const QScopedValueRollback guard(settingScrollBars_, true);
    const int titles = std::max(96, std::min(titleWidth_, viewport()->width() / 5));
    axis_.setPixels(titles, viewport()->width() - titles - 6);
    horizontalScrollBar()->setRange(0, int((axis_.total() - axis_.shown()) / scrollUnit));
    horizontalScrollBar()->setPageStep(int(axis_.shown() / scrollUnit));
    horizontalScrollBar()->setSingleStep(int(axis_.shown() / scrollUnit / 20));
    horizontalScrollBar()->setValue(int(axis_.first() / scrollUnit));
    const double rowHeight = laneRow(0).height();
    verticalScrollBar()->setRange(0,
                                  std::max(0, int(rowHeight * double(lanes_.shown.size()) + 3 - laneArea().height())));
    verticalScrollBar()->setPageStep(int(laneArea().height()));
    verticalScrollBar()->setSingleStep(int(rowHeight / 2));
    backdrop_ = {};
    viewport()->update();
}

void Timeline::followPlayhead() {
    const Micros offset = axis_.offsetOf(workspace_.playhead().moment());
    const bool inView = offset >= axis_.first() && offset <= axis_.first() + axis_.shown();
    if (!inView && !drag_ && !horizontalScrollBar()->isSliderDown()) {
        axis_.scrollTo(offset - axis_.shown() / (labelling_ ? 2 : 4)); // a labeller also needs what was just tagged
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
    const auto rows = double(std::max<std::size_t>(lanes_.shown.size(), 1));
    const double height = std::clamp(std::floor((area.height() - 3) / rows), 20.0, 32.0);
    return {0, area.top() + 3 + height * double(lane) - verticalScrollBar()->value(), area.width(), height};
}

QRectF Timeline::rectOf(const LaneMark& mark) const {
    return markOf(mark.mark, axis_, laneRow(mark.lane));
}

QRectF Timeline::markRect(EventId id) const {
    const std::vector<LaneMark> found = marksWithIds({id});
    return found.empty() ? QRectF() : rectOf(found.front());
}

bool Timeline::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        backdrop_ = motion_ = {};
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport());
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

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (backdrop_.size() != viewport()->size() * devicePixelRatio())
        paintBackdrop();
    const Palette& colours = Palette::of(palette());
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, backdrop_);
    if (rowDrag_ && rowDrag_->from != rowDrag_->to) {
        const QRectF row = laneRow(rowDrag_->to);
        painter.fillRect(laneRow(rowDrag_->from), withAlpha(colours.accent, 0.15));
        painter.fillRect(QRectF(0, (rowDrag_->to < rowDrag_->from ? row.top() : row.bottom()) - 1, row.width(), 2),
                         colours.accent);
    }
    painter.setClipRect(QRectF(axis_.left() - 4, 0, viewport()->width(), viewport()->height()));
    paintSelection(painter);
    paintPlayhead(painter);
}

void Timeline::paintBackdrop() {
    const Palette& colours = Palette::of(palette());
    const auto blank = [&](QSize size) {
        QPixmap picture(size * devicePixelRatio());
        picture.setDevicePixelRatio(devicePixelRatio());
        picture.fill(colours.surface);
        return picture;
    };
    backdrop_ = blank(viewport()->size());
    QPainter painter(&backdrop_);
    const TimelinePainter parts{painter, axis_, workspace_.match(), colours};
    const QRectF area = laneArea();
    parts.paintRuler({0, 0, area.width(), rulerHeight}, lanes_.hidden.size());
    if (labelling_)
        parts.paintCoverage(area);
    if (area.bottom() < viewport()->height()) {
        if (std::exchange(motionAxis_, axis_) != axis_ || motion_.isNull()) {
            motion_ = blank({viewport()->width(), int(motionHeight)});
            QPainter motionPainter(&motion_);
            TimelinePainter{motionPainter, axis_, workspace_.match(), colours}.paintBallMotion(
                {0, 0, area.width(), motionHeight});
        }
        painter.drawPixmap(area.bottomLeft(), motion_);
    }
    painter.setClipRect(area);
    for (std::size_t lane = 0; lane < lanes_.shown.size(); ++lane)
        if (laneRow(lane).intersects(area))
            parts.paintLane(lanes_.shown[lane], laneRow(lane), lane % 2 == 0);
}

void Timeline::paintSelection(QPainter& painter) const {
    const Palette& colours = Palette::of(palette());
    painter.save();
    painter.setClipRect(laneArea(), Qt::IntersectClip);
    const TimelinePainter parts{painter, axis_, workspace_.match(), colours};
    const auto untilPlayhead = [&](Mark mark) {
        const Moment now = workspace_.playhead().moment();
        const Period* period = workspace_.match().findPeriod(mark.at.period);
        if (now > mark.at && period)
            mark.end = now.period == mark.at.period ? now.time : period->span.end;
        return mark;
    };
    for (const LaneMark& open : openSpans_)
        parts.paintOpenSpan(lanes_.shown[open.lane], untilPlayhead(open.mark), laneRow(open.lane));
    const double shift = drag_ ? toSeconds(drag_->shift.value_or(0)) * axis_.pixelsPerSecond() : 0;
    painter.setPen(colours.text);
    QRectF last;
    for (const LaneMark& each : selected_) {
        const Grip grip = drag_ ? drag_->held.grip : Grip::Whole;
        const bool moves =
            drag_ && each.mark.isEditable && (grip == Grip::Whole || drag_->held.mark.id == each.mark.id);
        const QRectF box = rectOf(each).adjusted((moves && grip != Grip::End ? shift : 0) - 2, -2,
                                                 (moves && grip != Grip::Start ? shift : 0) + 1, 1);
        if (box.right() < 0 || box.left() > viewport()->width() || std::exchange(last, box) == box)
            continue;
        painter.drawRect(box);
        if (each.mark.isSpan() && each.mark.isEditable && box.width() >= narrowestWithHandles)
            for (const double x : {box.left(), box.right()})
                painter.fillRect(QRectF(x - 2, box.top() - 1, 5, box.height() + 3), colours.text);
    }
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
    if (stretchStart_)
        tint(axis_.xOf(*stretchStart_), x, colours.warning);
    painter.fillRect(QRectF(x, 0, 1, viewport()->height()), colours.text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.text);
    painter.drawPolygon(QPolygonF{QPointF(x - 4.5, 0), QPointF(x + 5.5, 0), QPointF(x + 0.5, 7)});
}

} // namespace rondo
