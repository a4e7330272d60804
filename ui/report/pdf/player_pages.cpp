#include "analysis/tactics/tactics.h"
#include "base/tr.h"
#include "match/positions.h"
#include "render/plots/pitch_plots.h"
#include "ui/report/pdf/shot_pages.h"

namespace rondo::report {
namespace {

/// By shirt number. Those who go by a provider's id follow, from the goalkeeper to the forwards.
std::vector<PlayerKey> playersInOrder(const Subject& subject) {
    std::vector<PlayerKey> players;
    for (const auto& [player, tally] : subject.figures.players)
        players.push_back(player);
    std::ranges::stable_sort(players, {}, [&](const PlayerKey& player) {
        const Player* known = player.number.size() > 2 ? subject.match().findPlayer(player) : nullptr;
        return std::pair(player.team, known ? positionOf(*known) : Position::Unknown);
    });
    return players;
}

/// The best of each column is set in the team's colour. Where `withBars`, amounts get a bar as well.
Table playerTable(const Subject& subject, Team team, const Figures& figures, double nameWidth, bool withBars) {
    Table table{{{Tr::tr("Player"), nameWidth, Qt::AlignLeft}}};
    std::map<Figure, double> best;
    std::map<Figure, double> bestOfBoth;
    for (const Figure figure : figures) {
        table.columns.push_back({figure.heading(), 1, withBars ? Qt::AlignLeft : Qt::AlignRight});
        for (const auto& [player, tally] : subject.figures.players) {
            bestOfBoth[figure] = std::fmax(bestOfBoth[figure], tally.value(figure));
            if (player.team == team)
                best[figure] = std::fmax(best[figure], tally.value(figure));
        }
    }
    for (const PlayerKey& player : playersInOrder(subject)) {
        if (player.team != team)
            continue;
        const Tally& tally = subject.figures.players.at(player);
        Table::Row row{{{subject.match().playerName(player)}}, subject.colours.of(team)};
        if (row.cells[0].text == player.number || mutedStyle().widthOf(row.cells[0].text) > (withBars ? 130 : 220))
            row.cells[0].text = calledName(subject.match(), player);
        for (const Figure figure : figures) {
            const double value = tally.value(figure);
            const bool ranks = figure.growsWithTime() || figure->aggregation == Aggregation::Highest;
            row.cells.push_back({value == 0 && figure.growsWithTime() ? "0" : tally.text(figure),
                                 withBars && figure.growsWithTime() ? std::fmax(0, value / bestOfBoth[figure]) : 0,
                                 ranks && value > 0 && value == best[figure]});
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

void addRunningTables(PageFlow& flow, const Subject& subject) {
    const Figures figures = subject.figures.forPlayers(figuresOf(FigureGroup::Running));
    if (figures.empty() || subject.options.sections.contains(ReportSection::Load))
        return;
    const std::array tables{playerTable(subject, Team::Home, figures, 1.7, true),
                            playerTable(subject, Team::Away, figures, 1.7, true)};
    const double height = std::max(tables[0].height(), tables[1].height());
    const bool sideBySide = height < 1100;
    const SpeedBands& bands = tacticsOf(subject.match()).bands;
    flow.addHeading(Tr::tr("Running"),
                    Tr::tr("While tracked. High speed is above %1 km/h, a sprint above %2 km/h")
                        .arg(formatCompact(bands.limits[2]), formatCompact(bands.limits[3])),
                    sideBySide ? height : 200);
    if (sideBySide)
        return addTablePair(flow, tables);
    for (const Table& table : tables)
        addTable(flow, table);
}

struct FigureTile {
    QString value;
    QString title;
};

void addFigureTiles(PageFlow& flow, const std::vector<FigureTile>& figures) {
    constexpr std::size_t perRow = 6;
    for (std::size_t first = 0; first < figures.size(); first += perRow) {
        flow.add(76, [=](Canvas& canvas, const QRectF& area) {
            const double width = (area.width() + 8) / perRow;
            for (std::size_t index = first; index < std::min(figures.size(), first + perRow); ++index) {
                const QRectF tile(area.left() + width * double(index - first), area.top() + 8, width - 8, 68);
                canvas.painter.fillRect(tile, canvas.palette.raised);
                paintText(canvas.painter, tile.adjusted(12, 4, -8, -26), figures[index].value,
                          {27, canvas.palette.text, QFont::Bold});
                paintText(canvas.painter, tile.adjusted(12, 40, -6, -6), figures[index].title, mutedStyle(13));
            }
        });
    }
}

bool winsOrClears(const Event& event) {
    return event.type == EventType::Recovery || event.type == EventType::Clearance || event.type == EventType::Save;
}

struct PlayerPlot {
    QString title;
    Block::Painter paint;
};

/// The opponents' shots while `keeper` was on the pitch.
EventList shotsFaced(const Subject& subject, const PlayerKey& keeper) {
    const auto& times = subject.facts().timeOnPitch();
    const auto played = times.find(keeper);
    return eventsWhere(eventsOf(subject.events(), opponentOf(keeper.team)), [&](const Event& event) {
        // The last event of a period may lie on its end.
        return event.type == EventType::Shot &&
               (played == times.end() || played->second.contains(event.at) || played->second.contains(event.at - 1));
    });
}

std::vector<FigureTile> keeperTiles(const Subject& subject, const PlayerKey& keeper) {
    const Tally& opponents = subject.figures.of(opponentOf(keeper.team));
    const Tally& own = subject.figures.players.at(keeper);
    const EventList shots = shotsFaced(subject, keeper);
    XgSum xg;
    for (const Event* shot : shots)
        xg.add(subject.facts().of(*shot).xg);
    std::vector<FigureTile> tiles;
    const auto add = [&](std::string_view knownBy, const QString& value, const QString& title) {
        if (!std::isnan(opponents.value(figureWithKey(knownBy))) && value != unknownText())
            tiles.push_back({value, title});
    };
    const auto addOwn = [&](std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys)
            if (const Figure figure = figureWithKey(key); !std::isnan(own.value(figure)))
                tiles.push_back({own.text(figure), figure.title()});
    };
    addOwn({"minutes"});
    add("shots", formatNumber(double(shots.size())), Tr::tr("Shots faced"));
    add("xg", formatXg(xg.value()), Tr::tr("xG faced"));
    addOwn({"saves", "goals_conceded", "save_share", "passes", "pass_accuracy", "progressive_passes", "recoveries",
            "clearances", "distance"});
    return tiles;
}

std::vector<PlayerPlot> keeperPlots(const Subject& subject, const PlayerKey& keeper) {
    const EventList own = eventsOf(subject.events(), keeper);
    const EventList passes = eventsOf(own, EventType::Pass);
    const auto isGoalKick = [](const Event& pass) { return pass.setPiece == SetPiece::GoalKick; };
    std::vector<PlayerPlot> plots;
    const auto addMap = [&](const QString& title, const EventList& events, const MapStyle& style = {}) {
        if (std::ranges::any_of(events, [](const Event* event) { return event->place.known(); }))
            plots.push_back(
                {title, [=](Canvas& canvas, const QRectF& area) { paintEventMap(canvas, area, events, style); }});
    };
    addMap(Tr::tr("Shots faced (in colour: goals)"), shotsFaced(subject, keeper),
           {[](const Event& shot) { return !shot.isGoal(); }});
    addMap(Tr::tr("Saves, claims and clearances"), eventsWhere(own, winsOrClears));
    addMap(Tr::tr("Goal kicks (dashed: lost)"), eventsWhere(passes, isGoalKick));
    addMap(Tr::tr("Other passes (dashed: lost)"), eventsWhere(passes, std::not_fn(isGoalKick)));
    return plots;
}

std::vector<PlayerPlot> plotsOf(const Subject& subject, const PlayerKey& player) {
    const EventList placed = eventsWhere(subject.events(), [](const Event& event) { return event.place.known(); });
    const EventList own = eventsOf(placed, player);
    std::vector<PlayerPlot> plots;
    const HeatMap tracked = positionHeat(subject.match(), player.team, {.players = {player}});
    const HeatMap heat = tracked.empty() ? eventHeat(subject.facts(), own) : tracked;
    if (!heat.empty())
        plots.push_back({tracked.empty() ? Tr::tr("Where they were involved") : Tr::tr("Where they moved"),
                         [heat, player](Canvas& canvas, const QRectF& area) {
                             paintHeatMap(canvas, area, heat, player.team, {});
                         }});
    const auto addMap = [&](const QString& title, const EventList& events) {
        if (!events.empty())
            plots.push_back(
                {title, [events](Canvas& canvas, const QRectF& area) { paintEventMap(canvas, area, events); }});
    };
    addMap(Tr::tr("Passes played (dashed: lost)"), eventsOf(own, EventType::Pass));
    addMap(Tr::tr("Passes received"), eventsWhere(placed, [&](const Event& event) {
               return event.outcome == Outcome::Complete && PlayerKey{event.team, event.receiver} == player;
           }));
    addMap(Tr::tr("Recoveries and clearances"), eventsWhere(own, winsOrClears));
    return plots;
}

/// The key figures that are known, and the others that are above zero, as far as there is room.
std::vector<FigureTile> outfieldTiles(const Tally& tally) {
    constexpr std::size_t mostTiles = 30;
    Figures figures = withMinutes(matchFigures());
    std::erase_if(figures, [&](Figure figure) {
        return figure->group == FigureGroup::Load ||
               (figure->rank == Rank::Key ? std::isnan(tally.value(figure)) : !(tally.value(figure) > 0));
    });
    std::vector<FigureTile> tiles;
    for (const Figure figure : foremost(figures, mostTiles))
        tiles.push_back({tally.text(figure), figure.title()});
    return tiles;
}

void addPlayerPage(PageFlow& flow, const Subject& subject, const PlayerKey& player) {
    const Match& match = subject.match();
    const QString name = match.playerName(player);
    flow.startOwnPage(name == player.number ? match.teamName(player.team) + ' ' + name : name);
    const Player* known = match.findPlayer(player);
    const Position line = known ? positionOf(*known) : Position::Unknown;
    const QString position = line == Position::Unknown ? QString() : " · " + titleOf(line);
    flow.addParagraph(match.teamName(player.team) + position, {19, subject.colours.of(player.team), QFont::Bold});
    flow.skip(8);
    const bool keeps = line == Position::Goalkeeper;
    addFigureTiles(flow, keeps ? keeperTiles(subject, player) : outfieldTiles(subject.figures.players.at(player)));
    const std::vector<PlayerPlot> plots = keeps ? keeperPlots(subject, player) : plotsOf(subject, player);
    for (std::size_t first = 0; first < plots.size(); first += 2) {
        flow.add(headingHeight + std::min(340.0, pitchPlotHeight(match.pitch, flow.halfWidth())),
                 [plots, first](Canvas& canvas, const QRectF& area) {
                     for (std::size_t side = 0; side < 2 && first + side < plots.size(); ++side) {
                         const QRectF half = halfOf(area, side);
                         paintHeading(canvas.painter, {half.left(), half.top(), half.width(), headingHeight},
                                      plots[first + side].title);
                         plots[first + side].paint(canvas, half.adjusted(0, headingHeight, 0, 0));
                     }
                 });
    }
    flow.skip(12);
    const EventList shots =
        keeps ? eventsWhere(shotsFaced(subject, player),
                            [](const Event& shot) { return shot.isGoal() || shot.outcome == Outcome::Saved; })
              : eventsOf(eventsOf(subject.events(), player), EventType::Shot);
    // The page is the player's only one, and the section Shots has every shot.
    Table table = shotTable(subject, shots);
    table.rowHeight = std::clamp((flow.room() - Table::headHeight - 1) / double(shots.size() + 1), 22.0, 28.0);
    if (table.height() <= flow.room())
        addTable(flow, table);
}

} // namespace

void addPlayerTables(PageFlow& flow, const Subject& subject) {
    Figures figures = subject.figures.forPlayers(withMinutes(matchFigures()));
    if (figures.empty())
        return;
    std::erase_if(figures, [](Figure figure) { return figure->group == FigureGroup::Running; }); // they have their own
    figures = foremost(figures, 12);
    flow.startSection(titleOf(ReportSection::Players), sectionTitleHeight + 600);
    for (const Team team : bothTeams)
        addTable(flow, playerTable(subject, team, figures, 3, false), subject.match().teamName(team),
                 Tr::tr("The team's highest in colour"));
    addRunningTables(flow, subject);
}

void addPlayerPages(PageFlow& flow, const Subject& subject) {
    // Fragments of tracks that a tracker could not join would each get an empty page.
    for (const PlayerKey& player : playersInOrder(subject))
        if (subject.figures.players.at(player).value(Figure::Minutes) >= 5 ||
            !eventsOf(subject.events(), player).empty())
            addPlayerPage(flow, subject, player);
}

} // namespace rondo::report
