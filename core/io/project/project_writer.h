#pragma once

#include "io/project/project_lock.h"
#include "match/match.h"

#include <QDateTime>

namespace rondo {

/// Differs whenever a project file is written or replaced, even by a tool that keeps its date. Taking it reads only
/// SQLite's header, which counts the transactions.
struct FileState {
    qint64 size = -1; ///< -1 where there is no file
    QDateTime modified;
    QDateTime metadataChanged;
    QByteArray header;

    static FileState of(const QString& path);
    bool operator==(const FileState&) const = default;
};

/// What another program has done to an open project.
enum class OutsideChange {
    None,
    Removed,      ///< it or its folder was deleted or moved away
    Replaced,     ///< other content was written into it, or renamed onto it
    LockedByOther ///< another window has taken it over
};

/// Keeps a project file equal to a changing match. It holds the file open only while it saves.
class ProjectWriter {
public:
    /// `stored` is what the file at the lock's path held in `state`.
    ProjectWriter(std::shared_ptr<ProjectLock> lock, MatchPtr stored, FileState state);

    const QString& path() const { return lock_->path(); }
    const MatchPtr& stored() const { return stored_; }
    /// Whether save() has written anything.
    bool hasSaved() const { return hasSaved_; }
    bool isFileUntouched() const { return FileState::of(path()) == state_; }

    /// Takes microseconds while the file is untouched. One that was touched is read, since a sync client may have put
    /// the same content back, which is no change.
    OutsideChange outsideChange();
    /// Writes what differs, in one transaction, which also brings an older format up to date. Throws Error after an
    /// outside change too. The file is then as it was, and the next call catches up.
    void save(const MatchPtr& match);
    /// Makes wasEdited() true, for a file that was written with edits in it.
    void markAsEdited();
    /// Writes the whole project again after it was Removed. Throws Error where a file has come back in the meantime.
    void writeAgain(const MatchPtr& match);
    /// Of several projects of a match, the one with the latest date is opened.
    void setDate(const QDateTime& modified);

private:
    bool fileHoldsStored() const;

    std::shared_ptr<ProjectLock> lock_;
    MatchPtr stored_;
    FileState state_;
    bool hasSaved_ = false;
};

} // namespace rondo
