#pragma once

#include "document/match_parts.h"
#include "document/merge_id.h"
#include "document/rescue.h"
#include "io/project/project_file.h"
#include "match/counted_match.h"

#include <QTimer>
#include <QUndoStack>

namespace rondo {

/// The open match, its undo stack and its file. The match is an immutable value that each edit replaces.
/// It looks at the file every second and before each save, and never writes into one that another program has changed.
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
    /// are numbered, and their ids returned. A change that changes nothing is dropped.
    std::vector<EventId> edit(const QString& text, const Change& change, MergeId merge = {});
    /// Makes and stores a change that is nobody's edit and so no undo step, such as a recording that has grown.
    /// `change` gets a copy of stated(), and must leave the events alone.
    void amend(const Change& change) { apply(change); }
    /// For a change that undoes itself when applied again, so that no copy of the tracks needs keeping.
    void editSelfInverse(const QString& text, const Change& change);
    /// Shows the match with `measures`, which are of its present events and tracks. It is no undo step, and nothing is
    /// stored. They stay through later edits, marked as outdated, until the next call. References into match() stay
    /// good until the next edit.
    void setMeasures(MeasuredPtr measures);

    /// Empty for a match that is not stored.
    QString path() const { return writer_ ? writer_->path() : QString(); }
    /// Why the latest edits are not on disk; empty when they are.
    const QString& saveError() const { return saveError_; }
    /// Makes sure that the file holds the match: writes what a failure left unwritten, and rescues the match where
    /// another program has changed the file. It costs nothing otherwise.
    void save();
    /// `ending` ends what the user has begun, such as a running span. Each save applies it to what goes to the file,
    /// and not to match(), so that the project is whole whenever the window ends. It is also saved every five seconds.
    /// An empty one ends nothing.
    void setProvisionalEnding(Change ending) { provisionalEnding_ = std::move(ending); }

signals:
    void changed(rondo::MatchParts parts);
    /// path() or saveError().
    void fileStateChanged();
    /// Follows the fileStateChanged() of a rescue.
    void rescued(const rondo::Rescue& rescue);

private:
    class DiffCommand;
    class SelfInverseCommand;

    void apply(const Change& change);
    MatchPtr matchToStore() const;
    void stayNewerThanOtherVersion();

    MatchPtr stated_;
    CountedPtr match_;
    std::vector<CountedPtr> replacedByMeasures_; ///< since the last edit
    std::unique_ptr<ProjectWriter> writer_;
    QString saveError_;
    QString otherVersion_; ///< the file that another program put in the place of the project
    Change provisionalEnding_;
    QTimer watch_; ///< since no notice of a change comes from a network drive, or for a folder further up that moves
    EventId nextId_ = 1; ///< never goes back, so that a new event cannot take the id of a deleted one
    QUndoStack undoStack_;
};

} // namespace rondo
