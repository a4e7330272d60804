#pragma once

#include "document/workspace.h"
#include "render/plots/panels.h"
#include "ui/analysis/figures/findings.h"

#include <QWidget>

class QScrollArea;

namespace rondo {

class LazyRefresh;

/// Shows a plot that is painted off the UI thread. Pointing at a part, or reaching it with the arrow keys, describes
/// it; a click or Enter plays its events.
class PlotView : public QWidget {
    Q_OBJECT
public:
    /// Runs on another thread, so it must own what it reads.
    using Painter = std::function<void(Canvas& canvas, const QRectF& area, const Findings& findings)>;

    PlotView(Workspace& workspace, const QString& name, QWidget* parent = nullptr);

    /// The plot fills the view.
    void setPlot(FindingsPtr findings, Painter painter);
    /// The view grows as high as the panels are, so it belongs in a scroll area. `make` runs on another thread.
    void setPanels(FindingsPtr findings, std::function<Panels(const Findings& findings)> make);
    const std::vector<Hotspot>& hotspots() const { return shown_.hotspots; }

signals:
    /// An arrow key has gone to the part at `point`.
    void reachedByKey(QPoint point);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Picture {
        FindingsPtr findings; ///< keeps the hotspots' events alive
        QImage image;
        std::vector<Hotspot> hotspots;
    };

    void repaintPicture();
    int hotspotAt(QPointF point) const;
    void pointAt(int hotspot);
    void playCurrent();

    Workspace& workspace_;
    LazyRefresh* lazy_;
    FindingsPtr findings_;
    Painter painter_;
    std::function<Panels(const Findings&)> makePanels_; ///< in place of painter_
    Picture shown_;
    int current_ = -1;
};

/// For a view of panels.
QScrollArea* scrolledPlot(PlotView* plot);

} // namespace rondo
