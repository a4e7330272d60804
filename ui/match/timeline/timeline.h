#pragma once

#include "document/workspace.h"
#include "ui/match/timeline/lanes.h"
#include "ui/match/timeline/time_axis.h"

#include <QAbstractScrollArea>

namespace rondo {

/// The visible events in lanes under a ruler. A click on an event plays it; elsewhere the pointer scrubs.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit Timeline(Workspace& workspace, QWidget* parent = nullptr);

    /// While labelling, it shows coverage and the ball's motion, and events can be dragged.
    void setLabelling(bool labelling);
    /// A stretch that is being marked runs from here to the playhead.
    void setOpenMarks(std::vector<Moment> starts);
    /// Around the playhead; a factor above 1 zooms in.
    void zoom(double factor);
    void showDuration(Micros duration);

    const TimeAxis& axis() const { return axis_; }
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

private:
    struct Drag {
        EventId id = 0;
        double fromX = 0;
        bool byEnd = false;          ///< a span's end alone
        std::optional<Micros> shift; ///< absent until the pointer has really moved
    };

    void reload();
    void relayOut();
    void followPlayhead();
    QRectF laneArea() const;
    QRectF laneRow(std::size_t lane) const;
    const Event* eventAt(QPointF point) const;
    void paintBackdrop();
    void paintSelection(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;
    void pressEvent(const Event& event, const QMouseEvent& mouse);
    void finishDrag(const Drag& drag);

    Workspace& workspace_;
    TimeAxis axis_;
    MatchPtr match_; ///< keeps the events of lanes_ alive
    std::vector<Lane> lanes_;
    std::vector<Moment> openMarks_;
    QPixmap backdrop_; ///< null when it needs drawing again
    std::optional<Drag> drag_;
    bool scrubbing_ = false;
    bool labelling_ = false;
    bool settingScrollBars_ = false;
};

} // namespace rondo
