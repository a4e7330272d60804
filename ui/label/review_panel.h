#pragma once

#include "document/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;
class QStackedLayout;
class QTableView;

namespace rondo {

class EmptyState;
class TableModel;

/// The queue of events that wait for a person's verdict. Each verdict is one key, and plays the next event.
class ReviewPanel : public QWidget {
    Q_OBJECT
public:
    explicit ReviewPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeQueueView();
    QPushButton* makeVerdictButton(const QString& text, const QString& toolTip, const std::function<void()>& verdict);
    QPushButton* makeRetypeButton();
    void refresh();
    void updateControls();
    /// So that a verdict is on the event that is being watched.
    void followSelection();
    void playCurrent();
    /// Empty for a key that means nothing here.
    std::function<void()> verdictOf(const QKeyEvent& key);

    std::vector<EventId> chosenIds() const;
    std::vector<EventId> confidentIds() const;
    /// One undo step. The event that then stands in the first one's row is played.
    void settle(const QString& text, const Document::Change& verdict);
    void change(const QString& text, const std::vector<EventId>& ids, const std::function<void(Event&)>& edit);
    void accept();
    void reject();
    void retype(const Code& code);
    void retime();
    void recredit();

    Workspace& workspace_;
    MatchPtr shown_;
    EventList queue_; ///< into shown_
    QStackedLayout* pages_;
    EmptyState* empty_;
    TableModel* model_;
    QTableView* table_;
    QLabel* summary_;
    QLabel* doubt_;
    QPushButton* recreditButton_ = nullptr;
    QSpinBox* leastConfidence_;
    QPushButton* acceptConfident_;
    std::vector<QPushButton*> verdictButtons_;
};

} // namespace rondo
