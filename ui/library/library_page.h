#pragma once

#include <QStackedWidget>

namespace rondo {

class Workspace;

/// Where Rondo starts: the library's matches, or while there are none the ways to get some.
class LibraryPage : public QStackedWidget {
    Q_OBJECT
public:
    explicit LibraryPage(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void filesRequested();
    void folderRequested();
    void liveMatchRequested();
    void demoRequested();
    void openDataRequested();
    void analysisRequested();

private:
    QWidget* makeWelcome();
    QWidget* makeStartCard();
    QLayout* makeAddingButtons();
    QWidget* makeDemoButton();
    QWidget* makeOpenDataButton();
};

} // namespace rondo
