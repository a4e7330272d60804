#pragma once

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace rondo {

class MatchChoice;
class DetectorModels;
class Workspace;

/// Trains, tests and compares detectors.
class DetectorPage : public QWidget {
    Q_OBJECT
public:
    explicit DetectorPage(Workspace& workspace, QWidget* parent = nullptr);

private:
    QWidget* makeControls();
    void updateButtons();
    void showProgress();

    DetectorModels* detectors_;
    MatchChoice* matches_;
    QPushButton* train_;
    QPushButton* test_;
    QPushButton* cancel_;
    QProgressBar* progress_;
};

} // namespace rondo
