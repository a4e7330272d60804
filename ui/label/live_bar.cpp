#include "ui/label/live_bar.h"

#include "match/live_clock.h"
#include "render/palette.h"
#include "ui/common/actions.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/label/labeller.h"
#include "ui/match/events/event_fields.h"

#include <QInputDialog>

namespace rondo {

LiveBar::LiveBar(Workspace& workspace, Labeller& labeller, QWidget* parent)
    : QWidget(parent), workspace_(workspace), labeller_(labeller),
      run_(makePrimaryButton({}, tr("Start the clock at each kick-off, and stop it at the whistle (Ctrl+K)"))),
      time_(makeToolButton("edit", tr("Set the clock, if it was started early or late"))) {
    setAccessibleName(tr("Live"));
    QAction* clock = makeAction(this, tr("Start or stop the clock"), Qt::CTRL | Qt::Key_K, [this] { startOrStop(); });
    clock->setAutoRepeat(false);
    clock->setPriority(QAction::HighPriority); // over the video's next camera
    now_ = makeAction(
        this, tr("Back to now"), Qt::CTRL | Qt::Key_End, [this] { goToNow(); }, "next");
    run_->setFocusPolicy(Qt::TabFocus);
    time_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    time_->setFont(rondoFont(15, QFont::DemiBold));
    time_->setFixedWidth(92); // so that a new text starts no layout
    setLayout(makeRow({time_, makeToolButton(now_), run_}));
    connect(run_, &QPushButton::clicked, this, &LiveBar::startOrStop);
    connect(time_, &QToolButton::clicked, this, &LiveBar::askForTime);
    connect(&labeller, &Labeller::pressed, this, &LiveBar::goToNow);
    ticker_.setInterval(250);
    connect(&ticker_, &QTimer::timeout, this, &LiveBar::tick);
    connect(&workspace, &Workspace::matchReplaced, &ticker_, &QTimer::stop);
    workspace.onChange(MatchPart::Facts | MatchPart::Videos, this, &LiveBar::refresh);
    refresh();
}

void LiveBar::refresh() {
    const Match& match = workspace_.match();
    const bool runs = runningMoment(match, timeOfDay()).has_value();
    const std::optional<int> next = nextPeriodToStart(match);
    setVisible(runs || (isLiveMatch(match) && match.videos.empty() && next));
    run_->setText(runs ? tr("Stop the clock") : tr("Kick off: %1").arg(periodName(next.value_or(1))));
    run_->setAccessibleName(run_->text());
    time_->setVisible(runs);
    time_->setIcon(swatch(Palette::of(palette()).bad));
    now_->setEnabled(runs && match.videos.empty());
    if (runs == ticker_.isActive())
        return;
    if (runs) {
        ticker_.start();
        QTimer::singleShot(0, this, [this] { // once a match that is being opened has put its playhead
            tick();
            goToNow();
        });
    } else {
        ticker_.stop();
        workspace_.playhead().pause();
    }
}

void LiveBar::showEvent(QShowEvent* /*event*/) {
    goToNow();
}

void LiveBar::tick() {
    const Micros now = timeOfDay();
    if (needsRoomOnClock(workspace_.match(), now))
        workspace_.document().amend([now](Match& match) { makeRoomOnClock(match, now); });
    if (const std::optional<Moment> moment = runningMoment(workspace_.match(), now))
        time_->setText(formatDuration(workspace_.match().matchClock(*moment)));
}

void LiveBar::goToNow() {
    const std::optional<Moment> moment = runningMoment(workspace_.match(), timeOfDay());
    if (!moment || !workspace_.match().videos.empty())
        return;
    Playhead& playhead = workspace_.playhead();
    playhead.setLooping(false);
    playhead.setSpeed(1);
    playhead.seek(*moment);
    playhead.play();
}

void LiveBar::startOrStop() {
    const Micros now = timeOfDay();
    const std::optional<Moment> moment = runningMoment(workspace_.match(), now);
    if (!moment) {
        workspace_.edit(tr("Start the clock"), [now](Match& match) { startClock(match, now); });
        return;
    }
    workspace_.edit(tr("Stop the clock"), [&](Match& match) {
        stopClock(match, now);
        for (const OpenSpan& span : labeller_.openSpans())
            endSpanAt(match, span.id, *moment);
    });
    emit workspace_.noticed(tr("%1 ended. Undo lets its clock run on.").arg(periodName(moment->period)));
}

void LiveBar::askForTime() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Set the clock"));
    dialog->setLabelText(tr("What the stadium clock shows as you press Enter. This period's events move with it."));
    dialog->setTextValue(time_->text());
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& text) {
        const Micros now = timeOfDay();
        const std::optional<Moment> running = runningMoment(workspace_.match(), now);
        const std::optional<Moment> typed =
            running ? parseClock(workspace_.match(), running->period, text) : std::nullopt;
        if (!typed || typed->time < 0 || typed->time >= longestClockRun)
            return emit workspace_.noticed(tr("Type a time within this period, such as %1").arg(time_->text()));
        workspace_.edit(tr("Set the clock"), [&](Match& match) { setClock(match, now, typed->time); });
        goToNow();
    });
    dialog->open();
}

} // namespace rondo
