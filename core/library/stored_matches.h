#pragma once

#include "base/progress.h"
#include "io/project/project_file.h"

// Every match that a window opens lives in a project file, so that no edit is ever only in memory. One that the user
// has not named is kept in Rondo's own data folder.
namespace rondo {

struct StoredMatch {
    MatchPtr match;
    QString path; ///< empty where it could not be stored
    std::shared_ptr<QLockFile> lock;
    bool isNew = false; ///< its project has just been made
    QString problem;    ///< why it is a copy, or not stored

    /// For the thread that will edit it; null where it is not stored.
    std::unique_ptr<ProjectWriter> makeWriter() const;
};

/// Opens a project, or a copy of one that is read-only or in use.
StoredMatch openStored(const QString& path, const Progress& progress);
/// The unnamed projects of the match with that id, the latest first. It only lists a folder, so it is quick.
QStringList unnamedProjectsOf(const QString& id);
/// Gives a match a new project in that folder, and the club's usual code layout.
StoredMatch storeUnnamed(Match match, const Progress& progress);
StoredMatch storeAs(const QString& path, const MatchPtr& match, const Progress& progress);

QString unnamedProjectFolder();
bool isUnnamedProject(const QString& path);

void setLayoutForNewMatches(const CodeLayout& layout);

} // namespace rondo
