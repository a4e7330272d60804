#pragma once

#include "document/workspace.h"
#include "media/sync/attach.h"

class QWidget;

// Each of these works in a background job, and ends in one undo step.
namespace rondo {

/// Adds video files to the open match. With none open, make one with matchFromVideos().
void attachVideoFiles(Workspace& workspace, const QStringList& paths, VideoRole role = VideoRole::Guess);
void askToAttachVideos(Workspace& workspace, QWidget* parent, VideoRole role = VideoRole::Guess);
void askToRelinkVideo(Workspace& workspace, QWidget* parent, std::size_t source);
/// Points the video whose path is `lost` to the file at `path`, which may be the same path; see relinkVideo().
void relinkVideoFile(Workspace& workspace, const QString& lost, const QString& path);
/// Offers to take in what was recorded into a video after it was attached.
void offerGrownVideo(Workspace& workspace);

/// Renders a video of the open, simulated match and attaches it, synced. It is rendered once and then kept.
void attachDemoVideo(Workspace& workspace);
bool isRenderingDemoVideo(Workspace& workspace);

} // namespace rondo
