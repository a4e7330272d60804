#pragma once

#include "analysis/figures/match_figures.h"
#include "render/plots/pitch_plots.h"
#include "render/plots/table.h"

namespace rondo {

/// The play with the ball, or without it.
enum class BallSide : std::uint8_t { With, Without };

/// A titled plot that runs the whole width of a page or of the window. Panels are stacked, so the same ones make up
/// the Analysis page and the report. They refer to the match's facts.
struct Panel {
    QString title; ///< empty where it goes on from the panel before
    QString remark;
    std::function<double(double width, double em)> height; ///< without its title
    PlotPainter paint;
};

using Panels = std::vector<Panel>;

/// With their titles, one below the other, as on the screen.
double stackedHeight(const Panels& panels, double width, double em);
void paintStacked(Canvas& canvas, const QRectF& area, const Panels& panels);

/// Collects the panels of what a filter leaves of a match. Whatever has no data adds nothing. Figures are named by
/// their keys.
class PanelMaker {
public:
    using Keys = std::vector<std::string_view>;
    using TeamPainter = std::function<void(Canvas& canvas, const QRectF& area, Team team)>;

    /// It refers to all three. `chosenFigures` were measured from `matchFacts` with `chosen`.
    PanelMaker(const MatchFacts& matchFacts, const Filter& chosen, const MatchFigures& chosenFigures);

    const MatchFacts& facts;
    const Filter& filter;
    const MatchFigures& figures;
    std::vector<Team> teams;        ///< those that the filter covers
    BallSide side = BallSide::With; ///< of the panels that are added next
    bool isForPaper = false;        ///< the players' tables then lead to no events
    Panels panels;

    const CountedMatch& match() const { return facts.match(); }
    /// Whether one of the teams has the figure.
    bool knows(std::string_view key) const;
    /// What the team's figure comes from; nothing where it is unknown.
    EventList behind(std::string_view key, Team team) const;

    /// `ems` is its height in sizes of the font.
    void add(const QString& title, const QString& remark, double ems, PlotPainter paint);
    /// The teams' figures against each other, in up to three columns.
    void addFigures(const QString& title, const Keys& keys, const QString& remark = {});
    /// A pitch for each team, under its name and `caption`.
    void addPitches(const QString& title, const QString& remark, const std::function<QString(Team)>& caption,
                    TeamPainter paint);
    /// A map for each team of those of `events` that are its own. It says so where some cannot be drawn.
    void addMaps(const QString& title, const QString& remark, const EventList& events, const MapStyle& style = {});
    /// The same of the events behind a figure, under its title.
    void addMaps(std::string_view key, const QString& remark, const MapStyle& style = {});
    /// Each row takes the colour of its team. A long table becomes several panels.
    void addTable(const QString& title, const QString& remark, Table table, const std::vector<Team>& teamOfRow);
    /// A table for each team, side by side.
    void addTablePair(const QString& title, const QString& remark, const std::function<Table(Team)>& tableOf);
    /// Each team's five players with the most of the first figure.
    void addLeaders(const QString& title, const Keys& keys);
    /// A row for each of `players`, whose cells play what lies behind them.
    Table playerTable(const std::vector<PlayerKey>& players, const Keys& keys, double nameWidth) const;

private:
    std::array<EventsBehind, 2> behind_;
};

} // namespace rondo
