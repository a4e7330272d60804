#include "io/write/stats_csv.h"

#include "base/files.h"
#include "io/text/csv_cell.h"

namespace rondo {

void writeStatsCsv(const QString& path, std::span<const SeasonRow> table, SeasonRows rows) {
    constexpr int decimals = 4;
    const Figures figures = allFigures();
    QByteArrayList header{"team_name"};
    if (rows == SeasonRows::Players)
        header << "player_name";
    for (const Figure figure : figures)
        header << figure->key;
    if (rows == SeasonRows::TeamsInMatches)
        header << "match"
               << "date"
               << "opponent";
    writeFile(path, [&](QIODevice& file) {
        file.write(header.join(',') + '\n');
        for (const SeasonRow& row : table) {
            QByteArrayList cells{textCell(row.team)};
            if (rows == SeasonRows::Players)
                cells << textCell(row.player);
            for (const Figure figure : figures)
                cells << numberCell(row.tally.value(figure), decimals);
            if (rows == SeasonRows::TeamsInMatches)
                cells << textCell(row.match) << textCell(row.date) << textCell(row.opponent);
            file.write(cells.join(',') + '\n');
        }
    });
}

} // namespace rondo
