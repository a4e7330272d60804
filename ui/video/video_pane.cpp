#include "ui/video/video_pane.h"

#include "sync/sync_points.h"
#include "ui/common/actions.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/video/sync_bar.h"
#include "ui/video/video_actions.h"
#include "ui/video/video_view.h"

#include <QSettings>
#include <QStackedLayout>

namespace rondo {

VideoPane::VideoPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), deck_(VideoDeck::of(workspace)), view_(new VideoView),
      empty_(new EmptyState("video", {}, {})),
      add_(empty_->addButton(tr("Add video…"), tr("Choose the match's video files"))),
      find_(empty_->addButton(tr("Sync"), tr("Find this period's kick-off in the video"))),
      relink_(empty_->addButton(tr("Relink…"), tr("Show Rondo where the video is now"))),
      retry_(empty_->addButton(tr("Try again"), tr("Open the video again"))),
      render_(empty_->addButton(tr("Render one"), tr("Film the simulated match from the stand"))),
      pages_(new QStackedLayout), syncBar_(new SyncBar(deck_)), caption_(makeLabel({}, TextRole::Muted)) {
    pages_->addWidget(empty_);
    pages_->addWidget(view_);
    footer_ = makeFooter();
    setLayout(makeColumn({pages_, footer_, syncBar_}));
    layout()->setSpacing(0);
    static_cast<QBoxLayout*>(layout())->setStretch(0, 1);
    connectButtons();

    connect(view_, &VideoView::scaleChanged, this, [this] { deck_.player().setWidthNeeded(view_->widthNeeded()); });
    connect(&deck_, &VideoDeck::moved, this, &VideoPane::refresh);
    connect(&deck_, &VideoDeck::modeChanged, this, &VideoPane::refreshMode);
    connect(&workspace.jobs(), &Jobs::changed, this, &VideoPane::refresh);
    refreshMode();
}

QWidget* VideoPane::makeFooter() {
    camera_ = makeAction(this, tr("Next camera"), Qt::CTRL | Qt::Key_K, [this] { deck_.nextAngle(); }, "video");
    QAction* zoomOut = makeAction(this, tr("Zoom the video out"), QKeySequence::ZoomOut, [this] { view_->zoomBy(1 / 1.5); }, "zoom-out");
    QAction* zoomIn = makeAction(this, tr("Zoom the video in"), QKeySequence::ZoomIn, [this] { view_->zoomBy(1.5); }, "zoom-in");
    QAction* mute = addAction(icon("sound"), tr("Mute"), Qt::CTRL | Qt::Key_M);
    mute->setCheckable(true);
    connect(mute, &QAction::toggled, this, [this, mute](bool muted) {
        mute->setIcon(icon(muted ? "mute" : "sound"));
        deck_.player().setMuted(muted);
        QSettings().setValue("video/muted", muted);
    });
    mute->setChecked(QSettings().value("video/muted").toBool());

    // A label of changing text would otherwise have the window laid out again at every frame.
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* footer = new QWidget;
    QHBoxLayout* row = makeRow(
        {caption_, makeToolButton(camera_), makeToolButton(zoomOut), makeToolButton(zoomIn), makeToolButton(mute)});
    row->setStretch(0, 1);
    row->setSpacing(0);
    row->setContentsMargins(8, 0, 4, 0);
    footer->setLayout(row);
    return footer;
}

void VideoPane::connectButtons() {
    connect(add_, &QPushButton::clicked, this, [this] { askToAttachVideos(workspace_, this); });
    connect(render_, &QPushButton::clicked, this, [this] { attachDemoVideo(workspace_); });
    connect(retry_, &QPushButton::clicked, &deck_, &VideoDeck::retry);
    connect(relink_, &QPushButton::clicked, this, [this] {
        if (const std::optional<VideoPlace> place = deck_.place())
            askToRelinkVideo(workspace_, this, place->source);
    });
    connect(find_, &QPushButton::clicked, this, [this] {
        const std::vector<VideoSource>& videos = workspace_.match().videos;
        const auto unsynced =
            std::ranges::find_if(videos, [](const VideoSource& video) { return video.sync.points.empty(); });
        deck_.lookForKickOff(unsynced == videos.end() ? 0 : std::size_t(unsynced - videos.begin()),
                             workspace_.playhead().moment().period);
    });
}

void VideoPane::showEvent(QShowEvent* /*event*/) {
    deck_.setWatched(true);
}

void VideoPane::hideEvent(QHideEvent* /*event*/) {
    deck_.setWatched(false);
}

void VideoPane::refreshMode() {
    const bool opens = deck_.loose() && syncBar_->isHidden();
    if (!deck_.loose() && syncBar_->isAncestorOf(focusWidget()))
        setFocus(); // rather than the next control, which would take Space and the arrows
    syncBar_->setVisible(deck_.loose());
    if (opens)
        syncBar_->setFocus();
    camera_->setEnabled(deck_.angles().size() > 1);
    footer_->setVisible(!workspace_.match().videos.empty());
}

void VideoPane::refresh() {
    if (!isVisible())
        return;
    const std::vector<VideoSource>& videos = workspace_.match().videos;
    const std::optional<VideoPlace> place = deck_.place();
    const FrameFeed::Shown shown = deck_.player().shown();
    const State state = videos.empty() ? isRenderingDemoVideo(workspace_) ? State::Rendering : State::NoVideo
                        : !place       ? State::NotShown
                        : !shown.failure.isEmpty() ? State::Failed
                        : shown.image.isNull()     ? State::Opening
                                                   : State::Picture;
    // Between two open files the last picture stays for the moment that the next takes.
    const bool switching = state == State::Opening && pages_->currentWidget() == view_ && deck_.frameFrom(place);
    if (!switching) {
        view_->setPicture(state == State::Picture ? shown.image : QImage());
        pages_->setCurrentWidget(state == State::Picture ? static_cast<QWidget*>(view_) : empty_);
    }
    if (state != State::Picture)
        explain(state, shown.failure);

    QStringList caption;
    if (place && (deck_.loose() || !workspace_.playhead().playing())) {
        const Micros time = deck_.frameFrom(place).value_or(*place).time;
        caption << (shown.exact ? formatDuration(time, 2) : state == State::Picture ? tr("Seeking…") : QString());
    }
    if (place && camera_->isEnabled())
        caption << tr("Camera %1").arg(deck_.angle() + 1);
    if (place)
        caption << QFileInfo(videos[place->source].path).fileName();
    caption.removeAll(QString());
    caption_->setText(caption.join(QStringLiteral(" · ")));
}

void VideoPane::explain(State state, const QString& failure) {
    const Match& match = workspace_.match();
    const int period = workspace_.playhead().moment().period;
    const bool periodIsSynced =
        std::ranges::any_of(match.videos, [&](const VideoSource& video) { return video.sync.covers(period); });
    switch (state) {
    case State::NoVideo:
        empty_->setText(tr("No video"), tr("Drop the match's video here: one file, or one for each half."));
        break;
    case State::Rendering:
        empty_->setText(tr("Filming the demo match…"), tr("This is done once. Everything else works meanwhile."));
        break;
    case State::NotShown:
        empty_->setText(tr("No video of this moment"),
                        periodIsSynced ? tr("The recording does not include it.")
                                       : tr("Mark this period's kick-off in the video, or add the file that has it."));
        break;
    case State::Failed: empty_->setText(tr("The video cannot be shown"), failure); break;
    default: empty_->setText(tr("Opening the video…"), {});
    }
    add_->setVisible(workspace_.hasMatch() && (state == State::NoVideo || state == State::NotShown));
    render_->setVisible(state == State::NoVideo && match.simulated && match.tracking);
    find_->setVisible(state == State::NotShown && !periodIsSynced);
    relink_->setVisible(state == State::Failed);
    retry_->setVisible(state == State::Failed);
}

} // namespace rondo
