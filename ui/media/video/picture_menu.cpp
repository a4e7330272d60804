#include "ui/media/video/picture_menu.h"

#include "ui/media/camera/calibration_dialog.h"
#include "ui/media/camera/camera_actions.h"
#include "ui/media/camera/measure_tool.h"
#include "ui/media/players/players_dialog.h"
#include "ui/media/video/match_video_view.h"
#include "ui/media/video/video_controller.h"
#include "ui/media/video/video_pane.h"

namespace rondo {

PictureMenu::PictureMenu(VideoPane& pane, VideoController& controller)
    : QMenu(&pane), pane_(pane), controller_(controller) {
    using OnFrame = std::function<void(Workspace&, VideoPlace, const QString& path)>;
    const auto addFrameAction = [this](const QString& text, const OnFrame& act) {
        return addAction(text, this, [this, act] {
            Workspace& workspace = controller_.workspace();
            if (const std::optional<VideoPlace> frame = pane_.view().frame())
                act(workspace, *frame, QString(workspace.match().videos[frame->source].path));
        });
    };
    endOfGrassActions_ = addSeparator();
    calibrate_ = addAction(tr("Place the pitch…"), this, &PictureMenu::calibrate);
    follow_ = addFrameAction(tr("Follow the camera"), [](Workspace& workspace, VideoPlace frame, const QString& path) {
        followCamera(workspace, path, frame.time, FollowReach::WholeVideo);
    });
    lines_ = addAction(tr("Show the pitch's lines"));
    forget_ = addFrameAction(tr("Remove the pitch"), [](Workspace& workspace, VideoPlace, const QString& path) {
        editVideo(workspace, tr("Remove the pitch"), path, [](VideoSource& video) { video.camera = {}; });
    });
    addSeparator();
    turn_ = addFrameAction(tr("Turn clockwise"), [](Workspace& workspace, VideoPlace frame, const QString&) {
        turnVideo(workspace, frame.source);
    });
    sideBySide_ = addAction(tr("Two cameras side by side"));
    auto* measure = new QAction(tr("Measure a distance"), this);
    addGrassAction(measure);
    auto* players = new QAction(tr("Place the players at the shot…"), this);
    addGrassAction(players);
    connect(players, &QAction::triggered, this, [this] {
        Workspace& workspace = controller_.workspace();
        if (const std::optional<VideoPlace> frame = pane_.view().frame())
            placePlayersFromPicture(workspace, workspace.match().videos[frame->source].angle, &pane_);
    });

    lines_->setCheckable(true);
    sideBySide_->setCheckable(true);
    connect(measure, &QAction::triggered, this, [this] { pane_.useTool(new MeasureTool(pane_.view())); });
    connect(lines_, &QAction::toggled, &pane.view(), &MatchVideoView::setShowsLines);
    connect(sideBySide_, &QAction::toggled, &pane, &VideoPane::setSideBySide);
    connect(this, &QMenu::aboutToShow, this, &PictureMenu::enableActions);
    connect(&controller, &VideoController::moved, this, &PictureMenu::enableActions, Qt::QueuedConnection);
    connect(&controller.workspace(), &Workspace::matchReplaced, this, [this] { lines_->setChecked(false); });
}

void PictureMenu::addGrassAction(QAction* action) {
    insertAction(endOfGrassActions_, action);
    grassActions_ << action;
    enableActions();
}

void PictureMenu::calibrate() {
    Workspace& workspace = controller_.workspace();
    workspace.playhead().pause();
    controller_.playAlone(false);
    const std::optional<VideoPlace> frame = controller_.frameFrom(controller_.place());
    if (!frame)
        return;
    auto* dialog = new CalibrationDialog(
        workspace, *frame, controller_.player().indexOf(workspace.match().videos[frame->source].path), &pane_);
    connect(dialog, &QDialog::accepted, this, [this] { lines_->setChecked(true); });
    dialog->open();
}

void PictureMenu::enableActions() {
    Workspace& workspace = controller_.workspace();
    const std::optional<VideoPlace> frame = pane_.view().frame();
    const bool isCalibrated = frame && !workspace.match().videos[frame->source].camera->calibrations.empty();
    const bool knowsGrass = pane_.view().cameraView().has_value();
    for (QAction* action : std::as_const(grassActions_))
        action->setEnabled(knowsGrass);
    calibrate_->setEnabled(frame.has_value());
    turn_->setEnabled(frame.has_value());
    for (QAction* action : {follow_, lines_, forget_})
        action->setVisible(isCalibrated);
    follow_->setEnabled(isCalibrated && !isFollowingCamera(workspace));
    sideBySide_->setVisible(controller_.angles().size() > 1);
}

} // namespace rondo
