#pragma once

#include "document/workspace.h"

class QWidget;

namespace rondo {

/// The selected shot, or else the nearest within 3 s of the playhead; null where there is neither.
const Event* shotInView(Workspace& workspace);

/// Proposes the players at shotInView() from the frame of camera `angle`, and opens a dialog over `parent` to correct
/// them. OK stores them as the shot's place and freeze frame. It says what is missing where it cannot.
void placePlayersFromPicture(Workspace& workspace, int angle, QWidget* parent);

} // namespace rondo
