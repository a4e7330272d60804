#pragma once

#include "library/sets/match_set.h"

#include <QObject>

namespace rondo {

class Workspace;

/// The library's index, which it keeps up to date in the background, and which of its matches the window is about: the
/// open one, or a set.
class ChosenMatches : public QObject {
    Q_OBJECT
public:
    explicit ChosenMatches(Workspace& workspace);
    ~ChosenMatches() override;

    /// The library as far as it has been indexed, with the open match as it is now. Never null. Hand it to a job, and
    /// call MatchIndex::open() there, to get any match by its id.
    IndexPtr index() const;
    /// Whether index() is about to be replaced.
    bool isIndexing() const;
    /// Looks for changes to the library's files. With `fromScratch`, every match is read again.
    void refresh(bool fromScratch = false);

    /// Nothing while the window is about the open match alone. Opening a match goes back to that.
    const std::optional<SetChoice>& choice() const;
    void choose(const std::optional<SetChoice>& choice);
    /// The chosen matches with the window's filter. Without a choice it holds the open match, or none.
    MatchSet set() const;

signals:
    /// Indexing has ended or was stopped.
    void indexChanged();
    void choiceChanged();
    /// After any change that set() follows: of the index, the choice, the filter or the open match.
    void setChanged();
    /// Any view may emit it, for the window to open a match of the index.
    void openRequested(const QString& id);

private:
    struct State;

    void startIndexing();
    void finishIndexing(const IndexPtr& index);

    std::unique_ptr<State> state_;
};

} // namespace rondo
