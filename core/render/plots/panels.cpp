#include "render/plots/panels.h"

#include "base/format.h"
#include "base/tr.h"
#include "match/player_names.h"
#include "render/plots/team_plots.h"

namespace rondo {
namespace {

// In sizes of the font.
constexpr double panelTitleHeight = 2.3;
constexpr double panelSpacing = 0.8;
constexpr double tileSpacing = 2;
constexpr double teamLineHeight = 1.9;

/// The place of one of `count` tiles side by side.
QRectF tileOf(const QRectF& area, std::size_t index, std::size_t count, double em) {
    const double width = (area.width() + tileSpacing * em) / double(count) - tileSpacing * em;
    return {area.left() + double(index) * (width + tileSpacing * em), area.top(), width, area.height()};
}

void paintTeamLine(const Canvas& canvas, const QRectF& area, Team team, const QString& caption) {
    const QRectF line(area.left(), area.top() - 0.2 * canvas.em, area.width(), teamLineHeight * canvas.em);
    const TextStyle name{1.05 * canvas.em, canvas.colours.of(team), QFont::Bold};
    const double nameWidth =
        std::min(name.widthOf(canvas.match().teamName(team)) + 1, line.width() * (caption.isEmpty() ? 1 : 0.5));
    paintText(canvas.painter, {line.topLeft(), QSizeF(nameWidth, line.height())}, canvas.match().teamName(team), name);
    paintText(canvas.painter, line.adjusted(nameWidth + canvas.em, 0, 0, 0), caption,
              {0.94 * canvas.em, canvas.palette.mutedText, QFont::Normal, Qt::AlignRight});
}

Figures figuresWithKeys(const PanelMaker::Keys& keys) {
    Figures figures;
    std::ranges::transform(keys, std::back_inserter(figures), figureWithKey);
    return figures;
}

} // namespace

double stackedHeight(const Panels& panels, double width, double em) {
    double height = 0;
    for (const Panel& panel : panels)
        height += (panel.title.isEmpty() ? 0 : panelTitleHeight * em) + panel.height(width, em) + panelSpacing * em;
    return height;
}

void paintStacked(Canvas& canvas, const QRectF& area, const Panels& panels) {
    const double em = canvas.em;
    double top = area.top();
    for (const Panel& panel : panels) {
        if (!panel.title.isEmpty()) {
            const QRectF line(area.left(), top, area.width(), 1.7 * em);
            const TextStyle style{1.12 * em, canvas.palette.text, QFont::DemiBold};
            paintText(canvas.painter, line, panel.title, style);
            paintText(canvas.painter, line.adjusted(style.widthOf(panel.title) + em, 0, 0, 0), panel.remark,
                      {0.94 * em, canvas.palette.mutedText, QFont::Normal, Qt::AlignRight});
            paintRule(canvas.painter, line.left(), line.right(), line.bottom() + 0.1 * em, canvas.palette.border);
            top += panelTitleHeight * em;
        }
        const QRectF box(area.left(), top, area.width(), panel.height(area.width(), em));
        canvas.painter.save();
        panel.paint(canvas, box);
        canvas.painter.restore();
        top = box.bottom() + panelSpacing * em;
    }
}

PanelMaker::PanelMaker(const MatchFacts& matchFacts, const Filter& chosen, const MatchFigures& chosenFigures)
    : facts(matchFacts), filter(chosen), figures(chosenFigures), behind_{EventsBehind(matchFacts, chosen, Team::Home),
                                                                         EventsBehind(matchFacts, chosen, Team::Away)} {
    std::ranges::copy_if(bothTeams, std::back_inserter(teams), [&](Team team) { return coversTeam(chosen, team); });
}

bool PanelMaker::knows(std::string_view key) const {
    return !figures.forTeams({figureWithKey(key)}).empty();
}

EventList PanelMaker::behind(std::string_view key, Team team) const {
    const Figure figure = figureWithKey(key);
    return std::isnan(figures.of(team).value(figure)) ? EventList() : behind_[std::size_t(team)](figure);
}

void PanelMaker::add(const QString& title, const QString& remark, double ems, PlotPainter paint) {
    panels.push_back({title, remark, [ems](double, double em) { return ems * em; }, std::move(paint)});
}

void PanelMaker::addFigures(const QString& title, const Keys& keys, const QString& remark) {
    constexpr double rowHeight = 2.8;
    const std::vector<ComparedRow> rows =
        comparedFigures(facts, figures, figures.forTeams(figuresWithKeys(keys)), filter);
    if (rows.empty())
        return;
    constexpr qsizetype longestInThird = 28; // letters
    const bool isWordy =
        std::ranges::any_of(rows, [](const ComparedRow& row) { return row.title.size() > longestInThird; });
    const std::size_t columns = isWordy || rows.size() == 2 || rows.size() == 4 ? 2 : 3;
    const std::size_t lines = (rows.size() + columns - 1) / columns;
    add(title, remark, rowHeight * double(lines), [rows, columns](Canvas& canvas, const QRectF& area) {
        const double height = rowHeight * canvas.em;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const std::size_t line = index / columns;
            const QRectF tile = tileOf(area, index % columns, columns, canvas.em);
            paintComparison(canvas, {tile.left(), area.top() + height * double(line), tile.width(), height},
                            std::span(rows).subspan(index, 1));
        }
    });
}

void PanelMaker::addPitches(const QString& title, const QString& remark, const std::function<QString(Team)>& caption,
                            TeamPainter paint) {
    std::vector<QString> captions;
    std::ranges::transform(teams, std::back_inserter(captions), caption);
    const auto widthOf = [count = teams.size()](double width, double em) {
        constexpr double widest = 46;
        return std::min(widest * em, tileOf({0, 0, width, 0}, 0, count, em).width());
    };
    const auto height = [widthOf, pitch = match().pitch](double width, double em) {
        return teamLineHeight * em + pitchPlotHeight(pitch, widthOf(width, em));
    };
    const auto paintAll = [widthOf, captions, shown = teams, paint = std::move(paint)](Canvas& canvas,
                                                                                       const QRectF& area) {
        for (std::size_t index = 0; index < shown.size(); ++index) {
            QRectF tile = tileOf(area, index, shown.size(), canvas.em);
            const double slack = (tile.width() - widthOf(area.width(), canvas.em)) / 2;
            tile.adjust(slack, 0, -slack, 0);
            paintTeamLine(canvas, tile, shown[index], captions[index]);
            paint(canvas, tile.adjusted(0, teamLineHeight * canvas.em, 0, 0), shown[index]);
        }
    };
    if (!teams.empty())
        panels.push_back({title, remark, height, paintAll});
}

void PanelMaker::addMaps(const QString& title, const QString& remark, const EventList& events, const MapStyle& style) {
    const auto isPlaced = [&](const Event& event) { return (style.atEnd ? event.endPlace : event.place).known(); };
    const EventList placed = eventsWhere(events, isPlaced);
    if (placed.size() == eventsOf(placed, Team::None).size())
        return;
    const auto caption = [&](Team team) {
        const auto all = double(eventsOf(events, team).size());
        const auto drawn = double(eventsOf(placed, team).size());
        return drawn == all ? formatNumber(all)
                            : Tr::tr("%1 of %2; the rest have no place").arg(formatNumber(drawn), formatNumber(all));
    };
    addPitches(title, remark, caption, [events, style, title](Canvas& canvas, const QRectF& area, Team team) {
        const EventList own = eventsOf(events, team);
        paintEventMap(canvas, area, own, style);
        // The caption's count plays them all.
        canvas.addHotspot(
            {area.right() - 4 * canvas.em, area.top() - teamLineHeight * canvas.em, 4 * canvas.em, 1.5 * canvas.em},
            canvas.match().teamName(team) + " · " + title, own);
    });
}

void PanelMaker::addMaps(std::string_view key, const QString& remark, const MapStyle& style) {
    EventList events;
    for (const Team team : teams)
        std::ranges::copy(behind(key, team), std::back_inserter(events));
    addMaps(figureWithKey(key).title(), remark, events, style);
}

void PanelMaker::addTable(const QString& title, const QString& remark, Table table,
                          const std::vector<Team>& teamOfRow) {
    constexpr std::size_t mostRows = 24;
    table.dropEmptyColumns();
    for (std::size_t first = 0; first < table.rows.size(); first += mostRows) {
        const auto begin = std::ptrdiff_t(first);
        const auto end = std::ptrdiff_t(std::min(first + mostRows, table.rows.size()));
        const Table part{table.columns, {table.rows.begin() + begin, table.rows.begin() + end}, table.rowHeight};
        add(first == 0 ? title : QString(), remark, (part.height() - 8) / 16,
            [part, teamOfRow, first](Canvas& canvas, const QRectF& area) {
                Table coloured = part;
                for (std::size_t row = 0; row < part.rows.size(); ++row)
                    coloured.rows[row].colour = canvas.colours.of(teamOfRow[first + row]);
                coloured.paint(canvas, area.translated(0, -canvas.em / 2));
            });
    }
}

void PanelMaker::addTablePair(const QString& title, const QString& remark, const std::function<Table(Team)>& tableOf) {
    std::vector<Table> tables;
    double height = 0;
    for (const Team team : teams)
        if (const Table& table = tables.emplace_back(tableOf(team)); !table.rows.empty())
            height = std::max(height, table.height());
    if (height == 0)
        return;
    add(title, remark, (height - 8) / 16, [tables, shown = teams](Canvas& canvas, const QRectF& area) {
        for (std::size_t index = 0; index < tables.size(); ++index) {
            Table table = tables[index];
            table.columns.front().heading = canvas.match().teamName(shown[index]);
            for (Table::Row& row : table.rows)
                row.colour = canvas.colours.of(shown[index]);
            table.paint(canvas, tileOf(area, index, tables.size(), canvas.em).translated(0, -canvas.em / 2));
        }
    });
}

Table PanelMaker::playerTable(const std::vector<PlayerKey>& players, const Keys& keys, double nameWidth) const {
    const Figures columns = figures.forPlayers(figuresWithKeys(keys));
    Table table{{{Tr::tr("Player"), nameWidth, Qt::AlignLeft}}};
    for (const Figure figure : columns)
        table.columns.push_back({figure.heading()});
    for (const PlayerKey& player : players) {
        const Tally& tally = figures.players.at(player);
        std::optional<EventsBehind> own;
        if (!isForPaper)
            own.emplace(facts, filter, player.team, player);
        Table::Row& row = table.rows.emplace_back(Table::Row{{{calledName(match(), player)}}});
        for (const Figure figure : columns)
            row.cells.push_back({.text = tally.text(figure),
                                 .events = own && !std::isnan(tally.value(figure)) ? (*own)(figure) : EventList()});
    }
    return table;
}

void PanelMaker::addLeaders(const QString& title, const Keys& keys) {
    constexpr std::size_t mostPlayers = 5;
    const Figure ranked = figureWithKey(keys.front());
    const auto valueOf = [&](const PlayerKey& player) { return figures.players.at(player).value(ranked); };
    addTablePair(title, {}, [&](Team team) {
        std::vector<PlayerKey> players;
        for (const auto& [player, tally] : figures.players)
            if (player.team == team && tally.value(ranked) > 0)
                players.push_back(player);
        std::ranges::stable_sort(players, std::greater(), valueOf);
        players.resize(std::min(players.size(), mostPlayers));
        return playerTable(players, keys, 1.9);
    });
}

} // namespace rondo
