#include "media/camera/camera_edits.h"

#include <algorithm>

namespace rondo {
namespace {

QPointF turnedPoint(QPointF seen) {
    return {-seen.y(), seen.x()};
}

void turnPose(CameraPose& pose) {
    for (std::size_t column = 0; column < 3; ++column)
        pose.ground[3 + column] = std::exchange(pose.ground[column], -pose.ground[3 + column]);
    pose.lensCentre = turnedPoint(pose.lensCentre);
}

} // namespace

void addCalibration(VideoSource& video, const Calibration& calibration, CameraMovement movement) {
    Camera camera = *video.camera;
    std::erase_if(camera.calibrations, [&](const Calibration& other) {
        return movement == CameraMovement::None || other.time == calibration.time;
    });
    camera.calibrations.insert(std::ranges::upper_bound(camera.calibrations, calibration.time, {}, &Calibration::time),
                               calibration);
    camera.moves = movement == CameraMovement::Pans;
    if (!camera.moves)
        camera.path = {};
    video.camera = SharedCamera(std::move(camera));
}

void addPath(VideoSource& video, const CameraPath& path) {
    Camera camera = *video.camera;
    camera.moves = true;
    camera.path = camera.path.replacedBy(path);
    video.camera = SharedCamera(std::move(camera));
}

void turnClockwise(VideoSource& video) {
    video.turn = (video.turn + 90) % 360;
    Camera camera = *video.camera;
    for (Calibration& calibration : camera.calibrations) {
        turnPose(calibration.pose);
        for (PitchMark& mark : calibration.marks)
            mark.seen = turnedPoint(mark.seen);
    }
    std::vector<CameraPath::Key> keys(camera.path.keys().begin(), camera.path.keys().end());
    for (CameraPath::Key& key : keys)
        turnPose(key.pose);
    camera.path = CameraPath(keys);
    video.camera = SharedCamera(std::move(camera));
}

} // namespace rondo
