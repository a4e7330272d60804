#include "ui/analysis/figures/season_tab.h"

#include "document/library_season.h"
#include "library/season_figures.h"
#include "ui/analysis/figures/figure_groups.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QLineEdit>

namespace rondo {

SeasonTab::SeasonTab(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace),
      kind_(described(new QComboBox, tr("Rows"), tr("A row for each player, or for each team"))),
      groups_(new FigureGroups), per90_(new QCheckBox(tr("Per 90 minutes"))), status_(makeParagraph()),
      again_(makeButton(tr("Count again"), tr("Read the matches that have changed or are still missing"))),
      table_(new CellTable(tr("Figures across the library"))), season_(std::make_shared<const Tables>()) {
    kind_->addItems({tr("Players"), tr("Teams")});
    setDescription(per90_, per90_->text(), tr("Divide by the minutes played, where the data tells them"));
    auto* search = described(new QLineEdit, tr("Find a player or team"));
    search->setPlaceholderText(search->accessibleName());
    search->setMinimumWidth(240);
    search->setClearButtonEnabled(true);
    setContentsMargins(0, 6, 0, 0);
    QVBoxLayout* column = makeColumn({makeRow({kind_, groups_, search, per90_, Spring(), again_}), table_, status_});
    column->setStretch(1, 1);
    setLayout(column);

    connect(search, &QLineEdit::textChanged, table_, &CellTable::search);
    connect(kind_, &QComboBox::currentIndexChanged, this, &SeasonTab::showRows);
    connect(groups_, &QComboBox::currentIndexChanged, this, &SeasonTab::showRows);
    connect(per90_, &QCheckBox::toggled, this, &SeasonTab::showRows);
    auto* lazy = new LazyRefresh(this, [this] { count(); });
    connect(again_, &QPushButton::clicked, lazy, &LazyRefresh::request);
    connect(&workspace.library(), &Library::changed, lazy, &LazyRefresh::request);
    connect(&workspace, &Workspace::modelsChanged, lazy, &LazyRefresh::request);
    workspace.onChange(playParts, lazy, &LazyRefresh::request);
}

void SeasonTab::count() {
    status_->setText(tr("Reading the library…"));
    again_->hide();
    const auto stopped = [this](const QString& message) {
        status_->setText(message.isEmpty() ? tr("Stopped. The matches that were read are remembered.") : message);
        again_->show();
    };
    const auto work = [source = librarySeason(workspace_), model = workspace_.xgModelPath()](const Progress& progress) {
        const SeasonFigures season = seasonFigures(source, model, {}, progress);
        return std::make_shared<const Tables>(Tables{seasonTable(season.matches, SeasonRows::Players),
                                                     seasonTable(season.matches, SeasonRows::Teams),
                                                     season.matches.size(), season.failures});
    };
    workspace_.jobs().run(
        {.title = tr("Counting the library's figures"), .key = "season", .outlivesMatch = true, .stopped = stopped},
        this, work, [this](std::shared_ptr<const Tables> season) {
            season_ = std::move(season);
            showStatus();
            showRows();
        });
}

void SeasonTab::showStatus() {
    const QStringList& failures = season_->failures;
    QString text = season_->matches == 0 && failures.isEmpty()
                       ? tr("The library is empty. Open matches, or add a folder of them, to compare players "
                            "across a season.")
                       : tr("Matches counted: %L1. The filter does not apply here.").arg(season_->matches);
    if (!failures.isEmpty())
        text += ' ' + tr("Left out: %L1, such as %2").arg(failures.size()).arg(failures[0]);
    status_->setText(text);
    status_->setToolTip(plainToolTip(failures.mid(0, 20).join('\n')));
    again_->setVisible(!failures.isEmpty());
}

void SeasonTab::showRows() {
    const bool ofPlayers = kind_->currentIndex() == 0;
    const std::shared_ptr<const std::vector<SeasonRow>> rows(season_, ofPlayers ? &season_->players : &season_->teams);
    Figures known = allFigures();
    std::erase_if(known, [&](Figure figure) {
        return std::ranges::all_of(*rows, [&](const SeasonRow& row) { return std::isnan(row.tally.value(figure)); });
    });
    groups_->offer(known);
    const Figures figures = groups_->figures();
    std::vector<TableColumn> names{{tr("Team"), {}, false}};
    if (ofPlayers)
        names.insert(names.begin(), {tr("Player"), {}, false});
    const auto cell = [rows, figures, first = int(names.size()), per90 = per90_->isChecked()](int item,
                                                                                              int column) -> TableCell {
        const SeasonRow& row = (*rows)[std::size_t(item)];
        if (column < first)
            return {column == first - 1 ? row.team : row.player};
        const Figure figure = figures[std::size_t(column - first)];
        const double value = per90 ? row.tally.per90(figure) : row.tally.value(figure);
        return {figure.format(value, per90 && figure.growsWithTime() ? 1 : 0), value};
    };
    table_->setCells(figureColumns(names, figures), int(rows->size()), cell);
}

} // namespace rondo
