#include "ui/analysis/figures/season_tab.h"

#include "ui/analysis/figures/figure_groups.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QStandardPaths>

namespace rondo {

SeasonTab::SeasonTab(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), groups_(new FigureGroups), per90_(new QCheckBox(tr("Per 90 minutes"))),
      status_(makeParagraph()),
      again_(makeButton(tr("Count again"), tr("Read the matches that have changed or are still missing"))),
      table_(new CellTable(tr("Players across the library"))) {
    setDescription(per90_, per90_->text(), tr("Divide by the minutes played, where the data tells them"));
    auto* search = described(new QLineEdit, tr("Find a player or team"));
    search->setPlaceholderText(search->accessibleName());
    search->setMinimumWidth(240);
    search->setClearButtonEnabled(true);
    setContentsMargins(0, 6, 0, 0);
    QVBoxLayout* column = makeColumn({makeRow({groups_, search, per90_, Spring(), again_}), table_, status_});
    column->setStretch(1, 1);
    setLayout(column);

    connect(search, &QLineEdit::textChanged, table_, &CellTable::search);
    connect(groups_, &QComboBox::currentIndexChanged, this, &SeasonTab::showPlayers);
    connect(per90_, &QCheckBox::toggled, this, &SeasonTab::showPlayers);
    auto* lazy = new LazyRefresh(this, [this] { count(); });
    connect(again_, &QPushButton::clicked, lazy, &LazyRefresh::request);
    connect(&workspace.library(), &Library::changed, lazy, &LazyRefresh::request);
    connect(&workspace, &Workspace::modelsChanged, lazy, &LazyRefresh::request);
    workspace.onChange(playParts, lazy, &LazyRefresh::request);
}

void SeasonTab::count() {
    std::vector<ListedMatch> matches;
    for (const LibraryEntry& entry : workspace_.library().entries())
        matches.push_back({entry.title, entry.paths});
    const SeasonSettings settings{QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/players",
                                  workspace_.detectorPath(), workspace_.xgModelPath()};
    status_->setText(tr("Reading the library…"));
    again_->hide();
    const auto stopped = [this](const QString& message) {
        status_->setText(message.isEmpty() ? tr("Stopped. The matches that were read are remembered.") : message);
        again_->show();
    };
    workspace_.jobs().run(
        {.title = tr("Counting the library's players"),
         .key = "season players",
         .outlivesMatch = true,
         .stopped = stopped},
        this, [matches, settings](const Progress& progress) { return seasonPlayers(matches, settings, progress); },
        [this, total = qsizetype(matches.size())](SeasonPlayers season) {
            const QStringList failures = season.failures;
            QString text =
                total == 0 ? tr("The library is empty. Open matches, or add a folder of them, to compare players "
                                "across a season.")
                           : tr("Matches counted: %L1. The filter does not apply here.").arg(total - failures.size());
            if (!failures.isEmpty())
                text += ' ' + tr("Left out: %L1, such as %2").arg(failures.size()).arg(failures[0]);
            status_->setText(text);
            status_->setToolTip(plainToolTip(failures.mid(0, 20).join('\n')));
            again_->setVisible(!failures.isEmpty());
            season_ = std::make_shared<const SeasonPlayers>(std::move(season));
            showPlayers();
        });
}

void SeasonTab::showPlayers() {
    std::vector<Figure> figures = groups_->figures();
    std::erase_if(figures, [&](Figure figure) {
        return std::ranges::none_of(season_->players,
                                    [&](const SeasonPlayer& player) { return player.total.amount(figure) > 0; });
    });
    const auto cell = [season = season_, figures, per90 = per90_->isChecked()](int row, int column) -> TableCell {
        const SeasonPlayer& player = season->players[std::size_t(row)];
        if (column < 2)
            return {column == 0 ? player.name : player.team};
        if (column == 2)
            return {QLocale().toString(player.matches), double(player.matches)};
        const Figure figure = figures[std::size_t(column - 3)];
        const double value = per90 ? player.per90(figure) : player.total.value(figure);
        return {formatFigure(figure, value, per90 && growsWithTime(figure) && figure != Figure::Minutes ? 1 : 0),
                value};
    };
    table_->setCells(figureColumns({{tr("Player"), {}, false}, {tr("Team"), {}, false}, {tr("Matches")}}, figures),
                     int(season_->players.size()), cell);
}

} // namespace rondo
