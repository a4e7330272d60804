#pragma once

#include "ui/match/events/event_table_model.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace rondo {

class EmptyState;

/// The visible events as a table that sorts, selects, plays and edits them.
class EventListPane : public QWidget {
    Q_OBJECT
public:
    explicit EventListPane(Workspace& workspace, QWidget* parent = nullptr);

    /// While labelling, a click goes to the event's own frame and does not play it.
    void setLabelling(bool labelling);

signals:
    void detectRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
    void orderColumns();
    void showMenu(QPoint point);
    void reload();
    void showSelection();
    void takeSelection();
    void goTo(const QModelIndex& index);

    Workspace& workspace_;
    EventTableModel* model_;
    QTableView* table_;
    EmptyState* empty_;
    QStackedWidget* stack_;
    QPushButton* detect_;
    QLabel* count_;
    QPushButton* showAll_;
    QPushButton* playAll_;
    bool labelling_ = false;
    bool syncing_ = false; ///< while the table's and the workspace's selection are being made equal
};

} // namespace rondo
