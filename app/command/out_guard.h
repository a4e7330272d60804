#pragma once

#include "app/command/command.h"

namespace rondo::cli {

/// --force, which every command that writes a file has.
Option forceOption();

/// Throws UsageError where one of `paths` is a file that the command reads, or a project, unless --force is given.
/// runCommandLine() calls it for --out; a command calls it for any further file that it writes.
void refuseToReplace(const Arguments& arguments, const QStringList& paths, bool mayBeProject = false);
/// The same for a reason that the command found itself. An empty one lets it go on.
void refuseUnlessForced(const Arguments& arguments, const QString& reason);

} // namespace rondo::cli
