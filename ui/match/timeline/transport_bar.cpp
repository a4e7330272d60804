#include "ui/match/timeline/transport_bar.h"

#include "render/palette.h"
#include "ui/common/actions.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/match/events/event_fields.h"
#include "ui/match/timeline/timeline.h"

#include <QComboBox>

namespace rondo {

TransportBar::TransportBar(Workspace& workspace, Timeline& timeline, QWidget* parent)
    : QWidget(parent), workspace_(workspace),
      speed_(described(new QComboBox, tr("Speed"), tr("Playback speed (Up, Down)"))), clock_(makeLabel()),
      clipCount_(makeLabel({}, TextRole::Muted)) {
    setAccessibleName(tr("Playback"));
    Playhead* playhead = &workspace.playhead();
    play_ = makeAction(
        this, tr("Play or pause"), Qt::Key_Space,
        [playhead] {
            if (!playhead->playing())
                playhead->setSpeed(std::abs(playhead->speed()));
            playhead->togglePlay();
        },
        "play");
    QAction* reverse = makeAction(
        this, tr("Play backwards"), Qt::SHIFT | Qt::Key_Space,
        [playhead] {
            playhead->setSpeed(-std::abs(playhead->speed()));
            playhead->play();
        },
        "reverse");
    QAction* back = makeAction(
        this, tr("One frame back"), Qt::Key_Left, [playhead] { playhead->step(-1); }, "step-back");
    QAction* on = makeAction(
        this, tr("One frame on"), Qt::Key_Right, [playhead] { playhead->step(1); }, "step-forward");
    QAction* previous = makeAction(
        this, tr("Previous event"), Qt::ALT | Qt::Key_Left, [this] { goToEvent(-1); }, "previous");
    QAction* next = makeAction(
        this, tr("Next event"), Qt::ALT | Qt::Key_Right, [this] { goToEvent(1); }, "next");
    addKeys();
    loop_ = makeAction(
        this, tr("Loop"), Qt::CTRL | Qt::Key_L, [playhead] { playhead->setLooping(!playhead->looping()); }, "loop");
    loop_->setCheckable(true);
    QAction* zoomOut = makeAction(
        this, tr("Zoom the timeline out"), Qt::Key_Minus, [&timeline] { timeline.zoom(0.5); }, "zoom-out");
    QAction* zoomIn = makeAction(
        this, tr("Zoom the timeline in"), Qt::Key_Plus, [&timeline] { timeline.zoom(2); }, "zoom-in");
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    QAction* whole = makeAction(
        this, tr("Show the whole match"), Qt::CTRL | Qt::Key_0,
        [&timeline] { timeline.showDuration(timeline.axis().total()); }, "fullscreen");

    for (const double speed : Playhead::speeds)
        speed_->addItem(QLocale().toString(speed) + QStringLiteral("×"), speed);
    connect(speed_, &QComboBox::activated, this, [playhead](int index) {
        playhead->setSpeed(std::copysign(Playhead::speeds[std::size_t(index)], playhead->speed()));
    });
    clock_->setFont(rondoFont(15, QFont::DemiBold));
    clock_->setAccessibleName(tr("Match clock"));
    clock_->setFixedSize(170, 22); // so that a new text starts no layout
    clock_->setIndent(8);

    setLayout(makeRow({makeToolButton(previous), makeToolButton(back), makeToolButton(reverse), makeToolButton(play_),
                       makeToolButton(on), makeToolButton(next), makeToolButton(loop_), speed_, clock_, clipCount_,
                       Spring(), makeToolButton(zoomOut), makeToolButton(zoomIn), makeToolButton(whole)}));
    layout()->setSpacing(2);

    const auto showClock = [this] {
        clock_->setText(
            clockText(workspace_.match(), workspace_.playhead().moment(), workspace_.playhead().playing() ? 1 : 2));
    };
    connect(playhead, &Playhead::moved, this, showClock);
    connect(playhead, &Playhead::stateChanged, this, showClock);
    workspace.onChange(MatchPart::Facts | MatchPart::Tracks, this, showClock);
    connect(playhead, &Playhead::stateChanged, this, &TransportBar::showState);
    connect(playhead, &Playhead::clipChanged, this, &TransportBar::showState);
    showState();
}

void TransportBar::addTools(QWidget* tools) {
    constexpr int zoomButtons = 3;
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - zoomButtons, tools);
}

void TransportBar::addKeys() {
    Playhead* playhead = &workspace_.playhead();
    constexpr Micros jump = 5 * oneSecond;
    makeAction(this, tr("Five seconds back"), Qt::SHIFT | Qt::Key_Left, [playhead] { playhead->jump(-jump); });
    makeAction(this, tr("Five seconds on"), Qt::SHIFT | Qt::Key_Right, [playhead] { playhead->jump(jump); });
    makeAction(this, tr("A minute back"), Qt::Key_PageUp, [playhead] { playhead->jump(-60 * oneSecond); });
    makeAction(this, tr("A minute on"), Qt::Key_PageDown, [playhead] { playhead->jump(60 * oneSecond); });
    makeAction(this, tr("Start of the period"), Qt::Key_Home, [playhead] {
        playhead->seek({playhead->moment().period, std::numeric_limits<Micros>::min()});
    });
    makeAction(this, tr("Next period"), Qt::Key_End, [playhead] { playhead->jump(1'000'000 * oneSecond); });
    makeAction(this, tr("Faster"), Qt::Key_Up, [playhead] { playhead->changeSpeed(1); });
    makeAction(this, tr("Slower"), Qt::Key_Down, [playhead] { playhead->changeSpeed(-1); });
}

void TransportBar::showState() {
    const Playhead& playhead = workspace_.playhead();
    play_->setIcon(icon(playhead.playing() ? "pause" : "play"));
    loop_->setChecked(playhead.looping());
    speed_->setCurrentIndex(speed_->findData(std::abs(playhead.speed())));
    clipCount_->setText(playhead.clips().size() > 1
                            ? tr("Clip %1 of %2").arg(playhead.clipIndex() + 1).arg(playhead.clips().size())
                            : QString());
}

/// Within a list of clips, the neighbouring clip. Otherwise the neighbour of the selected event, if the playhead is
/// still at that, or else the nearest event that way.
void TransportBar::goToEvent(int direction) {
    Playhead& playhead = workspace_.playhead();
    if (playhead.clips().size() > 1)
        return playhead.playClips(playhead.clips(), playhead.clipIndex() + direction);
    const EventList& events = workspace_.visibleEvents();
    const Moment now = playhead.moment();
    const auto current = std::ranges::find(events, workspace_.currentEvent());
    const bool atCurrent = current != events.end() && ((*current)->at == now || !playhead.clips().empty());
    const auto index = atCurrent       ? current - events.begin() + direction
                       : direction > 0 ? std::ranges::upper_bound(events, now, {}, &Event::at) - events.begin()
                                       : std::ranges::lower_bound(events, now, {}, &Event::at) - events.begin() - 1;
    if (index < 0 || index >= std::ssize(events))
        return;
    const Event* event = events[std::size_t(index)];
    if (playhead.playing())
        return workspace_.playEvents({event});
    playhead.seek(event->at);
    workspace_.select({event->id});
}

} // namespace rondo
