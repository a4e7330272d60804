#pragma once

#include "document/workspace.h"
#include "library/projects/stored_matches.h"

#include <QWidget>

namespace rondo {

/// Looks after the file of the window's match: Save as, closing, its entry in the library, and what the user is told
/// and offered when the project is in use, damaged, or changed by another program.
class ProjectKeeper : public QObject {
    Q_OBJECT
public:
    /// `window` owns it, and is the parent of its dialogs.
    ProjectKeeper(Workspace& workspace, QWidget* window);

    void saveAs();
    /// Makes sure that the match is on disk, and asks where it cannot be. False if the user would rather stay.
    bool mayClose();

    /// Tells what is unusual about a match that has just been opened, such as that it is a copy.
    void explain(const StoredMatch& stored);
    /// `isEarlierWork` says that the user asked for a match's files, and not for this project.
    void offerRecovery(const QString& damagedProject, bool isEarlierWork);

signals:
    /// A project was taken over or recovered, and is to be the window's match.
    void projectReady(const rondo::StoredMatch& stored);

private:
    /// Goes on in the file of `stored`, which holds the open match. False where the latest edits could not follow.
    bool moveTo(const StoredMatch& stored);
    void takeOver(const QString& original);
    void recover(const QString& damagedProject);
    void tellOfRescue(const Rescue& rescue);
    void listInLibrary();

    Workspace& workspace_;
    QWidget* window_;
    LibraryEntry listed_;
    bool isClosing_ = false;
};

} // namespace rondo
