#pragma once

#include "document/workspace.h"
#include "ui/window/pages.h"

#include <QFrame>

class QMenu;
class QTabBar;
class QToolButton;

namespace rondo {

/// The pages' tabs, the score, jobs, the input's warnings, whether edits are on disk, and the menu.
class TopBar : public QFrame {
    Q_OBJECT
public:
    /// `tools` get a button each.
    TopBar(Workspace& workspace, QMenu* menu, const QList<QAction*>& tools, QWidget* parent = nullptr);

    void setPage(Page page);
    Page page() const;
    void showMenu();

signals:
    void pageChanged(rondo::Page page);
    void saveAsRequested();

private:
    void showMatchState();
    void listWarnings();

    Workspace& workspace_;
    QTabBar* tabs_;
    QToolButton* warnings_;
    QToolButton* saved_;
    QToolButton* menu_;
};

} // namespace rondo
