#pragma once

#include "app/command/command.h"

namespace rondo {
struct Match;
}

namespace rondo::cli {

/// --force, which every command that writes a file has.
Option forceOption();

/// Throws UsageError where one of `paths` is a file that the command reads, or a project, unless --force is given.
/// runCommandLine() calls it for --out; a command calls it for any further file that it writes.
void refuseToReplace(const Arguments& arguments, const QStringList& paths, bool mayBeProject = false);
/// Writes `match` to --out. Throws UsageError where the project there holds work that would be lost, unless --force is
/// given.
void writeProjectToOut(const Arguments& arguments, const Match& match, const Progress& progress);

} // namespace rondo::cli
