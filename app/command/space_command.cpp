#include "app/command/space_command.h"

#include "analysis/tactics/pitch_control.h"
#include "app/command/match_input.h"
#include "app/command/option_values.h"
#include "base/files.h"
#include "base/tr.h"
#include "io/text/csv_cell.h"

#include <QSize>

namespace rondo::cli {
namespace {

QSize spaceGrid(const QString& text) {
    constexpr int mostCells = 2000;
    const QStringList sides = text.toLower().split('x');
    const QSize grid(sides.front().toInt(), sides.back().toInt());
    if (sides.size() != 2 || grid.isEmpty() || std::max(grid.width(), grid.height()) > mostCells)
        throw UsageError(Tr::tr("--grid takes columns x rows, each from 1 to %1, such as 50x32").arg(mostCells));
    return grid;
}

/// Throws Error where the tracking does not show both teams.
Positions positionsForSpace(const Match& match, Moment moment, const QString& input) {
    const PeriodTracks* tracks = match.tracks(moment.period);
    if (!tracks)
        throw Error::inFile(input, Tr::tr("there is no tracking of period %1").arg(moment.period));
    if (!tracks->span().contains(moment))
        throw Error::inFile(input, Tr::tr("the tracking of period %1 runs from %2 to %3 s")
                                       .arg(QString::number(moment.period),
                                            QString::fromLatin1(secondsCell(tracks->times.front())),
                                            QString::fromLatin1(secondsCell(tracks->times.back()))));
    Positions positions = positionsAt(match, moment);
    for (const Team team : {Team::Home, Team::Away}) {
        const auto count = std::ranges::count(positions.players, team, &MovingPlayer::team);
        if (count == 0)
            throw Error::inFile(input, Tr::tr("no player of %1 is in view at that time").arg(match.teamName(team)));
        if (std::size_t(count) < fewestInView + 2)
            warn(Tr::tr("%1 has %n player(s) in view. Any others control nothing here.", nullptr, int(count))
                     .arg(match.teamName(team)));
    }
    if (!positions.ball.known())
        note(Tr::tr("The ball is out of view, so it takes no time to arrive anywhere."));
    return positions;
}

void writeSpaceCsv(const QString& path, const Positions& positions, Team onBall, QSize grid) {
    const std::vector<Point> cells = cellMiddles(positions.pitch, grid.width(), grid.height());
    const std::vector<float> shares = homeControl(positions, onBall, cells);
    QByteArray text = "x,y,home\n";
    for (std::size_t index = 0; index < cells.size(); ++index)
        text += numberCell(cells[index].x, 4) + ',' + numberCell(cells[index].y, 4) + ',' +
                numberCell(double(shares[index]), 4) + '\n';
    writeFile(path, text);
}

void runSpace(const Arguments& arguments, DrawSpace draw, const Progress& progress) {
    const Moment moment = momentOf(arguments, "--at").value();
    const QSize grid = spaceGrid(arguments.text("--grid", "50x32"));
    const QString out = arguments.text("--out");
    const bool isPicture = out.endsWith(".png", Qt::CaseInsensitive);
    if (!isPicture && !out.endsWith(".csv", Qt::CaseInsensitive))
        throw UsageError(Tr::tr("--out must end in .csv or .png"));
    if (isPicture && !draw)
        throw NeedsMediaProgram();
    const std::optional<Team> stated = arguments.has("--team") ? fromKey<Team>(arguments.text("--team")) : std::nullopt;
    Match input = openInput(arguments, progress.part(0, 0.6));
    const CountedPtr match =
        stated ? countMatch(std::move(input)) : countInput(std::move(input), arguments, progress.part(0.6, 1), true);
    const Positions positions = positionsForSpace(*match, moment, arguments.texts("INPUT").join(", "));
    const Team onBall = stated ? *stated : teamOnBall(*match, moment, positions);
    isPicture ? draw(*match, moment, onBall, out) : writeSpaceCsv(out, positions, onBall, grid);
}

} // namespace

Command spaceCommand(DrawSpace draw) {
    return {"space", Tr::tr("Write who controls each part of the pitch at one moment"),
            withInputOptions({{"--at", Tr::tr("The period and the seconds on its clock, such as 2:754.2"),
                               Option::Kind::Value, true},
                              {.name = "--team",
                               .help = Tr::tr("The team on the ball (default: the one that touched it last)"),
                               .choices = {"home", "away"}},
                              {"--grid", Tr::tr("The table's columns x rows of cells (default: 50x32)")},
                              detectorOption(),
                              outOption(Tr::tr("The table to write, .csv, or the picture, .png"))}),
            [draw](const Arguments& arguments, const Progress& progress) { runSpace(arguments, draw, progress); }};
}

} // namespace rondo::cli
