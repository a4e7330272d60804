#pragma once

#include "io/project/project_writer.h"

namespace rondo {

/// How the open match was kept when another program had changed its project.
struct Rescue {
    OutsideChange cause = OutsideChange::None;
    QString formerPath; ///< of the project; the same as now where it was written again
    QString message;    ///< for the user: what happened, and where each version is
};

/// Stores `match` without touching anything that the other program put there: a removed project is written again,
/// and otherwise `writer` is replaced by that of a new file. Throws Error where no file can be written, and `writer`
/// then stays as it was.
Rescue rescueMatch(std::unique_ptr<ProjectWriter>& writer, OutsideChange cause, const MatchPtr& match);

} // namespace rondo
