#pragma once

#include "analysis/threat/threat_model.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rondo {

class Progress;
class ThreatGridView;
class Workspace;
struct SeasonSource;

/// Shows the model of expected threat that is in use, and trains the club's own beside it.
class ThreatPage : public QWidget {
    Q_OBJECT
public:
    explicit ThreatPage(Workspace& workspace, QWidget* parent = nullptr);

private:
    QWidget* makeInUseCard();
    QWidget* makeTrainingCard();
    /// `source` is called on the job's thread.
    void train(const std::function<SeasonSource(const Progress&)>& source);
    void loadModel();
    void saveCopy();
    void showState();

    Workspace& workspace_;
    ThreatModelPtr trained_;
    QString trainedPath_;
    ThreatGridView* inUseGrid_;
    ThreatGridView* trainedGrid_;
    QLabel* inUse_;
    QWidget* untrained_;
    QLabel* results_;
    QPushButton* builtIn_ = nullptr;
    QPushButton* use_ = nullptr;
    QPushButton* save_ = nullptr;
};

} // namespace rondo
