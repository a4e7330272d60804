#pragma once

#include "document/workspace.h"
#include "match/camera.h"

class QImage;

// A video is named by its path here, since the list of them may change while a job runs.
namespace rondo {

/// One undo step. It does nothing where the match no longer has that video.
void editVideo(Workspace& workspace, const QString& text, const QString& path,
               const std::function<void(VideoSource&)>& change);

enum class FollowReach : std::uint8_t {
    Nearby,    ///< some seconds either way, after which the rest is offered
    WholeVideo ///< to its end, and then back to its start
};

/// Follows a calibrated camera from `time`, or from the nearest calibration where the pitch is not known there. It runs
/// as a job that ends in one undo step, also when it is cancelled: what was followed by then is kept.
void followCamera(Workspace& workspace, const QString& path, Micros time, FollowReach reach);
bool isFollowingCamera(Workspace& workspace);

/// Gives a fixed camera's calibration, made in `picture`, to those of its other files that have none and show the same
/// view. It runs as a job.
void calibrateOtherFiles(Workspace& workspace, const QString& path, const Calibration& calibration,
                         const QImage& picture);

/// Turns a video a quarter clockwise, and offers the same for the other files of its camera.
void turnVideo(Workspace& workspace, std::size_t source);

} // namespace rondo
