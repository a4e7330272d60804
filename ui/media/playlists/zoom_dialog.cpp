#include "ui/media/playlists/zoom_dialog.h"

#include "ui/common/widgets.h"
#include "ui/media/playlists/clip_preview.h"
#include "ui/media/video/arrow_keys.h"

#include <QMouseEvent>
#include <QScreen>
#include <QSlider>
#include <QWheelEvent>

namespace rondo {
namespace {

constexpr Micros zoomTimeStep = oneSecond / 10;

} // namespace

ZoomDialog::ZoomDialog(Workspace& workspace, const Clip& clip, Micros time, QWidget* parent)
    : QDialog(parent), clip_(clip),
      preview_(described(new ClipPreview(workspace), tr("Zoomed picture"),
                         tr("Turn the wheel to zoom; drag, or press the arrow keys, to move"))),
      factor_(described(new QSlider(Qt::Horizontal), tr("Zoom"))),
      time_(described(new QSlider(Qt::Horizontal), tr("Time"), tr("Check that the play stays in view"))) {
    setWindowTitle(tr("Zoom the clip"));
    preview_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    preview_->setFocusPolicy(Qt::StrongFocus);
    preview_->setCursor(Qt::OpenHandCursor);
    preview_->installEventFilter(this);
    factor_->setRange(10, 40); // tenths
    factor_->setValue(qRound(10 * clip.zoom.factor));
    time_->setMaximum(int((clip.span.duration() - 1) / zoomTimeStep));
    time_->setValue(int((time - clip.span.begin) / zoomTimeStep));
    for (QSlider* slider : {factor_, time_})
        connect(slider, &QSlider::valueChanged, this, [this] { pan({}); });

    QPushButton* cancel = makeButton(tr("Cancel"), tr("Leave the clip as it was"));
    QPushButton* keep = makePrimaryButton(tr("Keep"), tr("Show this part of the picture throughout the clip"));
    keep->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(keep, &QPushButton::clicked, this, &QDialog::accept);
    setLayout(
        makeColumn({preview_, makeRow({makeLabel(tr("Zoom")), factor_, makeLabel(tr("Time")), time_, cancel, keep})}));
    layout()->setContentsMargins(10, 10, 10, 10);
    resize(QSize(960, 600).boundedTo(screen()->availableSize() * 0.9));
    pan({});
}

void ZoomDialog::pan(QPointF by) {
    Zoom& zoom = clip_.zoom;
    zoom.factor = factor_->value() / 10.0;
    if (const std::vector<ClipPicture> pictures = preview_->pictures(); !pictures.empty() && !by.isNull())
        zoom.centre -= QPointF(by.x() / pictures.front().whole.width(), by.y() / pictures.front().whole.height());
    const double edge = 0.5 / zoom.factor;
    zoom.centre = {std::clamp(zoom.centre.x(), edge, 1 - edge), std::clamp(zoom.centre.y(), edge, 1 - edge)};
    preview_->showInstant(clip_, {clip_.span.start() + time_->value() * zoomTimeStep}, 0);
}

bool ZoomDialog::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        mouse_ = static_cast<QMouseEvent*>(event)->position();
    } else if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease) {
        const QPointF position = static_cast<QMouseEvent*>(event)->position();
        pan(position - std::exchange(mouse_, position));
    } else if (event->type() == QEvent::Wheel) {
        factor_->setValue(factor_->value() + qRound(static_cast<QWheelEvent*>(event)->angleDelta().y() / 60.0));
    } else if (event->type() == QEvent::KeyPress && !arrowOf(*offeredKey(event)).isNull()) {
        pan(arrowOf(*offeredKey(event)) * -30);
    } else {
        return false;
    }
    return true;
}

} // namespace rondo
