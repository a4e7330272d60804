#include "base/tr.h"
#include "match/match_day.h"
#include "ui/analysis/figures/figure_groups.h"
#include "ui/analysis/sets/set_tab.h"
#include "ui/analysis/sets/trend_view.h"
#include "ui/common/widgets.h"

namespace rondo {
namespace {

struct MatchRows {
    MatchSet set;                ///< with both teams of each match, unless players are chosen
    std::vector<SeasonRow> rows; ///< of those teams
    std::vector<int> listed;     ///< those of the rows that were asked for, the latest first
    /// With a team, for each match: its row and the opponent's, or -1.
    std::vector<std::array<int, 2>> pairs;
};

std::shared_ptr<const MatchRows> matchRowsOf(const MatchSet& chosen, const Progress& progress) {
    MatchRows result{withBothSides(chosen)};
    result.rows = tableOf(result.set, SeasonRows::TeamsInMatches, progress);
    std::map<QString, std::array<int, 2>> pairs;
    for (int index = int(result.rows.size()) - 1; index >= 0; --index) {
        const SeasonRow& row = result.rows[std::size_t(index)];
        const bool isOwn = row.teamKey == chosen.choice.team;
        pairs.try_emplace(row.matchId, std::array{-1, -1}).first->second[isOwn ? 0 : 1] = index;
        if (chosen.choice.team.isEmpty() || chosen.choice.whose != (isOwn ? Whose::Opponents : Whose::Own))
            result.listed.push_back(index);
    }
    for (const SetMember& member : chosen.members)
        if (member.side != Team::None && pairs.contains(member.id()))
            result.pairs.push_back(pairs[member.id()]);
    return std::make_shared<const MatchRows>(std::move(result));
}

class MatchesTab : public SetTab {
public:
    explicit MatchesTab(Workspace& workspace)
        : SetTab(workspace),
          figure_(described(new QComboBox, Tr::tr("Figure"), Tr::tr("Which figure the chart follows"))),
          trend_(new TrendView), groups_(new FigureGroups), table_(new CellTable(Tr::tr("Match by match"))) {
        figure_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        figure_->setMaxVisibleItems(24);
        QVBoxLayout* stack = makeColumn({makeRow({figure_, Spring()}), trend_, makeRow({groups_, Spring()}), table_});
        stack->setStretchFactor(trend_, 4);
        stack->setStretchFactor(table_, 5);
        setLayout(stack);
        connect(figure_, &QComboBox::activated, this, [this] { showTrend(); });
        connect(groups_, &QComboBox::currentIndexChanged, this, [this] { showTable(); });
        connect(trend_, &TrendView::picked, this,
                [this](int step, int side) { watch(shown_->pairs[std::size_t(step)][std::size_t(side)], followed()); });
        connect(table_, &CellTable::chosen, this, [this](int item, int column) {
            if (column >= leading)
                watch(shown_->listed[std::size_t(item)], figures_[std::size_t(column - leading)]);
        });
    }

private:
    static constexpr int leading = 3; ///< columns before the figures

    Figure followed() const { return Figure(figure_->currentData().toUInt()); }
    void watch(int row, Figure figure) {
        watchFigure(workspace(), shown_->set, shown_->rows[std::size_t(row)], figure);
    }

    void refresh(const MatchSet& set) override {
        count([set](const Progress& progress) { return matchRowsOf(set, progress); },
              [this](std::shared_ptr<const MatchRows> rows) {
                  shown_ = std::move(rows);
                  Figures known = knownFigures(shown_->set, shown_->rows);
                  std::erase_if(known, [](Figure own) { return own == Figure::Matches || own == Figure::Minutes; });
                  groups_->offer(known);
                  const QVariant before = figure_->count() > 0 ? figure_->currentData() : uint(Figure::Xg.index());
                  figure_->clear();
                  for (const Figure figure : known)
                      figure_->addItem(figure.title(), uint(figure.index()));
                  figure_->setCurrentIndex(std::max(0, figure_->findData(before)));
                  showTrend();
                  showTable();
              });
    }

    void showTrend() {
        const IndexedTeam* team = shown_->set.index->findTeam(shown_->set.choice.team);
        figure_->setVisible(team && figure_->count() > 0);
        trend_->setVisible(team && figure_->count() > 0);
        std::vector<TrendView::Step> steps;
        for (const std::array<int, 2>& pair : shown_->pairs) {
            const QString& id = shown_->rows[std::size_t(std::max(pair[0], pair[1]))].matchId;
            const IndexedMatch& match = *shown_->set.index->findMatch(id);
            TrendView::Step step{match.setup.teamName(opponentOf(match.sideOf(shown_->set.choice.team))),
                                 (resultLine(match) + ' ' + match.setup.date).trimmed()};
            for (std::size_t side = 0; side < 2; ++side)
                if (pair[side] >= 0)
                    step.values[side] = shown_->rows[std::size_t(pair[side])].tally.value(followed());
            steps.push_back(step);
        }
        trend_->setSteps(std::move(steps), followed(), team ? team->name : QString());
    }

    void showTable() {
        if (!shown_)
            return;
        figures_ = groups_->figures();
        const auto cell = [shown = shown_, figures = figures_](int item, int column) -> TableCell {
            const SeasonRow& row = shown->rows[std::size_t(shown->listed[std::size_t(item)])];
            if (column < leading)
                return {column == 0 ? dayOf(row.date) : column == 1 ? row.team : row.opponent};
            const Figure figure = figures[std::size_t(column - leading)];
            return {row.tally.text(figure), row.tally.value(figure)};
        };
        table_->setCells(
            figureColumns({{Tr::tr("Date"), {}, false}, {Tr::tr("Team"), {}, false}, {Tr::tr("Against"), {}, false}},
                          figures_),
            int(shown_->listed.size()), cell);
    }

    QComboBox* figure_;
    TrendView* trend_;
    FigureGroups* groups_;
    CellTable* table_;
    std::shared_ptr<const MatchRows> shown_;
    Figures figures_;
};

} // namespace

SetTab* makeMatchesTab(Workspace& workspace) {
    return new MatchesTab(workspace);
}

} // namespace rondo
