#pragma once

#include "document/workspace.h"

#include <QWidget>

class QStackedWidget;
class QStandardItemModel;
class QTableView;

namespace rondo {

/// Where Rondo starts: open files, the demo, open data, and the library of matches.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    explicit WelcomePage(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void filesRequested();
    void folderRequested();
    void liveMatchRequested();
    void demoRequested();
    void openDataRequested();

private:
    QWidget* makeStartCard();
    QWidget* makeLibraryCard();
    void showLibrary();
    void removeSelected();

    Workspace& workspace_;
    QStandardItemModel* matches_;
    QTableView* table_;
    QStackedWidget* libraryStack_;
};

} // namespace rondo
