#pragma once

#include "analysis/xg/xg_study.h"
#include "document/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace rondo {

class ShotChooser;
class XgResultsView;

/// Trains and scores xG models in the background, and chooses the one in use.
class XgTrainingPage : public QWidget {
    Q_OBJECT
public:
    explicit XgTrainingPage(Workspace& workspace, QWidget* parent = nullptr);

private:
    struct JobUpdates;

    QWidget* makeModelCard();
    QWidget* makeTrainingCard();
    QWidget* makeResultsCard();
    void describeModelInUse();
    void loadModel();
    void train();
    void score();
    /// `storeAt` is where the model is kept, or empty for the one in use.
    void study(const QString& title, const QString& storeAt, const std::function<XgStudy(const Progress&)>& work);
    void saveCopy();
    void showState();

    Workspace& workspace_;
    std::shared_ptr<JobUpdates> updates_; ///< of the job that runs; null while none does
    std::shared_ptr<const XgStudy> study_;
    QString studyPath_; ///< empty where the study is not of a newly trained model
    ShotChooser* chooser_;
    XgResultsView* results_;
    QLabel* inUse_ = nullptr;
    QPushButton* score_ = nullptr;
    QComboBox* method_ = nullptr;
    QCheckBox* holdOut_ = nullptr;
    QCheckBox* calibrate_ = nullptr;
    QCheckBox* search_ = nullptr;
    QLineEdit* terms_ = nullptr;
    QPushButton* train_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QLabel* heading_ = nullptr;
    QPushButton* use_ = nullptr;
    QPushButton* save_ = nullptr;
    QStackedWidget* pages_ = nullptr;
};

} // namespace rondo
