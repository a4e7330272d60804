#pragma once

#include "base/progress.h"
#include "io/project/damaged_project.h"
#include "match/match.h"

namespace rondo {

class ProjectLock;

/// Whether `path` is named or looks like a .rondo project.
bool isProjectFile(const QString& path);

/// Whether anything was saved into the project after it was first written.
bool wasEdited(const QString& path);

/// The setup alone, without events and tracks, is read in a few milliseconds.
enum class ProjectPart { Everything, Setup };

/// Finds each video by its content, where it has moved along with the project or was renamed. Throws DamagedProject,
/// and Error for a file that cannot be read or is from a newer Rondo.
Match readProject(const QString& path, const Progress& progress = {}, ProjectPart part = ProjectPart::Everything);

/// Writes a new project. What was at `path` is replaced only once the new file is whole, and never while a window
/// has it open.
void writeProject(const QString& path, const Match& match, const Progress& progress = {});

enum class IfExists { Replace, Fail };
/// The same for a caller that holds the lock.
void writeProject(const ProjectLock& lock, const Match& match, IfExists ifExists, const Progress& progress = {});

/// Throws Error where a window has it open.
void deleteProject(const QString& path);

} // namespace rondo
