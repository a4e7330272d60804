#include "ui/media/video/video_pane.h"

#include "media/sync/sync_points.h"
#include "simulate/demo/stadium_camera.h"
#include "ui/common/actions.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/media/video/arrow_keys.h"
#include "ui/media/video/picture_menu.h"
#include "ui/media/video/second_camera.h"
#include "ui/media/video/sync_bar.h"
#include "ui/media/video/video_actions.h"
#include "ui/media/video/video_tool.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QStackedWidget>

namespace rondo {

VideoPane::VideoPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), controller_(VideoController::of(workspace)),
      view_(new MatchVideoView(workspace)), empty_(new EmptyState("video", {}, {})),
      add_(empty_->addButton(tr("Add video…"), tr("Choose the match's video files"))),
      find_(empty_->addButton(tr("Sync"), tr("Find this period's kick-off in the video"))),
      relink_(empty_->addButton(tr("Relink…"), tr("Show Rondo where the video is now"))),
      accept_(
          empty_->addButton(tr("It is the same recording"), tr("Use this file, which was encoded again or has grown"))),
      retry_(empty_->addButton(tr("Try again"), tr("Open the video again"))),
      render_(empty_->addButton(tr("Render one"), tr("Film the simulated match from the stand"))),
      pages_(new QStackedWidget), syncBar_(new SyncBar(controller_)), caption_(makeLabel({}, TextRole::Muted)),
      cameras_(makeRow({pages_})) {
    setAccessibleName(tr("Video"));
    accept_->hide(); // or the first layout would make the pane wide enough for all the buttons at once
    pages_->addWidget(empty_);
    pages_->addWidget(view_);
    footer_ = makeFooter();
    setLayout(makeColumn({cameras_, footer_, syncBar_}));
    layout()->setSpacing(0);
    static_cast<QBoxLayout*>(layout())->setStretch(0, 1);
    connectButtons();

    connect(view_, &VideoView::scaleChanged, this,
            [this] { controller_.player().setWidthNeeded(view_->widthNeeded()); });
    connect(view_, &MatchVideoView::placeClicked, this, &VideoPane::placeClicked);
    connect(&controller_, &VideoController::moved, this, &VideoPane::refresh);
    connect(&controller_, &VideoController::modeChanged, this, &VideoPane::refreshMode);
    connect(&workspace, &Workspace::matchReplaced, this, [this] {
        demoCamera_.reset();
        view_->zoomBy(0);
        useTool(nullptr);
    });
    connect(&workspace.jobs(), &Jobs::changed, this, &VideoPane::refresh);
    refreshMode();
}

VideoPane::~VideoPane() = default;

QWidget* VideoPane::makeFooter() {
    camera_ = makeAction(
        this, tr("Next camera"), {}, [this] { controller_.nextAngle(); }, "video");
    camera_->setShortcuts({Qt::Key_F6, Qt::CTRL | Qt::Key_K});
    QAction* zoomOut = makeAction(
        this, tr("Zoom the video out"), QKeySequence::ZoomOut, [this] { view_->zoomBy(1 / 1.5); }, "zoom-out");
    QAction* zoomIn = makeAction(
        this, tr("Zoom the video in"), {}, [this] { view_->zoomBy(1.5); }, "zoom-in");
    zoomIn->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    QAction* mute = addAction(icon("sound"), tr("Mute"), Qt::CTRL | Qt::Key_M);
    mute->setCheckable(true);
    connect(mute, &QAction::toggled, this, [this, mute](bool muted) {
        mute->setIcon(icon(muted ? "mute" : "sound"));
        controller_.player().setMuted(muted);
        QSettings().setValue("video/muted", muted);
    });
    mute->setChecked(QSettings().value("video/muted").toBool());

    // A label of changing text would otherwise have the window laid out again at every frame.
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* footer = new QWidget;
    menu_ = new PictureMenu(*this, controller_);
    QToolButton* picture = makeToolButton("pitch", tr("The picture: place the pitch in it, measure, turn it"));
    picture->setMenu(menu_);
    picture->setPopupMode(QToolButton::InstantPopup);
    QToolButton* camera = makeToolButton(camera_);
    connect(camera_, &QAction::enabledChanged, camera, &QWidget::setVisible);
    QHBoxLayout* row = makeRow({caption_, makeNowButton(), picture, camera, makeToolButton(zoomOut),
                                makeToolButton(zoomIn), makeToolButton(mute)});
    row->setStretch(0, 1);
    row->setSpacing(0);
    row->setContentsMargins(8, 0, 4, 0);
    footer->setLayout(row);
    return footer;
}

QWidget* VideoPane::makeNowButton() {
    LiveRecording& live = controller_.live();
    QAction* now = makeAction(this, tr("Back to now"), Qt::CTRL | Qt::Key_End, [&live] { live.goToNow(); });
    now->setIcon(swatch(Palette::dark().bad));
    now->setIconText(tr("Now"));
    QToolButton* button = makeToolButton(now);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto showIfLive = [&live, now, button] {
        now->setEnabled(live.isLive());
        button->setHidden(!live.isLive());
    };
    connect(&live, &LiveRecording::changed, button, showIfLive);
    now->setEnabled(false);
    button->hide();
    return button;
}

void VideoPane::useTool(VideoTool* tool) {
    if (tool_) {
        tool_->hide();
        tool_->deleteLater();
    }
    tool_ = tool;
    view_->setTool(tool);
    if (!tool)
        return;
    static_cast<QBoxLayout*>(layout())->insertWidget(1, tool);
    connect(tool, &VideoTool::finished, this, [this] { useTool(nullptr); });
    // A shortcut of its own would clash with the window's for the same key.
    tool->installEventFilter(this);
    tool->setFocus();
}

bool VideoPane::eventFilter(QObject* watched, QEvent* event) {
    const QKeyEvent* key = offeredKey(event);
    if (watched != tool_ || !key || key->key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        useTool(nullptr);
    return true;
}

void VideoPane::setSideBySide(bool sideBySide) {
    sideBySide_ = sideBySide;
    if (sideBySide && !second_) {
        second_ = new SecondCamera(controller_);
        connect(second_, &MatchVideoView::placeClicked, this, &VideoPane::placeClicked);
        cameras_->addWidget(second_, 1);
        cameras_->setStretch(0, 1);
    }
    arrangeCameras();
}

/// In a narrow pane the two pictures are larger one above the other.
void VideoPane::arrangeCameras() {
    if (!second_)
        return;
    const bool showsBoth = sideBySide_ && controller_.angles().size() > 1;
    second_->setVisible(showsBoth);
    // Neither asks for room, so that they share it evenly.
    for (QWidget* picture : std::initializer_list<QWidget*>{pages_, second_})
        picture->setSizePolicy(showsBoth ? QSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored)
                                         : QSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred));
    cameras_->setDirection(9 * width() > 16 * height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void VideoPane::resizeEvent(QResizeEvent* /*event*/) {
    arrangeCameras();
}

void VideoPane::connectButtons() {
    connect(add_, &QPushButton::clicked, this, [this] { askToAttachVideos(workspace_, this); });
    connect(render_, &QPushButton::clicked, this, [this] { attachDemoVideo(workspace_); });
    connect(retry_, &QPushButton::clicked, &controller_, &VideoController::retry);
    connect(relink_, &QPushButton::clicked, this, [this] {
        if (const std::optional<VideoPlace> place = controller_.place())
            askToRelinkVideo(workspace_, this, place->source);
    });
    connect(accept_, &QPushButton::clicked, this, [this] {
        if (const std::optional<VideoPlace> place = controller_.place()) {
            const QString& path = workspace_.match().videos[place->source].path;
            relinkVideoFile(workspace_, path, path);
        }
    });
    connect(find_, &QPushButton::clicked, this, [this] {
        const std::vector<VideoSource>& videos = workspace_.match().videos;
        const auto unsynced =
            std::ranges::find_if(videos, [](const VideoSource& video) { return video.sync.points.empty(); });
        controller_.lookForKickOff(unsynced == videos.end() ? 0 : std::size_t(unsynced - videos.begin()),
                                   workspace_.playhead().moment().period);
    });
}

void VideoPane::showEvent(QShowEvent* /*event*/) {
    controller_.setWatched(true);
}

void VideoPane::hideEvent(QHideEvent* /*event*/) {
    controller_.setWatched(false);
}

void VideoPane::refreshMode() {
    const bool opens = controller_.detached() && syncBar_->isHidden();
    if (!controller_.detached() && syncBar_->isAncestorOf(focusWidget()))
        setFocus(); // rather than the next control, which would take Space and the arrows
    syncBar_->setVisible(controller_.detached());
    if (opens)
        syncBar_->setFocus();
    camera_->setEnabled(controller_.angles().size() > 1);
    arrangeCameras();
}

VideoPane::State VideoPane::stateOf(const std::optional<VideoPlace>& place, const FrameFeed::Shown& shown) const {
    const std::vector<VideoSource>& videos = workspace_.match().videos;
    if (videos.empty())
        return isRenderingDemoVideo(workspace_) ? State::Filming : State::NoVideo;
    if (!place)
        return State::NotShown;
    if (!shown.failure.isEmpty())
        return !QFileInfo::exists(videos[place->source].path)               ? State::Moved
               : controller_.player().presence() == VideoPresence::Replaced ? State::Replaced
                                                                            : State::Failed;
    return shown.image.isNull() ? State::Opening : State::Picture;
}

/// Until the demo's video has been written, each of its frames is drawn when it is wanted.
QImage VideoPane::filmPlayhead() {
    const Moment now = workspace_.playhead().moment();
    const PeriodTracks* tracks = workspace_.match().tracks(now.period);
    if (!demoCamera_)
        demoCamera_ = std::make_unique<StadiumCamera>(workspace_.match());
    return tracks ? demoCamera_->film(*tracks, now.time) : QImage();
}

void VideoPane::refresh() {
    if (!isVisible())
        return;
    const std::optional<VideoPlace> place = controller_.place();
    const FrameFeed::Shown shown = controller_.player().shown();
    const State state = stateOf(place, shown);
    const bool filmsLive = state == State::Filming || (state == State::Opening && demoCamera_);
    if (!filmsLive)
        demoCamera_.reset();
    const QImage picture = filmsLive ? filmPlayhead() : state == State::Picture ? shown.image : QImage();
    // On a change between two open files, the last picture stays until the next has been decoded.
    const bool switching = state == State::Opening && pages_->currentWidget() == view_ && controller_.frameFrom(place);
    if (!switching) {
        if (!picture.isNull() && empty_->isAncestorOf(focusWidget()))
            setFocus();
        view_->showFrame(picture,
                         state == State::Picture ? std::optional(VideoPlace{place->source, shown.time}) : std::nullopt);
        pages_->setCurrentWidget(picture.isNull() ? static_cast<QWidget*>(empty_) : view_);
    }
    if (picture.isNull())
        explain(state, shown.failure);
    footer_->setVisible(state != State::NoVideo);
    caption_->setText(place       ? captionOf(*place, shown)
                      : filmsLive ? tr("Simulated; sound follows once the video is written")
                                  : QString());
}

QString VideoPane::captionOf(VideoPlace place, const FrameFeed::Shown& shown) const {
    QStringList parts;
    if (!shown.image.isNull() && shown.failure.isEmpty() &&
        (controller_.detached() || !workspace_.playhead().playing()))
        parts << (shown.exact ? formatDuration(controller_.frameFrom(place).value_or(place).time, 2) : tr("Seeking…"));
    if (!workspace_.match().videos[place.source].camera->calibrations.empty() && view_->frame() && !view_->cameraView())
        parts << tr("Pitch not known here");
    if (camera_->isEnabled())
        parts << tr("Camera %1").arg(controller_.angle() + 1);
    parts << QFileInfo(workspace_.match().videos[place.source].path).fileName();
    return parts.join(QStringLiteral(" · "));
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
    case State::Moved:
        empty_->setText(
            tr("The video has moved"),
            tr("It was in %1. Show Rondo where it is now, and the sync stays as it is.")
                .arg(QDir::toNativeSeparators(QFileInfo(match.videos[controller_.place()->source].path).path())));
        break;
    case State::Replaced:
        empty_->setText(
            tr("Another video is in its place"),
            tr("%1 is not the video that was synced. Show Rondo where that is now, and the sync stays as it is.")
                .arg(QDir::toNativeSeparators(match.videos[controller_.place()->source].path)));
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
    accept_->setVisible(state == State::Replaced);
    relink_->setVisible(state == State::Moved || state == State::Replaced || state == State::Failed);
    retry_->setVisible(state == State::Moved || state == State::Failed);
}

} // namespace rondo
