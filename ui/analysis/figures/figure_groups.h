#pragma once

#include "analysis/figures/figures.h"
#include "ui/analysis/figures/cell_table.h"

#include <QComboBox>

namespace rondo {

/// Chooses the columns of a player table, since all figures at once are wider than a screen.
class FigureGroups : public QComboBox {
    Q_OBJECT
public:
    explicit FigureGroups(QWidget* parent = nullptr);

    std::vector<Figure> figures() const;
};

/// `leading`, then a column for each figure.
std::vector<TableColumn> figureColumns(std::vector<TableColumn> leading, const std::vector<Figure>& figures);

} // namespace rondo
