#pragma once

#include "analysis/figures/season_table.h"
#include "document/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace rondo {

class CellTable;
class FigureGroups;

/// Every player's and team's figures across the library of matches.
class SeasonTab : public QWidget {
    Q_OBJECT
public:
    explicit SeasonTab(Workspace& workspace, QWidget* parent = nullptr);

private:
    struct Tables {
        std::vector<SeasonRow> players;
        std::vector<SeasonRow> teams;
        std::size_t matches = 0;
        QStringList failures;
    };

    void count();
    void showStatus();
    void showRows();

    Workspace& workspace_;
    QComboBox* kind_;
    FigureGroups* groups_;
    QCheckBox* per90_;
    QLabel* status_;
    QPushButton* again_;
    CellTable* table_;
    std::shared_ptr<const Tables> season_;
};

} // namespace rondo
