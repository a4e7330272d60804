#pragma once

#include "base/progress.h"
#include "io/project/project_file.h"
#include "io/project/project_writer.h"

// Every match that a window opens lives in a project file, so that no edit is ever only in memory. One that the user
// has not named is kept in Rondo's own data folder.
namespace rondo {

struct StoredMatch {
    MatchPtr match;
    QString path; ///< empty where it could not be stored
    std::shared_ptr<ProjectLock> lock;
    FileState state;    ///< of the file when it held `match`
    bool isNew = false; ///< its project has just been made
    QString problem;    ///< why it is a copy, or not stored

    QString original;         ///< the project that this is a working copy of; see working_copy.h
    bool mayTakeOver = false; ///< another window holds `original`
    QString editedCopy;       ///< a working copy of this project that holds edits

    /// Null where it is not stored.
    std::unique_ptr<ProjectWriter> makeWriter() const;
    /// See ProjectWriter::markAsEdited().
    void markAsEdited();
};

struct OpenStoredOptions {
    /// The project that the window has now. Where that is the copy to go on with, the result has no match.
    QString openProject;
    QString detectorPath; ///< empty for the built-in one
};

/// Opens a project, or the working copy of one that is read-only or in use.
StoredMatch openStored(const QString& path, const Progress& progress, const OpenStoredOptions& options = {});
/// Reads the project that `lock` holds.
StoredMatch openLocked(std::shared_ptr<ProjectLock> lock, const Progress& progress);

/// The unnamed projects of the match with that id, the latest first. It only lists a folder, so it is quick.
QStringList unnamedProjectsOf(const QString& id);
/// Gives a match a new project in that folder, and the club's usual code layout.
StoredMatch storeUnnamed(Match match, const Progress& progress);
StoredMatch storeAs(const QString& path, const MatchPtr& match, const Progress& progress);
/// Writes "STEM.rondo", or "STEM 2.rondo" and so on. It replaces no file.
StoredMatch storeNew(const QString& stem, const MatchPtr& match, const Progress& progress);
/// Writes "NAME (`remark`).rondo" beside the project at `path`, or an unnamed project where that folder takes none.
StoredMatch storeBeside(const QString& path, const QString& remark, const MatchPtr& match, const Progress& progress);

/// "FOLDER/NAME (`remark`)" for the project at `path`.
QString stemBeside(const QString& path, const QString& remark);
/// The first of "STEM.rondo", "STEM 2.rondo" and so on that is neither there nor locked.
QString freeProjectPath(const QString& stem);
/// "FOLDER/TITLE TAG" in the folder of unnamed projects, which it makes. TAG is nameTagOf() the match's id.
QString unnamedStemOf(const MatchSetup& match);
/// Twelve hexadecimal digits that stand for `text` in a file's name.
QString nameTagOf(const QString& text);

QString unnamedProjectFolder();
bool isUnnamedProject(const QString& path);

} // namespace rondo
