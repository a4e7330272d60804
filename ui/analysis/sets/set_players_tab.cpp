#include "analysis/figures/per_90.h"
#include "base/tr.h"
#include "ui/analysis/figures/figure_groups.h"
#include "ui/analysis/sets/player_comparison.h"
#include "ui/analysis/sets/set_tab.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>

namespace rondo {
namespace {

using RowsPtr = std::shared_ptr<const std::vector<SeasonRow>>;

RowsPtr playersOfSet(const MatchSet& set, const Progress& progress) {
    std::vector<SeasonRow> rows = tableOf(set, SeasonRows::Players, progress);
    std::ranges::stable_sort(rows, std::greater(),
                             [](const SeasonRow& row) { return std::fmax(0, row.tally.value(Figure::Minutes)); });
    return std::make_shared<const std::vector<SeasonRow>>(std::move(rows));
}

class SetPlayersTab : public SetTab {
public:
    explicit SetPlayersTab(Workspace& workspace)
        : SetTab(workspace), groups_(new FigureGroups),
          position_(described(new QComboBox, Tr::tr("Position"), Tr::tr("Only the players of one position"))),
          per90_(described(new QCheckBox(Tr::tr("Per 90 minutes")), Tr::tr("Per 90 minutes"),
                           Tr::tr("Divide by the minutes played, where the data tells them"))),
          least_(described(new QSpinBox, Tr::tr("Least minutes"), Tr::tr("Leave out those who have played less"))),
          table_(new CellTable(Tr::tr("Players of these matches"))), comparison_(new PlayerComparison),
          status_(makeLabel({}, TextRole::Muted)) {
        position_->addItem(Tr::tr("Any position"));
        for (const Named<Position>& position : allNamed<Position>().subspan(1))
            position_->addItem(titleOf(position.value));
        least_->setRange(0, 100'000);
        least_->setSingleStep(90);
        least_->setPrefix(QStringLiteral("≥ "));
        least_->setSuffix(Tr::tr(" min"));
        least_->setKeyboardTracking(false);
        least_->hide();
        comparison_->hide();
        status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        table_->view().horizontalHeader()->setMaximumSectionSize(170);
        auto* search = described(new QLineEdit, Tr::tr("Find a player or team"));
        search->setPlaceholderText(search->accessibleName());
        search->setClearButtonEnabled(true);
        search->setMinimumWidth(200);
        QHBoxLayout* body = makeRow({table_, comparison_});
        body->setSpacing(10);
        setLayout(makeColumn({makeRow({groups_, position_, search, per90_, least_, Spring()}), body, status_}));

        connect(search, &QLineEdit::textChanged, table_, &CellTable::search);
        for (QComboBox* box : {static_cast<QComboBox*>(groups_), position_})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { showRows(); });
        connect(per90_, &QCheckBox::toggled, this, [this] { showRows(); });
        connect(least_, &QSpinBox::valueChanged, this, [this] { showRows(); });
        connect(table_, &CellTable::chosen, this, [this](int item, int column) { choose(item, column); });
        connect(comparison_, &PlayerComparison::picked, this, [this](const ComparedPlayer& player, Figure figure) {
            watchFigure(this->workspace(), player.set, player.row, figure);
        });
        connect(comparison_, &PlayerComparison::closed, this, [this] { compare({}); });
    }

private:
    static constexpr int leading = 3; ///< columns before the figures

    /// A player as the rows know them, and the choice under which their name was clicked.
    struct Pick {
        SetChoice choice;
        QString teamKey;
        QString playerKey;
    };

    void refresh(const MatchSet& set) override {
        count([set](const Progress& progress) { return playersOfSet(set, progress); },
              [this, set](RowsPtr rows) {
                  const bool areOtherMatches = !rows_ || set.choice != set_.choice;
                  set_ = set;
                  rows_ = std::move(rows);
                  groups_->offer(knownFigures(set, *rows_));
                  if (const QSignalBlocker quiet(least_); areOtherMatches)
                      least_->setValue(leastMinutesOf(*rows_));
                  showRows();
                  compare(picks_);
              });
    }

    void showRows() {
        if (!rows_)
            return;
        const bool per90 = per90_->isChecked();
        least_->setVisible(per90);
        listed_.clear();
        int tooBrief = 0;
        for (const SeasonRow& row : *rows_) {
            if (position_->currentIndex() > 0 && int(positionOf(*set_.index, row)) != position_->currentIndex())
                continue;
            if (per90 && std::fmax(0, row.tally.value(Figure::Minutes)) < least_->value())
                ++tooBrief;
            else
                listed_.push_back(&row);
        }
        QString status = Tr::tr("Click a name to compare, or a number to watch what lies behind it.");
        if (tooBrief > 0)
            status += ' ' + Tr::tr("Left out for too few minutes: %L1.").arg(tooBrief);
        status_->setText(status);
        figures_ = groups_->figures();
        const auto cell = [kept = rows_, index = set_.index, listed = listed_, figures = figures_,
                           per90](int item, int column) -> TableCell {
            const SeasonRow& row = *listed[std::size_t(item)];
            if (column < leading)
                return {column == 0 ? row.player : column == 1 ? row.team : titleOf(positionOf(*index, row))};
            const Figure figure = figures[std::size_t(column - leading)];
            if (per90)
                return {per90Text(row.tally, figure), row.tally.per90(figure)};
            return {row.tally.text(figure), row.tally.value(figure)};
        };
        table_->setCells(
            figureColumns({{Tr::tr("Player"), {}, false}, {Tr::tr("Team"), {}, false}, {Tr::tr("Position"), {}, false}},
                          figures_),
            int(listed_.size()), cell);
        table_->view().setColumnHidden(1, !set_.choice.team.isEmpty() && set_.choice.whose == Whose::Own);
        comparison_->setPlayers(compared_, figures_);
    }

    void choose(int item, int column) {
        const SeasonRow& row = *listed_[std::size_t(item)];
        if (column >= leading)
            return watchFigure(workspace(), set_, row, figures_[std::size_t(column - leading)]);
        // The first player stays, so that one after another can be set beside them.
        std::vector<Pick> picks = picks_;
        picks.resize(std::min<std::size_t>(1, picks.size()));
        if (!picks.empty() && picks[0].playerKey == row.playerKey && picks[0].choice == set_.choice)
            picks.clear();
        picks.push_back({set_.choice, row.teamKey, row.playerKey});
        compare(picks);
    }

    void compare(const std::vector<Pick>& picks) {
        picks_ = picks;
        const auto work = [picks, index = set_.index, filter = workspace().filter()](const Progress& progress) {
            std::vector<ComparedPlayer> players;
            for (const Pick& pick : picks) {
                const MatchSet set = chooseMatches(index, pick.choice, filter);
                for (const SeasonRow& row : tableOf(set, SeasonRows::Players, progress.silent()))
                    if (row.teamKey == pick.teamKey && row.playerKey == pick.playerKey)
                        players.push_back({set, row, playersOfSet(leagueOf(matchesOfRow(set, row)), progress)});
            }
            return players;
        };
        const auto show = [this](std::vector<ComparedPlayer> players) {
            compared_ = std::move(players);
            comparison_->setPlayers(compared_, figures_);
            comparison_->setVisible(!compared_.empty());
        };
        count(work, show, "comparison");
    }

    FigureGroups* groups_;
    QComboBox* position_;
    QCheckBox* per90_;
    QSpinBox* least_;
    CellTable* table_;
    PlayerComparison* comparison_;
    QLabel* status_;
    MatchSet set_;
    RowsPtr rows_;
    std::vector<const SeasonRow*> listed_;
    Figures figures_;
    std::vector<Pick> picks_;
    std::vector<ComparedPlayer> compared_;
};

} // namespace

SetTab* makeSetPlayersTab(Workspace& workspace) {
    return new SetPlayersTab(workspace);
}

} // namespace rondo
