#include "ui/analysis/figures/plot_view.h"

#include "ui/analysis/arrow_step.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/scroll_bars.h"
#include "ui/common/widgets.h"

#include <QKeyEvent>
#include <QResizeEvent>
#include <QScrollArea>
#include <QToolTip>

namespace rondo {

PlotView::PlotView(Workspace& workspace, const QString& name, QWidget* parent)
    : QWidget(parent), workspace_(workspace), lazy_(new LazyRefresh(this, [this] { repaintPicture(); })) {
    setDescription(this, name,
                   tr("Click a part to watch its events. Left and Right go from part to part, and Enter plays it."));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotView::setPlot(FindingsPtr findings, Painter painter) {
    findings_ = std::move(findings);
    painter_ = std::move(painter);
    if (!findings_)
        shown_ = {};
    current_ = -1;
    lazy_->request();
}

void PlotView::setPanels(FindingsPtr findings, std::function<Panels(const Findings&)> make) {
    makePanels_ = std::move(make);
    setPlot(std::move(findings), {});
}

void PlotView::repaintPicture() {
    const QString key = QStringLiteral("plot %1").arg(quintptr(this));
    if (!findings_ || size().isEmpty()) {
        workspace_.jobs().cancel(key);
        return update();
    }
    const auto paint = [findings = findings_, plot = painter_, make = makePanels_, whole = QRectF(rect()),
                        ratio = devicePixelRatioF(), colours = &Palette::of(palette())](const Progress& progress) {
        constexpr double em = 13;
        constexpr double rightMargin = 8;
        const Panels panels = make ? make(*findings) : Panels();
        progress.checkpoint();
        QRectF area = whole;
        if (make)
            area.setSize({whole.width() - rightMargin, stackedHeight(panels, whole.width() - rightMargin, em)});
        QImage image((QSizeF(whole.width(), area.height()) * ratio).toSize(), QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(colours->surface);
        QPainter painter(&image);
        painter.setFont(rondoFont(em));
        Canvas canvas(painter, findings->facts(), *colours);
        make ? paintStacked(canvas, area, panels) : plot(canvas, area, *findings);
        painter.end();
        return Picture{findings, image, std::move(canvas.hotspots)};
    };
    workspace_.jobs().run({.key = key}, this, paint, [this](Picture picture) {
        shown_ = std::move(picture);
        current_ = -1;
        if (makePanels_)
            setMinimumHeight(qRound(shown_.image.deviceIndependentSize().height()));
        update();
    });
}

bool PlotView::event(QEvent* event) {
    const auto* resize = event->type() == QEvent::Resize ? static_cast<QResizeEvent*>(event) : nullptr;
    if (resize && (!makePanels_ || resize->size().width() != resize->oldSize().width()))
        lazy_->request();
    else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        pointAt(-1);
    else if (event->type() == QEvent::ShortcutOverride && arrowStep(*static_cast<QKeyEvent*>(event)) != 0)
        event->accept();
    else if (event->type() == QEvent::ToolTip && current_ >= 0)
        return true;
    return QWidget::event(event);
}

void PlotView::paintEvent(QPaintEvent*) {
    const Palette& colours = Palette::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colours.surface);
    painter.drawImage(QPoint(), shown_.image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (current_ >= 0) {
        const Hotspot& spot = shown_.hotspots[std::size_t(current_)];
        painter.setPen(QPen(withAlpha(colours.text, 0.2), 2 * spot.reach + 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(spot.line.p1(), spot.line.p2() + QPointF(0.01, 0));
    } else if (hasFocus()) {
        painter.setPen(colours.accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
}

/// The nearest in reach, relative to its size; a mark wins over the lines that end in it.
int PlotView::hotspotAt(QPointF point) const {
    int found = -1;
    double best = 2;
    for (std::size_t index = 0; index < shown_.hotspots.size(); ++index) {
        const Hotspot& spot = shown_.hotspots[index];
        const double share = spot.distanceTo(point) / spot.reach;
        const double rank = share + (spot.line.isNull() ? 0 : 1);
        if (share <= 1 && rank <= best) {
            best = rank;
            found = int(index);
        }
    }
    return found;
}

void PlotView::pointAt(int hotspot) {
    if (std::exchange(current_, hotspot) == hotspot)
        return;
    update();
    unsetCursor();
    if (hotspot < 0)
        return QToolTip::hideText();
    const Hotspot& spot = shown_.hotspots[std::size_t(hotspot)];
    QString text = spot.text.isEmpty() ? shown_.findings->describe(*spot.events.front()) : spot.text;
    if (!spot.events.empty()) {
        setCursor(Qt::PointingHandCursor);
        text += '\n' +
                (spot.events.size() == 1 ? tr("Click to watch") : tr("Click to watch all %L1").arg(spot.events.size()));
    }
    setAccessibleDescription(text);
    QToolTip::showText(mapToGlobal(spot.line.center().toPoint()), plainToolTip(text), this);
}

void PlotView::playCurrent() {
    if (current_ >= 0)
        shown_.findings->watch(workspace_, shown_.hotspots[std::size_t(current_)].events);
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(hotspotAt(event->position()));
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    pointAt(hotspotAt(event->position()));
    if (event->button() == Qt::LeftButton)
        playCurrent();
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const int count = int(shown_.hotspots.size());
    if (const int step = arrowStep(*event); step != 0 && count > 0) {
        const int next = current_ < 0 && step < 0 ? count - 1 : (current_ + step + count) % count;
        emit reachedByKey(shown_.hotspots[std::size_t(next)].line.center().toPoint());
        pointAt(next);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        playCurrent();
    } else {
        QWidget::keyPressEvent(event);
    }
}

// The bar's room is always kept, since a panel's height follows its width.
QScrollArea* scrolledPlot(PlotView* plot) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(plot);
    scroll->setWidgetResizable(true);
    reserveScrollBar(*scroll, Qt::Vertical);
    scroll->setFocusPolicy(Qt::NoFocus);
    QObject::connect(plot, &PlotView::reachedByKey, scroll,
                     [scroll](QPoint point) { scroll->ensureVisible(point.x(), point.y()); });
    return scroll;
}

} // namespace rondo
