#pragma once

#include "io/project/project_file.h"
#include "match/counted_match.h"

#include <QUndoStack>

namespace rondo {

/// The open match, its undo stack and its file. The match is an immutable value that each edit replaces.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Match&)>;

    Document();

    /// What every view shows.
    const CountedPtr& match() const { return match_; }
    /// What the project holds: the same without anything that counting fills in.
    const MatchPtr& stated() const { return stated_; }
    QUndoStack& undoStack() { return undoStack_; }
    /// Starts afresh with `match`, which `writer`'s file already holds. Without a writer nothing is stored.
    void reset(MatchPtr match, std::unique_ptr<ProjectWriter> writer);
    /// Goes on in another file, keeping the undo history.
    void setWriter(std::unique_ptr<ProjectWriter> writer);

    /// Makes `change`, which gets a copy of match(), one undo step, and stores it before returning. New events (id 0)
    /// are numbered, and their ids returned. Successive edits with one non-zero `mergeKey` are one step. A change that
    /// changes nothing is dropped.
    std::vector<EventId> edit(const QString& text, const Change& change, int mergeKey = 0);
    /// For a change that undoes itself when applied again, so that no copy of the tracks needs keeping.
    void editSelfInverse(const QString& text, const Change& change);

    /// Empty for a match that is not stored.
    QString path() const { return writer_ ? writer_->path() : QString(); }
    /// Why the latest edits are not on disk; empty when they are.
    const QString& saveError() const { return saveError_; }
    /// Writes what a failure left unwritten.
    void save();

signals:
    void changed();
    void fileStateChanged();

private:
    class DiffCommand;
    class SelfInverseCommand;

    void apply(const Change& change);

    MatchPtr stated_;
    CountedPtr match_;
    std::unique_ptr<ProjectWriter> writer_;
    QString saveError_;
    EventId nextId_ = 1; ///< never goes back, so that a new event cannot take the id of a deleted one
    QUndoStack undoStack_;
};

} // namespace rondo
