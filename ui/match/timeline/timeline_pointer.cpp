// What the mouse does on the timeline.
#include "ui/match/timeline/timeline.h"

#include "edit/event_edits.h"
#include "match/names.h"
#include "match/span_time.h"
#include "ui/match/events/event_fields.h"
#include "ui/match/timeline/timeline_menus.h"
#include "ui/match/timeline/timeline_painter.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QWheelEvent>

#include <unordered_set>

namespace rondo {
namespace {

/// Its title and count, and for spans each team's time and share.
QString laneSummary(const Workspace& workspace, const Lane& lane) {
    std::unordered_set<EventId> ids;
    for (const Mark& mark : lane.marks)
        ids.insert(mark.id);
    std::map<Team, EventList> byTeam;
    for (const Event* event : workspace.visibleEvents())
        if (ids.contains(event->id))
            byTeam[event->team].push_back(event);
    const SpanTimes times(workspace.match(), workspace.filter());
    QStringList lines{lane.title};
    for (const auto& [team, events] : byTeam) {
        QString count = Timeline::tr("%Ln event(s)", nullptr, int(events.size()));
        if (const std::optional<SpanTime> time = times.of(events))
            count += QStringLiteral(" · ") + formatSpanTime(*time);
        lines << (team == Team::None ? count : Timeline::tr("%1: %2").arg(workspace.match().teamName(team), count));
    }
    lines << Timeline::tr("Drag to move the row; right-click to play or hide it");
    return lines.join('\n');
}

} // namespace

std::optional<std::size_t> Timeline::laneAt(QPointF point) const {
    const auto lane = std::size_t(std::max(0.0, (point.y() - laneRow(0).top()) / laneRow(0).height()));
    return lane < lanes_.shown.size() && laneArea().contains(point) ? std::optional(lane) : std::nullopt;
}

std::optional<Timeline::LaneMark> Timeline::markAt(QPointF point) const {
    constexpr double reach = 5; // pixels
    const std::optional<std::size_t> lane = laneAt(point);
    if (!lane || point.x() < axis_.left() - 4)
        return std::nullopt;
    for (const LaneMark& each : selected_) {
        const QRectF box = rectOf(each);
        if (each.lane != *lane || !each.mark.isSpan() || !each.mark.isEditable ||
            box.width() + 3 < narrowestWithHandles || std::abs(point.y() - box.center().y()) > box.height() / 2 + 3)
            continue;
        if (std::abs(point.x() - box.right()) <= reach)
            return LaneMark{*lane, each.mark, Grip::End};
        if (std::abs(point.x() - box.left()) <= reach)
            return LaneMark{*lane, each.mark, Grip::Start};
    }
    std::optional<LaneMark> nearest;
    double least = reach;
    for (const Mark& mark : marksBetween(lanes_.shown[*lane], axis_, point.x() - 2 * reach, point.x() + 2 * reach)) {
        const QRectF box = markOf(mark, axis_, laneRow(*lane));
        const double across = std::max({box.left() - point.x(), point.x() - box.right(), 0.0});
        if (const double away = across + std::abs(box.center().y() - point.y()) / 20; away < least) {
            least = away;
            nearest = {*lane, mark};
        }
    }
    return nearest;
}

QString Timeline::toolTipAt(QPointF point) const {
    const CountedMatch& match = workspace_.match();
    if (point.x() < axis_.left() - 4) {
        const std::optional<std::size_t> lane = laneAt(point);
        return lane ? laneSummary(workspace_, lanes_.shown[*lane]) : QString();
    }
    const std::optional<LaneMark> found = markAt(point);
    if (found && found->mark.id == 0)
        return QStringList{titleOf(found->mark.phase) + QStringLiteral(" · ") + match.formatMoment(found->mark.at),
                           match.teamName(found->mark.team), formatDuration(found->mark.end - found->mark.at.time)}
            .join('\n');
    const Event* event = found ? match.findEvent(found->mark.id) : nullptr;
    return event ? eventSummary(match, *event) : clockText(match, axis_.momentAt(point.x()), 1);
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
    const QPointF point = event->position();
    if (const std::optional<LaneMark> pressed = markAt(point))
        return pressMark(*pressed, *event);
    scrubbing_ = point.x() >= axis_.left() - 4;
    if (scrubbing_)
        mouseMoveEvent(event);
    else if (const std::optional<std::size_t> lane = laneAt(point))
        rowDrag_ = {*lane, *lane};
    else if (point.y() < laneArea().top())
        showMenu(point.toPoint()); // of the hidden rows, whose number stands there
}

void Timeline::pressMark(const LaneMark& pressed, const QMouseEvent& mouse) {
    const Mark& mark = pressed.mark;
    std::vector<EventId> selection = workspace_.selection();
    const bool wasSelected = std::erase(selection, mark.id) > 0;
    if (mark.id != 0 && mouse.modifiers() & (Qt::ControlModifier | Qt::ShiftModifier)) {
        if (!wasSelected)
            selection.push_back(mark.id);
        return workspace_.select(selection);
    }
    if (!mark.isEditable || (!labelling_ && pressed.grip == Grip::Whole))
        return playMarks(workspace_, {mark});
    selection.resize(wasSelected ? selection.size() : 0);
    selection.push_back(mark.id);
    drag_ = {pressed, mouse.position().x()};
    workspace_.playhead().pause();
    workspace_.playhead().seek(pressed.grip == Grip::End ? mark.endMoment() : mark.at);
    workspace_.select(selection);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (scrubbing_)
        return workspace_.playhead().seek(axis_.momentAt(std::clamp(x, axis_.left(), axis_.right())));
    if (rowDrag_) {
        const double row = (event->position().y() - laneRow(0).top()) / laneRow(0).height();
        rowDrag_->to = std::size_t(std::clamp(row, 0.0, double(lanes_.shown.size() - 1)));
        return viewport()->update();
    }
    if (!drag_) {
        const std::optional<LaneMark> found = markAt(event->position());
        const bool isOnTitle = x < axis_.left() - 4 && laneAt(event->position());
        return viewport()->setCursor(isOnTitle                              ? Qt::OpenHandCursor
                                     : !found                               ? Qt::ArrowCursor
                                     : found->grip != Grip::Whole           ? Qt::SplitHCursor
                                     : labelling_ && found->mark.isEditable ? Qt::SizeHorCursor
                                                                            : Qt::PointingHandCursor);
    }
    if (!drag_->shift && std::abs(x - drag_->fromX) < QApplication::startDragDistance())
        return;
    // The playhead goes along, so that the video shows the frame that the event will land on.
    const Moment from = drag_->held.grip == Grip::End ? drag_->held.mark.endMoment() : drag_->held.mark.at;
    workspace_.playhead().seek(from + fromSeconds((x - drag_->fromX) / axis_.pixelsPerSecond()));
    drag_->shift = workspace_.playhead().moment().time - from.time;
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    scrubbing_ = false;
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt))
        finishDrag(*drag);
    if (const std::optional<RowDrag> drag = std::exchange(rowDrag_, std::nullopt); drag && drag->from != drag->to)
        orderRows(workspace_, reorderedRows(workspace_.match().codes, lanes_.shown, drag->from, drag->to));
    viewport()->update();
}

void Timeline::finishDrag(const Drag& drag) {
    const Mark& mark = drag.held.mark;
    if (!drag.shift)
        workspace_.select(workspace_.match().findEvent(mark.id) ? std::vector{mark.id} : std::vector<EventId>());
    else if (drag.held.grip == Grip::Whole)
        workspace_.edit(tr("Retime event"),
                        [&](Match& match) { shiftEvents(match, workspace_.selection(), *drag.shift); });
    else if (drag.held.grip == Grip::End)
        trimSpan(workspace_, mark.id, true, mark.end + *drag.shift);
    else
        trimSpan(workspace_, mark.id, false, mark.at.time + *drag.shift);
}

void Timeline::contextMenuEvent(QContextMenuEvent* event) {
    const bool isForSelection = event->reason() == QContextMenuEvent::Keyboard && !selected_.empty();
    showMenu(isForSelection ? rectOf(selected_.back()).center().toPoint() : event->pos());
}

void Timeline::showMenu(QPoint point) {
    auto menu = std::make_unique<QMenu>(this);
    const std::optional<LaneMark> found = markAt(point);
    if (found && workspace_.match().findEvent(found->mark.id)) {
        std::vector<EventId> selection = workspace_.selection();
        if (std::erase(selection, found->mark.id) == 0)
            selection.clear();
        selection.push_back(found->mark.id);
        workspace_.select(selection);
        fillEventMenu(*menu, workspace_);
    } else {
        fillRowMenu(*menu, workspace_, lanes_, laneAt(point));
    }
    if (menu->isEmpty())
        return;
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu.release()->popup(viewport()->mapToGlobal(point));
}

} // namespace rondo
