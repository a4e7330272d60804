#pragma once

#include "io/project/project_file.h"
#include "io/read/read_match.h"

// Every match that a window opens lives in a project file, so that no edit is ever only in memory. One that the user
// has not named is kept in Rondo's own data folder.
namespace rondo {

struct StoredMatch {
    MatchPtr match;
    QString path; ///< empty where it could not be stored
    std::shared_ptr<QLockFile> lock;
    bool isNew = false;   ///< its project has just been made
    bool resumed = false; ///< the same files were opened before, and this is their project
    QString problem;      ///< why it is a copy, or not stored

    /// For the thread that will edit it; null where it is not stored.
    std::unique_ptr<ProjectWriter> makeWriter() const;
};

/// Opens a project, or a copy of one that is read-only or in use; or the providers' files of a match.
/// Files that are given with `options` are always read afresh.
StoredMatch openStored(const QStringList& paths, const std::optional<ReadOptions>& options, const Progress& progress);
/// The project that was made when the same, unchanged files were opened before; empty where there is none.
QString earlierProjectOf(const QStringList& paths);
/// Gives a match that came from no file a project.
StoredMatch storeUnnamed(Match match, const Progress& progress);
StoredMatch storeAs(const QString& path, const MatchPtr& match, const Progress& progress);

QString unnamedProjectFolder();
bool isUnnamedProject(const QString& path);

void setLayoutForNewMatches(const CodeLayout& layout);

} // namespace rondo
