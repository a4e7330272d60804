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

/// Renders a video of the open, simulated match and attaches it, synced. It is rendered once and then kept.
void attachDemoVideo(Workspace& workspace);
bool isRenderingDemoVideo(Workspace& workspace);

} // namespace rondo
