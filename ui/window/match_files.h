#pragma once

#include "document/workspace.h"
#include "library/stored_matches.h"

#include <QWidget>

namespace rondo {

struct ExportChoice;

/// Opens, saves and exports the window's match, in the background.
class MatchFiles : public QObject {
    Q_OBJECT
public:
    /// `window` owns it, and is the parent of its dialogs.
    MatchFiles(Workspace& workspace, QWidget* window);

    /// Any mix of a match's files and videos. Videos alone are attached to the open match, if there is one.
    void open(const QStringList& paths, const std::optional<ReadOptions>& options = std::nullopt);
    /// Opens a table through the mapping dialog, even one that Rondo would read without.
    void mapTable();
    void openDemo();
    void saveAs();
    void exportAs(const ExportChoice& choice);
    void importTags();
    /// Asks first where edits are not on disk. False if the user would rather stay.
    bool mayClose();

signals:
    void opened();
    void videoAttached();
    void seasonAdded();

private:
    void adopt(const StoredMatch& stored);
    void askMapping(const InputFile& table, const QStringList& paths);
    void attach(const QStringList& videos);
    void listInLibrary();

    Workspace& workspace_;
    QWidget* window_;
    QStringList incomplete_; ///< files that made no match by themselves, and may with the next ones
    LibraryEntry listed_;
};

} // namespace rondo
