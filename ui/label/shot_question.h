#pragma once

class QObject;

namespace rondo {

class Workspace;

/// From now on, while `owner` lives, an edit that leaves the selected shot far from goal draws a question, with the
/// three likely ways to mend it.
void questionFarShots(Workspace& workspace, QObject* owner);

} // namespace rondo
