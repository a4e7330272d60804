#pragma once

#include "app/command/command.h"
#include "match/match.h"

namespace rondo::cli {

/// Returns `match` with the videos that were named and those that were found in its folder; or, without one, a match of
/// the videos alone.
using AttachVideos = Match (*)(std::optional<Match> match, const QStringList& given, const QStringList& found);

/// Both programs have this command. With a null `attach` it throws NeedsMediaProgram where the input has videos.
Command importCommand(AttachVideos attach);

} // namespace rondo::cli
