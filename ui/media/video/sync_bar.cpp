#include "ui/media/video/sync_bar.h"

#include "media/sync/footage_clock.h"
#include "media/sync/sync_points.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/media/video/arrow_keys.h"

#include <QSlider>
#include <QStyle>

namespace rondo {
namespace {

constexpr Micros sliderUnit = 10'000;
constexpr Micros syncJump = oneSecond;
constexpr Micros syncLeap = 10 * oneSecond;

} // namespace

SyncBar::SyncBar(VideoController& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), advice_(makeParagraph({}, TextRole::Body)),
      slider_(described(new QSlider(Qt::Horizontal), tr("Place in the video"),
                        tr("Left and Right step a frame, with Shift a second; Page Up and Page Down move ten seconds; "
                           "Space plays; Enter marks"))),
      play_(makeToolButton("play", tr("Play or pause the video alone"))),
      mark_(makePrimaryButton(tr("Mark kick-off"), tr("This frame shows the moment that the playhead is at"))) {
    QHBoxLayout* controls = makeRow({});
    controls->setSpacing(0);
    const auto add = [&](QToolButton* button, const std::function<void()>& act) {
        connect(button, &QToolButton::clicked, this, act);
        button->setAutoRepeat(button != play_);
        controls->addWidget(button);
    };
    add(makeToolButton("previous", tr("Video one second back")), [this] { jump(-syncJump); });
    add(makeToolButton("step-back", tr("Video one frame back")), [this] { controller_.stepAlone(-1); });
    add(play_, [this] { controller_.playAlone(!controller_.playingAlone()); });
    add(makeToolButton("step-forward", tr("Video one frame on")), [this] { controller_.stepAlone(1); });
    add(makeToolButton("next", tr("Video one second on")), [this] { jump(syncJump); });
    QPushButton* close = makeButton(tr("Close"), tr("Let the video follow the playhead again"));
    setLayout(makeColumn({advice_, slider_, makeRow({controls, Spring(), close, mark_})}));
    layout()->setContentsMargins(8, 4, 8, 8);

    slider_->setPageStep(0);
    slider_->setSingleStep(syncJump / sliderUnit);
    slider_->installEventFilter(this);
    setFocusProxy(slider_);
    connect(slider_, &QSlider::valueChanged, this, [this](int value) {
        if (controller_.detached())
            controller_.moveAlone({controller_.place()->source, value * sliderUnit});
    });
    connect(mark_, &QPushButton::clicked, this, &SyncBar::mark);
    connect(close, &QPushButton::clicked, &controller, &VideoController::rejoin);
    connect(&controller, &VideoController::moved, this, &SyncBar::refresh);
    connect(&controller, &VideoController::modeChanged, this, [this] {
        kickOff_.reset();
        play_->setIcon(icon(controller_.playingAlone() ? "pause" : "play"));
    });
}

bool SyncBar::atKickOff() const {
    const Match& match = controller_.workspace().match();
    const Moment moment = controller_.workspace().playhead().moment();
    if (!kickOff_ || kickOff_->period != moment.period)
        kickOff_ = proposeKickOff(match, moment.period);
    return moment == kickOff_ || setsClock(match, controller_.place()->source);
}

void SyncBar::refresh() {
    const std::optional<VideoPlace> place = controller_.place();
    if (!controller_.detached() || !place)
        return;
    const Match& match = controller_.workspace().match();
    const Moment moment = controller_.workspace().playhead().moment();
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(int(match.videos[place->source].duration / sliderUnit));
    slider_->setValue(int(place->time / sliderUnit));
    advice_->setText(
        atKickOff()
            ? tr("%1: find the frame in which the ball is kicked off, and press Enter.").arg(periodName(moment.period))
            : tr("Find the frame that shows %1.").arg(match.formatMoment(moment, 2)));
    mark_->setText(atKickOff() ? tr("Mark kick-off") : tr("Sync here"));
    mark_->setAccessibleName(mark_->text());
    mark_->setEnabled(controller_.frameFrom(place).has_value());
}

void SyncBar::jump(Micros by) {
    if (const std::optional<VideoPlace> place = controller_.place())
        controller_.moveAlone({place->source, place->time + by});
}

void SyncBar::mark() {
    if (controller_.detached())
        atKickOff() ? controller_.markKickOff(controller_.workspace().playhead().moment().period)
                    : controller_.addSyncPoint();
}

/// Empty for a key that is not the bar's.
std::function<void()> SyncBar::actionOf(const QKeyEvent& key) {
    if (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return {};
    const int way = arrowOf(key).x();
    if (way != 0 && key.modifiers() & Qt::ShiftModifier)
        return [this, way] { jump(way * syncJump); };
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right: return [this, way] { controller_.stepAlone(way); };
    case Qt::Key_PageUp: return [this] { jump(-syncLeap); };
    case Qt::Key_PageDown: return [this] { jump(syncLeap); };
    case Qt::Key_Space: return [this] { controller_.playAlone(!controller_.playingAlone()); };
    case Qt::Key_Return:
    case Qt::Key_Enter: return [this] { mark(); };
    case Qt::Key_Escape: return [this] { controller_.rejoin(); };
    default: return {};
    }
}

bool SyncBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A click goes straight to its place, and the handle is then under the pointer to be dragged.
    if (event->type() == QEvent::MouseButtonPress) {
        const int handle = slider_->style()->pixelMetric(QStyle::PM_SliderLength, nullptr, slider_);
        const int x = static_cast<QMouseEvent*>(event)->position().toPoint().x() - handle / 2;
        slider_->setValue(QStyle::sliderValueFromPosition(0, slider_->maximum(), x, slider_->width() - handle));
    }
    const QKeyEvent* key = offeredKey(event);
    const std::function<void()> action = key ? actionOf(*key) : nullptr;
    if (!action)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        action();
    return true;
}

} // namespace rondo
