#pragma once

#include "library/sets/shown_shots.h"

#include <QTabWidget>

namespace rondo {

class CellTable;

/// The shots, the players and the teams as tables that sort by any column.
class ShotTables : public QTabWidget {
    Q_OBJECT
public:
    ShotTables();

    void setShots(const ShownShotsPtr& shots);
    void setSelected(std::optional<ShotIndex> shot);
    /// Those of the players or teams that are selected in the table in view; otherwise all.
    std::vector<ShotIndex> chosenShots() const;

signals:
    void picked(rondo::ShotIndex shot);
    void choiceChanged();
    /// A number of a player or a team was clicked.
    void watchRequested(const std::vector<rondo::ShotIndex>& shots);

private:
    ShownShotsPtr shots_;
    CellTable* shotTable_;
    CellTable* playerTable_;
    CellTable* teamTable_;
    bool filling_ = false;
};

} // namespace rondo
