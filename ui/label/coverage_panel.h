#pragma once

#include "document/workspace.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QStandardItemModel;
class QTableView;

namespace rondo {

/// How much of the match is fully labelled, how many labels of each type it has, and the marked stretches.
class CoveragePanel : public QWidget {
    Q_OBJECT
public:
    explicit CoveragePanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    struct Mark {
        Stretch stretch;
        bool excluded = false;
    };

    void showCounts();
    void showStretches();
    void takeVouchedTypes();
    void unmarkSelected();

    Workspace& workspace_;
    QLabel* summary_;
    QProgressBar* share_;
    QStandardItemModel* counts_;
    QStandardItemModel* stretches_;
    QTableView* stretchTable_;
    QPushButton* unmark_;
    std::vector<Mark> marks_; ///< the rows of stretches_
};

} // namespace rondo
