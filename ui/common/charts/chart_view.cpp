#include "ui/common/charts/chart_view.h"

#include "base/error.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/widgets.h"

#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QToolTip>

namespace rondo {

ChartView::ChartView(QWidget* parent) : QWidget(parent), saveButton_(makeToolButton("save", tr("Save the chart"))) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Chart"));
    auto* menu = new QMenu(this);
    menu->addAction(tr("Save as PNG…"), this, [this] { askToSave(".png", tr("PNG image (*.png)")); });
    menu->addAction(tr("Save as SVG…"), this, [this] { askToSave(".svg", tr("SVG drawing (*.svg)")); });
    addActions(menu->actions());
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(saveButton_, &QToolButton::clicked, this,
            [this, menu] { menu->popup(saveButton_->mapToGlobal(saveButton_->rect().bottomLeft())); });
    saveButton_->setParent(this);
    saveButton_->setIconSize({14, 14});
    saveButton_->setFixedSize(24, 24);
}

ChartView::~ChartView() = default;

void ChartView::setPlot(Plot plot) {
    plot_ = std::move(plot);
    if (!plot_.title.isEmpty())
        setAccessibleName(plot_.title);
    scene_.reset();
    update();
}

QPoint ChartView::pixelOf(QPointF value) {
    return scene().pixelOf(value).toPoint();
}

bool ChartView::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange) {
        saveButton_->move(width() - saveButton_->width(), 0);
        scene_.reset();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<PlotPoint> point = scene().pointAt(help->pos());
        QToolTip::showText(help->globalPos(), point ? plainToolTip(scene().tipOf(*point)) : toolTip(), this);
        return true;
    }
    return QWidget::event(event);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    scene().paint(painter, rect());
}

const PlotScene& ChartView::scene() {
    if (!scene_)
        scene_ = std::make_unique<PlotScene>(plot_, Palette::of(palette()), size());
    return *scene_;
}

void ChartView::askToSave(const QString& ending, const QString& nameFilter) {
    const QString path = askSavePath(this, tr("Save the chart"), accessibleName() + ending, nameFilter);
    if (path.isEmpty())
        return;
    try {
        savePlot(path, plot_, Palette::of(palette()), size().expandedTo({800, 520}));
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, tr("The chart was not saved"), error.message(), QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace rondo
