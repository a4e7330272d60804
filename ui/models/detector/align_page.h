#pragma once

#include "detect/align/alignment.h"
#include "document/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace rondo {

class ChartView;
class TableModel;

/// Aligns the open match's provider events to its tracking, and reports what that found.
class AlignPage : public QWidget {
    Q_OBJECT
public:
    explicit AlignPage(Workspace& workspace, QWidget* parent = nullptr);

private:
    void align();
    void refresh();
    void listDoubtful();

    Workspace& workspace_;
    std::optional<Alignment> alignment_; ///< the latest of the open match
    std::vector<Event> doubtful_;
    QLabel* status_;
    QLabel* report_;
    QPushButton* alignButton_;
    QStackedWidget* pages_;
    ChartView* delays_;
    TableModel* model_;
    QTableView* table_;
};

} // namespace rondo
