#pragma once

#include "base/progress.h"
#include "match/match.h"

class QLockFile;

namespace rondo {

class Database;

/// Whether `path` is named or looks like a .rondo project.
bool isProjectFile(const QString& path);

/// Whether anything was saved into the project after it was first written.
bool wasEdited(const QString& path);

/// The setup alone, without events and tracks, is read in a millisecond.
enum class ProjectPart { Everything, Setup };

/// Throws Error for a damaged file and for one from a newer Rondo.
Match readProject(const QString& path, const Progress& progress = {}, ProjectPart part = ProjectPart::Everything);

/// Writes a new project. What was at `path` is replaced only once the new file is whole, and never while a window
/// has it open.
void writeProject(const QString& path, const Match& match, const Progress& progress = {});

/// Throws Error where a window has it open.
void deleteProject(const QString& path);

/// Keeps other windows from editing a project for as long as it lives. Throws Error where one already does, or where
/// the project or its folder is read-only.
std::shared_ptr<QLockFile> lockProject(const QString& path);

/// Keeps a project file equal to a changing match.
class ProjectWriter {
public:
    /// `stored` is what the file holds now.
    ProjectWriter(QString path, std::shared_ptr<QLockFile> lock, MatchPtr stored);
    ~ProjectWriter();

    const QString& path() const { return path_; }
    /// Writes what differs, in one transaction, which also brings an older format up to date. After an Error the file
    /// is as it was, and the next call catches up.
    void save(const MatchPtr& match);

private:
    QString path_;
    std::shared_ptr<QLockFile> lock_;
    MatchPtr stored_;
    std::unique_ptr<Database> database_;
};

} // namespace rondo
