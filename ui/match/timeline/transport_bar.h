#pragma once

#include "document/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace rondo {

class Timeline;

/// Play, step, speed, loop, the clock and the timeline's zoom, with their keys.
class TransportBar : public QWidget {
    Q_OBJECT
public:
    TransportBar(Workspace& workspace, Timeline& timeline, QWidget* parent = nullptr);

    /// Puts more controls before the zoom buttons.
    void addTools(QWidget* tools);

private:
    void addKeys();
    void showState();
    void goToEvent(int direction);

    Workspace& workspace_;
    QAction* play_;
    QAction* loop_;
    QComboBox* speed_;
    QLabel* clock_;
    QLabel* clipCount_;
};

} // namespace rondo
