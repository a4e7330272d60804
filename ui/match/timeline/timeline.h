#pragma once

#include "document/workspace.h"
#include "ui/match/timeline/lanes.h"
#include "ui/match/timeline/time_axis.h"

#include <QAbstractScrollArea>

namespace rondo {

class LazyRefresh;

/// The visible events in rows under a ruler. A click on an event plays it; elsewhere the pointer scrubs. A selected
/// span has a handle at each end, and a row is moved by its title.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit Timeline(Workspace& workspace, QWidget* parent = nullptr);

    /// While labelling, it shows coverage and the ball's motion in place of the phases, and events can be dragged.
    void setLabelling(bool labelling);
    /// These spans, and a stretch that is being marked, run from their start to the playhead.
    void setOpenMarks(std::vector<EventId> spans, std::optional<Moment> stretchStart);
    /// Around the playhead; a factor above 1 zooms in.
    void zoom(double factor);
    void showDuration(Micros duration);

    const TimeAxis& axis() const { return axis_; }
    const Lanes& lanes() const { return lanes_; }
    /// Across the whole viewport, with the title left of the axis.
    QRectF laneRow(std::size_t lane) const;
    /// Where an event is drawn in the viewport; empty for one that is not shown.
    QRectF markRect(EventId id) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Grip : std::uint8_t { Whole, Start, End };
    struct LaneMark {
        std::size_t lane = 0;
        Mark mark;
        Grip grip = Grip::Whole;
    };
    struct Drag {
        LaneMark held;
        double fromX = 0;
        std::optional<Micros> shift; ///< absent until the pointer has really moved
    };
    struct RowDrag {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    // timeline.cpp lays it out and paints it.
    void reload();
    std::vector<LaneMark> marksWithIds(const std::vector<EventId>& ids) const;
    void showSelection();
    void relayOut();
    void followPlayhead();
    QRectF laneArea() const;
    QRectF rectOf(const LaneMark& mark) const;
    void paintBackdrop();
    void paintSelection(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;

    // timeline_pointer.cpp takes the mouse.
    std::optional<std::size_t> laneAt(QPointF point) const;
    std::optional<LaneMark> markAt(QPointF point) const;
    QString toolTipAt(QPointF point) const;
    void pressMark(const LaneMark& pressed, const QMouseEvent& mouse);
    void finishDrag(const Drag& drag);
    void showMenu(QPoint point);

    Workspace& workspace_;
    LazyRefresh* refresh_;
    TimeAxis axis_;
    Lanes lanes_;
    int titleWidth_ = 0; ///< that the longest title needs
    std::vector<LaneMark> selected_;
    EventId revealed_ = 0; ///< the current event, once its row has been scrolled into view
    std::vector<EventId> openSpanIds_;
    std::vector<LaneMark> openSpans_;
    std::optional<Moment> stretchStart_;
    QPixmap backdrop_; ///< null when it needs drawing again
    QPixmap motion_;   ///< the ball's, which outlasts edits; null when it needs drawing again
    TimeAxis motionAxis_;
    std::optional<Drag> drag_;
    std::optional<RowDrag> rowDrag_;
    bool isNewMatch_ = false; ///< until its periods have been laid out
    bool scrubbing_ = false;
    bool labelling_ = false;
    bool settingScrollBars_ = false;
};

} // namespace rondo
