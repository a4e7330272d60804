#pragma once

#include "document/open_request.h"
#include "document/workspace.h"
#include "ui/window/project_keeper.h"

#include <QWidget>

namespace rondo {

struct ExportChoice;

/// Opens and exports the window's match, in the background.
class MatchFiles : public QObject {
    Q_OBJECT
public:
    /// `window` owns it, and is the parent of its dialogs.
    MatchFiles(Workspace& workspace, QWidget* window);

    /// Any mix of a match's files and videos. Where videos or Sportscode tags could belong to the open match or be
    /// another, it asks.
    void open(const QStringList& paths);
    /// Asks for files, and opens them as a match of their own, whatever is open.
    void newMatch();
    /// Adds them to the open match.
    void attach(const QStringList& videos);
    /// Opens a table through the mapping dialog, even one that Rondo would read without.
    void mapTable();
    void openDemo();
    /// A match with no files, to be tagged against a running clock.
    void newLiveMatch();
    void exportAs(const ExportChoice& choice);
    /// Writes the phases, presses and runs as Sportscode rows, whatever the filter.
    void exportTactics();
    void importTags();
    /// Asks for a colleague's project, timeline or events, and shows what it would change.
    void merge();
    ProjectKeeper& keeper() { return *keeper_; }

signals:
    void opened();
    void videoAttached();
    void liveMatchMade();
    void seasonAdded();

private:
    void openIndexed(const QString& id);
    void start(OpenRequest request);
    void finish(const OpenRequest& request, const Opened& result);
    void tellOfEarlierWork(const OpenRequest& request, const Opened& result);
    /// Calls `add` or opens `paths` as another match, as the user chooses.
    void askWhichMatch(const QStringList& paths, const std::function<void()>& add);
    void importTagsFrom(const QString& path);
    void adopt(const StoredMatch& stored);
    void askMapping(const InputFile& table, const QStringList& paths);

    Workspace& workspace_;
    QWidget* window_;
    ProjectKeeper* keeper_;
    QStringList incomplete_; ///< files that made no match by themselves, and may with the next ones
};

} // namespace rondo
