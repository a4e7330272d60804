#pragma once

#include "app/command/command.h"
#include "match/counted_match.h"

namespace rondo::cli {

/// Writes a picture of the pitch at `moment` to `path`, with the control of each team while `onBall` has the ball.
using DrawSpace = void (*)(const CountedMatch& match, Moment moment, Team onBall, const QString& path);

/// Both programs have this command. With a null `draw` it throws NeedsMediaProgram where a picture is asked for.
Command spaceCommand(DrawSpace draw);

} // namespace rondo::cli
