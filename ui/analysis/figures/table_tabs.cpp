#include "analysis/figures/matrix.h"
#include "base/format.h"
#include "base/tr.h"
#include "match/span_time.h"
#include "render/palette.h"
#include "ui/analysis/figures/figure_groups.h"
#include "ui/analysis/figures/findings_tab.h"
#include "ui/common/widgets.h"

#include <QTableView>

namespace rondo {
namespace {

class PlayersTab : public FindingsTab {
public:
    explicit PlayersTab(Workspace& workspace)
        : FindingsTab(workspace), groups_(new FigureGroups), table_(new CellTable(Tr::tr("Players"))) {
        QLabel* hint = makeLabel(Tr::tr("Click a number to watch the events or sprints behind it."), TextRole::Muted);
        setLayout(makeColumn({makeRow({groups_, hint, Spring()}), table_}));
        connect(groups_, &QComboBox::currentIndexChanged, this, [this] { requestRefresh(); });
        connect(table_, &CellTable::chosen, this,
                [this](int row, int column) { watch(players_[std::size_t(row)], column); });
    }

private:
    void refresh() override {
        players_.clear();
        if (!findings())
            return table_->setCells({}, 0, {});
        for (const auto& entry : findings()->figures.players)
            players_.push_back(entry.first);
        groups_->offer(findings()->figures.forPlayers(withMinutes(matchFigures())));
        figures_ = groups_->figures();
        const TeamColours colours = teamColours(findings()->match(), Palette::of(palette()));
        const auto cell = [shown = findings(), players = players_, figures = figures_,
                           colours](int row, int column) -> TableCell {
            const PlayerKey& player = players[std::size_t(row)];
            if (column < 2)
                return {.text = column == 0 ? shown->match().playerName(player) : shown->match().teamName(player.team),
                        .value = double(row),
                        .mark = column == 0 ? colours.of(player.team) : QColor()};
            const Figure figure = figures[std::size_t(column - 2)];
            const Tally& tally = shown->figures.players.at(player);
            return {tally.text(figure), tally.value(figure)};
        };
        table_->setCells(figureColumns({{Tr::tr("Player"), {}, false}, {Tr::tr("Team"), {}, false}}, figures_),
                         int(players_.size()), cell);
    }

    void watch(const PlayerKey& player, int column) {
        if (column < 2)
            return;
        const Figure figure = figures_[std::size_t(column - 2)];
        if (figure == Figure::Minutes)
            return workspace().watchEvents(eventsOf(findings()->events, player));
        workspace().watchEvents(EventsBehind(findings()->facts(), findings()->filter, player.team, player)(figure));
    }

    FigureGroups* groups_;
    CellTable* table_;
    std::vector<PlayerKey> players_;
    Figures figures_;
};

QComboBox* makeAxisChooser(const QString& name, Axis first) {
    auto* box = described(new QComboBox, name);
    box->addItems({Tr::tr("Types and codes"), Tr::tr("Players"), Tr::tr("Labels"), Tr::tr("Receivers"),
                   Tr::tr("Outcomes"), Tr::tr("Teams"), Tr::tr("Periods")});
    box->setCurrentIndex(int(first));
    return box;
}

class MatrixTab : public FindingsTab {
public:
    explicit MatrixTab(Workspace& workspace)
        : FindingsTab(workspace), rows_(makeAxisChooser(Tr::tr("Rows"), Axis::Player)),
          columns_(makeAxisChooser(Tr::tr("Columns"), Axis::Kind)), table_(new CellTable(Tr::tr("Matrix"))) {
        QLabel* hint = makeLabel(Tr::tr("Click a cell to watch its events."), TextRole::Muted);
        setLayout(makeColumn(
            {makeRow({rows_, makeLabel(QStringLiteral("×"), TextRole::Muted), columns_, hint, Spring()}), table_}));
        table_->view().setAlternatingRowColors(false);
        table_->view().setShowGrid(true);
        table_->view().setSelectionBehavior(QAbstractItemView::SelectItems);
        for (QComboBox* box : {rows_, columns_})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { requestRefresh(); });
        connect(table_, &CellTable::chosen, this, [this](int row, int column) {
            findings()->watch(this->workspace(), matrix_->eventsAt(row, column - 1));
        });
    }

private:
    void refresh() override {
        if (!findings())
            return table_->setCells({}, 0, {});
        matrix_ = std::make_shared<const Matrix>(buildMatrix(
            findings()->match(), findings()->events, Axis(rows_->currentIndex()), Axis(columns_->currentIndex())));
        std::vector<TableColumn> columns{{rows_->currentText(), {}, false}};
        for (const Matrix::Heading& heading : matrix_->columns)
            columns.push_back({heading.text, heading.team == Team::None
                                                 ? heading.text
                                                 : heading.text + '\n' + findings()->match().teamName(heading.team)});
        std::vector<double> most(matrix_->columns.size());
        for (const auto& [place, events] : matrix_->cells)
            most[std::size_t(place.second)] = std::max(most[std::size_t(place.second)], double(events.size()));
        const Palette& theme = Palette::of(palette());
        const TeamColours colours = teamColours(findings()->match(), theme);
        const auto cell = [matrix = matrix_, most, colours, accent = theme.accent,
                           times = SpanTimes(findings()->match(), findings()->filter)](int row,
                                                                                       int column) -> TableCell {
            const Matrix::Heading& heading = matrix->rows[std::size_t(row)];
            if (column == 0)
                return {.text = heading.text,
                        .value = double(row),
                        .mark = heading.team == Team::None ? QColor() : colours.of(heading.team)};
            const auto found = matrix->cells.find({row, column - 1});
            if (found == matrix->cells.end())
                return {};
            const auto count = double(found->second.size());
            const QColor tint = heading.team == Team::None ? accent : colours.of(heading.team);
            const std::optional<SpanTime> time = times.of(found->second);
            return {formatNumber(count) + (time ? QStringLiteral(" · ") + formatSpanTime(*time) : QString()),
                    count,
                    {},
                    withAlpha(tint, 0.06 + 0.4 * count / most[std::size_t(column - 1)])};
        };
        table_->setCells(std::move(columns), int(matrix_->rows.size()), cell);
    }

    QComboBox* rows_;
    QComboBox* columns_;
    CellTable* table_;
    std::shared_ptr<const Matrix> matrix_;
};

} // namespace

FindingsTab* makePlayersTab(Workspace& workspace) {
    return new PlayersTab(workspace);
}

FindingsTab* makeMatrixTab(Workspace& workspace) {
    return new MatrixTab(workspace);
}

} // namespace rondo
