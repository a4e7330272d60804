#include "base/format.h"
#include "base/tr.h"
#include "library/sets/standings.h"
#include "render/palette.h"
#include "ui/analysis/figures/figure_groups.h"
#include "ui/analysis/sets/set_tab.h"
#include "ui/common/widgets.h"
#include "ui/match/filter/set_chooser.h"

#include <QHeaderView>
#include <QTableView>

namespace rondo {
namespace {

struct LeagueTable {
    MatchSet set;
    MatchSet league;
    std::vector<SeasonRow> rows; ///< the first in the table first
    std::vector<TeamStanding> standings;
};

std::shared_ptr<const LeagueTable> leagueTableOf(const MatchSet& set, const Progress& progress) {
    LeagueTable table{set, set.choice.team.isEmpty() ? set : leagueOf(set)};
    table.rows = tableOf(table.league, SeasonRows::Teams, progress);
    const Figure points = figureWithKey("points");
    const Figure against = figureWithKey("goals_against");
    std::ranges::stable_sort(table.rows, std::greater(), [&](const SeasonRow& row) {
        const auto value = [&](Figure figure) { return std::fmax(0, row.tally.value(figure)); };
        return std::tuple(value(points), value(Figure::Goals) - value(against), value(Figure::Goals));
    });
    table.standings = teamStandings(set, table.league, progress.silent());
    return std::make_shared<const LeagueTable>(std::move(table));
}

/// As a newspaper prints them.
std::vector<std::pair<Figure, QString>> tableHeadings() {
    return {{Figure::Matches, Tr::tr("P", "played")},
            {figureWithKey("wins"), Tr::tr("W", "won")},
            {figureWithKey("draws"), Tr::tr("D", "drawn")},
            {figureWithKey("losses"), Tr::tr("L", "lost")},
            {Figure::Goals, Tr::tr("GF", "goals for")},
            {figureWithKey("goals_against"), Tr::tr("GA", "goals against")},
            {figureWithKey("points"), Tr::tr("Pts", "points")},
            {Figure::Xg, Tr::tr("xG")},
            {figureWithKey("xg_against"), Tr::tr("xGA", "xG against")}};
}

class TeamsTab : public SetTab {
public:
    explicit TeamsTab(Workspace& workspace)
        : SetTab(workspace), groups_(new FigureGroups), about_(makeLabel({}, TextRole::Muted)),
          table_(new CellTable(Tr::tr("League table"))), rankTitle_(makeLabel({}, TextRole::Heading)),
          ranks_(new CellTable(Tr::tr("Ranks in the league"))), side_(new QWidget) {
        Figures results;
        for (const auto& [figure, heading] : tableHeadings())
            results.push_back(figure);
        groups_->setOverview(Tr::tr("League table"), results);
        for (QLabel* label : {about_, rankTitle_})
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        rankTitle_->setFixedHeight(groups_->sizeHint().height());
        table_->view().horizontalHeader()->setMaximumSectionSize(170);
        side_->setLayout(makeColumn({rankTitle_, ranks_}));
        side_->setFixedWidth(340);
        side_->hide();
        QHBoxLayout* controls = makeRow({groups_, about_});
        controls->setStretch(1, 1);
        setLayout(makeRow({makeColumn({controls, table_}), side_}));
        layout()->setSpacing(10);
        connect(groups_, &QComboBox::currentIndexChanged, this, [this] { showTable(); });
        connect(table_, &CellTable::chosen, this, [this](int item, int column) { choose(item, column); });
        connect(ranks_, &CellTable::chosen, this, [this](int item) { watchStanding(item); });
    }

private:
    static constexpr int leading = 2; ///< columns before the figures

    void refresh(const MatchSet& set) override {
        count([set](const Progress& progress) { return leagueTableOf(set, progress); },
              [this](std::shared_ptr<const LeagueTable> table) {
                  shown_ = std::move(table);
                  known_ = knownFigures(shown_->league, shown_->rows);
                  groups_->offer(known_);
                  showTable();
              });
    }

    void showTable() {
        if (!shown_)
            return;
        const QString& team = shown_->set.choice.team;
        about_->setText(team.isEmpty() ? Tr::tr("Click a team to choose it, or a number to watch what lies behind it.")
                                       : Tr::tr("The league: all %L1 matches of these competitions and seasons.")
                                             .arg(shown_->league.members.size()));
        figures_ = groups_->figures();
        std::erase(figures_, Figure::Minutes);
        const QColor tint = withAlpha(Palette::of(palette()).accent, 0.22);
        const auto cell = [shown = shown_, figures = figures_, tint](int item, int column) {
            const SeasonRow& row = shown->rows[std::size_t(item)];
            TableCell own{row.team};
            if (column == 0)
                own = {formatNumber(item + 1), double(item)};
            else if (column >= leading)
                own = {row.tally.text(figures[std::size_t(column - leading)]),
                       row.tally.value(figures[std::size_t(column - leading)])};
            own.background = row.teamKey == shown->set.choice.team ? tint : QColor();
            return own;
        };
        std::vector<TableColumn> columns = figureColumns(
            {{QStringLiteral("#"), Tr::tr("By points, goal difference and goals")}, {Tr::tr("Team"), {}, false}},
            figures_);
        for (std::size_t index = 0; index < figures_.size(); ++index)
            for (const auto& [figure, heading] : tableHeadings())
                if (groups_->currentIndex() == 0 && figure == figures_[index])
                    columns[leading + index].heading = heading;
        table_->setCells(std::move(columns), int(shown_->rows.size()), cell);
        table_->view().setColumnWidth(0, 36);
        // These counts have three digits at most, and the room is needed for the xG.
        for (std::size_t index = 0; index < figures_.size() && groups_->currentIndex() == 0; ++index)
            if (figures_[index]->unit == Unit::Count)
                table_->view().setColumnWidth(leading + int(index), 40);
        showStandings();
    }

    /// Beside the table of results stand the key figures, and else those of the table.
    void showStandings() {
        standings_.clear();
        for (const TeamStanding& standing : shown_->standings)
            if (std::ranges::count(figures_, standing.figure) > 0 ||
                (groups_->currentIndex() == 0 && standing.figure->rank == Rank::Key &&
                 std::ranges::count(known_, standing.figure) > 0))
                standings_.push_back(standing);
        side_->setVisible(!standings_.empty());
        rankTitle_->setText(Tr::tr("%1, per match").arg(describe(shown_->set.choice, *shown_->set.index).join(" · ")));
        rankTitle_->setToolTip(plainToolTip(rankTitle_->text()));
        const auto cell = [standings = standings_, accent = Palette::of(palette()).accent](int item,
                                                                                           int column) -> TableCell {
            const TeamStanding& standing = standings[std::size_t(item)];
            const double value = column == 1 ? standing.value : standing.leagueMean;
            if (column == 0)
                return {standing.figure.title(), double(item)};
            if (column < 3)
                return {standing.figure.format(value, standing.figure->unit == Unit::Count ? 1 : 0), value};
            const double height = 1 - (standing.rank - 1.0) / standing.teams;
            return {Tr::tr("%L1 of %L2").arg(standing.rank).arg(standing.teams),
                    height,
                    {},
                    withAlpha(accent, 0.45 * height * height)};
        };
        ranks_->setCells({{Tr::tr("Figure"), {}, false},
                          {Tr::tr("Value"), Tr::tr("In the chosen matches")},
                          {Tr::tr("League"), Tr::tr("The mean of the league's teams")},
                          {Tr::tr("Rank"), Tr::tr("1 has the most, whether or not that is good")}},
                         int(standings_.size()), cell);
        ranks_->view().horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    }

    void choose(int item, int column) {
        const SeasonRow& row = shown_->rows[std::size_t(item)];
        if (column >= leading)
            return watchFigure(workspace(), shown_->league, row, figures_[std::size_t(column - leading)]);
        changeSet(workspace(), [&](SetChoice& choice) {
            choice.team = row.teamKey;
            choice.players = choice.receivers = {};
        });
    }

    void watchStanding(int item) {
        const Figure figure = standings_[std::size_t(item)].figure;
        MatchSet set = shown_->set;
        for (SetMember& member : set.members)
            member.filter.team = member.filter.team.value_or(member.side);
        watchClips(workspace(), set, figure.title(),
                   [set, figure](const Progress& progress) { return clipsBehind(set, {}, figure, progress); });
    }

    FigureGroups* groups_;
    QLabel* about_;
    CellTable* table_;
    QLabel* rankTitle_;
    CellTable* ranks_;
    QWidget* side_;
    std::shared_ptr<const LeagueTable> shown_;
    Figures known_;
    Figures figures_;
    std::vector<TeamStanding> standings_;
};

} // namespace

SetTab* makeTeamsTab(Workspace& workspace) {
    return new TeamsTab(workspace);
}

} // namespace rondo
