#pragma once

#include "match/clock.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace rondo {

class Labeller;
class Workspace;

/// Starts, stops and sets the clock of a match that is tagged live, and keeps the playhead on it. It shows only for
/// such a match, until that has a video.
class LiveBar : public QWidget {
    Q_OBJECT
public:
    LiveBar(Workspace& workspace, Labeller& labeller, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void tick();
    void startOrStop();
    void askForTime();
    void goToNow();

    Workspace& workspace_;
    Labeller& labeller_;
    QPushButton* run_;
    QToolButton* time_;
    QAction* now_;
    QTimer ticker_;
};

} // namespace rondo
