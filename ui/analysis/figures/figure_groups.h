#pragma once

#include "analysis/figures/figures.h"
#include "ui/common/cell_table.h"

#include <QComboBox>

namespace rondo {

/// Chooses the columns of a table, since all figures at once are wider than a screen.
class FigureGroups : public QComboBox {
    Q_OBJECT
public:
    explicit FigureGroups(QWidget* parent = nullptr);

    /// The first item then shows these, in this order, in place of the key figures.
    void setOverview(const QString& title, const Figures& figures);
    /// Lists the groups that have any of `figures`, and keeps the choice where it can. Emits nothing.
    void offer(const Figures& figures);
    /// Those of the offered that are chosen; matches and minutes go with every choice.
    Figures figures() const;

private:
    Figures offered_;
    QString overviewTitle_ = tr("Key figures");
    Figures overview_;
};

/// `leading`, then a column for each figure.
std::vector<TableColumn> figureColumns(std::vector<TableColumn> leading, const Figures& figures);

} // namespace rondo
