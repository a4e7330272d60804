#pragma once

#include "document/workspace.h"
#include "ui/window/pages.h"

#include <QWidget>

class QMenu;
class QStackedWidget;

namespace rondo {

class MatchFiles;
class MessageBar;
class PlaylistPage;
class Stage;
class TopBar;
struct PlaylistKey;

/// Puts the pages, the top bar and the menu around one Workspace, which must outlive it.
class MainWindow : public QWidget {
    Q_OBJECT
public:
    explicit MainWindow(Workspace& workspace);

    /// The first time, it fills a screen that is too small for its usual size.
    void showAsLastLeft();
    void showPage(Page page);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeLibraryPage();
    void fillMenu(QMenu* menu, QAction* keys);
    void addImportActions(QMenu* menu);
    void addExportActions(QMenu* menu);
    /// An action that is enabled while a match is open; with `needsTracking`, one that has tracking.
    QAction* matchAction(QAction* action, bool needsTracking = false);
    void addKeys();
    /// Shows why edits are not on disk, for as long as that holds.
    void showSaveError();
    void switchTo(Page page);
    /// In place of the present page, until the user goes back.
    void showPlaylist(const PlaylistKey& key, int row);
    void chooseFiles();
    void chooseFolder();
    void showOpenData();

    Workspace& workspace_;
    MatchFiles* files_;
    QStackedWidget* stack_;
    Stage* stage_;
    PlaylistPage* playlistPage_ = nullptr; ///< made when first shown
    TopBar* topBar_ = nullptr;
    MessageBar* messages_;
    QString saveErrorShown_;
    std::array<QWidget*, pageCount> pages_{}; ///< made when first shown
};

} // namespace rondo
