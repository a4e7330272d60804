#include "ui/media/camera/calibration_dialog.h"

#include "document/workspace.h"
#include "media/camera/camera_edits.h"
#include "media/camera/follow.h"
#include "media/sync/sync_points.h"
#include "media/video/frame_reader.h"
#include "ui/common/widgets.h"
#include "ui/media/camera/camera_actions.h"
#include "ui/media/camera/marking_tool.h"
#include "ui/media/video/video_view.h"

#include <QCheckBox>
#include <QScreen>

namespace rondo {
namespace {

const QLatin1String calibrationPictureJob("calibration picture");

/// Those of this very frame, or of a fixed camera's calibration that holds for it.
std::vector<PitchMark> earlierMarksAt(const Camera& camera, Micros time) {
    const std::optional<CameraPose> pose = camera.poseAt(time);
    const auto found =
        std::ranges::find_if(camera.calibrations, [&](const Calibration& one) { return one.pose == pose; });
    return found == camera.calibrations.end() ? std::vector<PitchMark>() : found->marks;
}

} // namespace

CalibrationDialog::CalibrationDialog(Workspace& workspace, VideoPlace frame, FrameIndexPtr index, QWidget* parent)
    : QDialog(parent), workspace_(workspace), video_(workspace.match().videos[frame.source]), time_(frame.time),
      index_(std::move(index)), view_(new VideoView),
      tool_(new MarkingTool(workspace.jobs(), workspace.snapshot(), momentInVideo(workspace.match(), frame),
                            earlierMarksAt(*video_.camera, time_))),
      pans_(described(new QCheckBox(tr("The camera pans or zooms")), tr("The camera pans or zooms"),
                      tr("Then Rondo follows it. A fixed camera needs the pitch placed only once."))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Place the pitch"));
    view_->setTool(tool_);
    pans_->setChecked(true);
    QPushButton* cancel = makeButton(tr("Cancel"), tr("Leave the video as it was"));
    QPushButton* accept = makePrimaryButton(tr("Done"), tr("Keep the pitch where the yellow lines are"));
    accept->setDefault(true);
    accept->setEnabled(false);
    QHBoxLayout* row = makeRow({view_, makeColumn({tool_, pans_, makeRow({Spring(), cancel, accept})})});
    row->setStretch(0, 1);
    row->setSpacing(12);
    row->setContentsMargins(12, 12, 12, 12);
    setLayout(row);
    resize(screen()->availableSize() * 0.94);

    connect(view_, &VideoView::scaleChanged, this, &CalibrationDialog::showPicture);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(accept, &QPushButton::clicked, this, &QDialog::accept);
    connect(pans_, &QCheckBox::clicked, this, [this] { isAnswered_ = true; });
    connect(tool_, &VideoTool::changed, this, [this, accept] { accept->setEnabled(tool_->pose().has_value()); });
    connect(&workspace, &Workspace::matchReplaced, this, &QDialog::reject);
    readPicture();
}

void CalibrationDialog::readPicture() {
    workspace_.jobs().run(
        {.title = tr("Reading the picture"), .key = calibrationPictureJob}, this,
        [index = index_, time = time_](const Progress& progress) {
            return FrameReader(index).read(index->frameAt(time), {}, progress);
        },
        [this](const QImage& picture) {
            picture_ = picture;
            showPicture();
            tool_->setPicture(picture);
            checkMovement();
        });
}

/// A painter that shrinks a picture to less than half skips pixels, and thin lines with them.
void CalibrationDialog::showPicture() {
    QSize size = picture_.size();
    while (size.width() > 2 * std::max(view_->widthNeeded(), 160))
        size /= 2;
    if (size != view_->picture().size())
        view_->setPicture(picture_.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

/// Until this has answered, the camera is taken to move, since then nothing is drawn in the wrong place.
void CalibrationDialog::checkMovement() {
    workspace_.jobs().run(
        {.key = calibrationPictureJob, .stopped = [](const QString&) {}}, this,
        [index = index_, picture = picture_](const Progress& progress) {
            return cameraMoves(index, picture, progress);
        },
        [this](bool moves) {
            showsOneView_ = !moves;
            if (!isAnswered_)
                pans_->setChecked(moves);
        });
}

void CalibrationDialog::done(int result) {
    workspace_.jobs().cancel(calibrationPictureJob);
    if (result == Accepted && tool_->pose())
        store();
    QDialog::done(result);
}

void CalibrationDialog::store() {
    const Calibration calibration{time_, tool_->marks(), *tool_->pose()};
    const CameraMovement movement = pans_->isChecked() ? CameraMovement::Pans
                                    : showsOneView_    ? CameraMovement::None
                                                       : CameraMovement::Moved;
    editVideo(workspace_, tr("Place the pitch"), video_.path,
              [&](VideoSource& video) { addCalibration(video, calibration, movement); });
    if (movement == CameraMovement::Pans)
        followCamera(workspace_, video_.path, time_, FollowReach::Nearby);
    else
        calibrateOtherFiles(workspace_, video_.path, calibration, picture_);
}

} // namespace rondo
