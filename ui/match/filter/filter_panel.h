#pragma once

#include "document/workspace.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace rondo {

class ChipRow;

/// Shows and changes the workspace's filter: kind, team, player, outcome and period at one click each, and the rest
/// on demand.
class FilterPanel : public QWidget {
    Q_OBJECT
public:
    explicit FilterPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showPlayers(Team team, std::set<PlayerKey> players);
    void showSummary();

    Workspace& workspace_;
    ChipRow* kinds_;
    std::array<ChipRow*, 2> teams_;
    ChipRow* outcomes_;
    ChipRow* periods_;
    QLabel* summary_;
    QToolButton* clear_;
};

} // namespace rondo
