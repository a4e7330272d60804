#pragma once

class QObject;

namespace rondo {

class Workspace;

/// For as long as `owner` lives, measures the open match in the background: when it opens, after each edit of the
/// play, and when the models or the club's speed bands change. It puts those bands in use first.
void keepMeasured(Workspace& workspace, QObject* owner);

} // namespace rondo
