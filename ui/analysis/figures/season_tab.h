#pragma once

#include "document/workspace.h"
#include "library/season_players.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace rondo {

class CellTable;
class FigureGroups;

/// Every player's figures across the library of matches.
class SeasonTab : public QWidget {
    Q_OBJECT
public:
    explicit SeasonTab(Workspace& workspace, QWidget* parent = nullptr);

private:
    void count();
    void showPlayers();

    Workspace& workspace_;
    FigureGroups* groups_;
    QCheckBox* per90_;
    QLabel* status_;
    QPushButton* again_;
    CellTable* table_;
    std::shared_ptr<const SeasonPlayers> season_ = std::make_shared<const SeasonPlayers>();
};

} // namespace rondo
