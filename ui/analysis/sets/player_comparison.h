#pragma once

#include "library/sets/standings.h"

#include <QWidget>

class QLabel;

namespace rondo {

class CellTable;

/// A player in the matches that they were picked from, and the league that they are compared with.
struct ComparedPlayer {
    MatchSet set;
    SeasonRow row;
    std::shared_ptr<const std::vector<SeasonRow>> league;
};

/// One or two players side by side: each figure per 90 minutes, and its percentile in the player's position.
class PlayerComparison : public QWidget {
    Q_OBJECT
public:
    explicit PlayerComparison(QWidget* parent = nullptr);

    void setPlayers(std::vector<ComparedPlayer> players, Figures figures);

signals:
    void picked(const rondo::ComparedPlayer& player, rondo::Figure figure);
    void closed();

private:
    std::array<QLabel*, 2> names_;
    std::array<QLabel*, 2> facts_;
    CellTable* table_;
    std::vector<ComparedPlayer> players_;
    Figures figures_;
};

} // namespace rondo
