#pragma once

#include "document/workspace.h"
#include "io/opendata/catalogue.h"

#include <QDialog>

#include <atomic>
#include <memory>

class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QStackedWidget;
class QStandardItemModel;
class QTableView;

namespace rondo {

/// Shows each publisher's terms, downloads the chosen matches and adds them to the library.
/// It asks nothing of the network before the user has accepted the terms.
class OpenDataDialog : public QDialog {
    Q_OBJECT
public:
    explicit OpenDataDialog(Workspace& workspace, QWidget* parent = nullptr);

    void done(int result) override;

signals:
    /// The files of the first chosen match, just after the dialog has closed.
    void openRequested(const QStringList& paths);

private:
    struct Listing {
        std::vector<Competition> competitions;
        std::vector<RemoteMatch> matches;
    };

    QLayout* makeTermsAndList();
    QLayout* makeFooter();
    const DataSet& currentSet() const;
    std::vector<RemoteMatch> chosenMatches() const;
    JobOptions beginJob(const QString& title);
    /// For the next job. It may outlive the dialog.
    PauseSink newPauseSink();

    void showSet();
    void fetchList();
    void showListing(Listing listing);
    void showAvailability();
    void download();
    void showProgress();
    void showFailure(const QString& message);
    void updateControls();

    Workspace& workspace_;
    const std::vector<DataSet> sets_ = dataSets();
    std::vector<RemoteMatch> matches_;
    bool downloadFailed_ = false;
    QString jobTitle_;
    /// When the pause that a server has asked of the running job ends, in milliseconds since 1970.
    std::shared_ptr<std::atomic<qint64>> pauseEnd_;

    QListWidget* setList_ = nullptr;
    QLabel* content_ = nullptr;
    QLabel* terms_ = nullptr;
    QPushButton* fullTerms_ = nullptr;
    QComboBox* competitions_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    QPushButton* list_ = nullptr;
    QTableView* table_ = nullptr;
    QStandardItemModel* rows_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QLabel* status_ = nullptr;
    QLabel* failure_ = nullptr;
    QPushButton* close_ = nullptr;
    QPushButton* download_ = nullptr;
};

} // namespace rondo
