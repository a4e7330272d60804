#include "ui/analysis/sets/player_comparison.h"

#include "analysis/figures/per_90.h"
#include "base/format.h"
#include "render/palette.h"
#include "ui/common/cell_table.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QTableView>

namespace rondo {

PlayerComparison::PlayerComparison(QWidget* parent)
    : QWidget(parent), names_{makeLabel({}, TextRole::Heading), makeLabel({}, TextRole::Heading)},
      facts_{makeLabel({}, TextRole::Muted), makeLabel({}, TextRole::Muted)},
      table_(new CellTable(tr("Players side by side"))) {
    for (QLabel* label : {names_[0], names_[1], facts_[0], facts_[1]})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* close = makeToolButton("close", tr("Close the comparison"));
    QHBoxLayout* first = makeRow({names_[0], close});
    first->setStretch(0, 1);
    setLayout(makeColumn({first, facts_[0], names_[1], facts_[1], table_}));
    layout()->setSpacing(2);
    setFixedWidth(390);
    connect(close, &QToolButton::clicked, this, &PlayerComparison::closed);
    connect(table_, &CellTable::chosen, this, [this](int item, int column) {
        if (column > 0)
            emit picked(players_[std::size_t(column - 1) / 2], figures_[std::size_t(item)]);
    });
}

void PlayerComparison::setPlayers(std::vector<ComparedPlayer> players, Figures figures) {
    players_ = std::move(players);
    figures_ = std::move(figures);
    std::erase_if(figures_, [](Figure figure) { return figure->group == FigureGroup::Results; });
    const TeamColours colours = teamColours({}, Palette::of(palette()));
    std::vector<TableColumn> columns{{tr("Per 90 minutes"), {}, false}};
    std::vector<std::vector<TableCell>> cells(1);
    for (const Figure figure : figures_)
        cells[0].push_back({figure.title(), double(cells[0].size())});
    names_[1]->clear();
    facts_[1]->setText(tr("Click another name to compare."));
    for (std::size_t index = 0; index < players_.size(); ++index) {
        const auto& [set, row, league] = players_[index];
        const Peers peers(*set.index, row, *league);
        const QColor colour = colours.of(Team(index));
        names_[index]->setText(row.player);
        names_[index]->setStyleSheet("color: " + colour.name());
        facts_[index]->setText(QStringList{row.team, titleOf(positionOf(*set.index, row)),
                                           tr("%1 min").arg(row.tally.text(Figure::Minutes)),
                                           tr("among %L1").arg(peers.size())}
                                   .join(" · "));
        columns.push_back({fontMetrics().elidedText(row.player.section(' ', -1), Qt::ElideRight, 58), row.player});
        columns.push_back({tr("Pctl", "percentile"), tr("Percentile: how many in a hundred of the league's players in "
                                                        "this position have less")});
        cells.resize(columns.size());
        for (const Figure figure : figures_) {
            const double value = row.tally.per90(figure);
            const double share = peers.percentile(row.tally, figure);
            cells[2 * index + 1].push_back({per90Text(row.tally, figure), value});
            cells[2 * index + 2].push_back(
                {formatNumber(100 * share), share, {}, withAlpha(colour, 0.6 * std::fmax(0, share * share))});
        }
    }
    table_->setCells(std::move(columns), int(figures_.size()),
                     [cells](int item, int column) { return cells[std::size_t(column)][std::size_t(item)]; });
    table_->view().horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace rondo
