#include "io/write/shots_csv.h"

#include "analysis/xg/shot_totals.h"
#include "base/files.h"
#include "io/text/csv_cell.h"
#include "match/names.h"

namespace rondo {

void writeShotsCsv(const QString& path, std::span<const MatchShots> matches, const QString& credit) {
    writeFile(path, [&](QIODevice& file) {
        file.write("id,xg,match,period,time,team,team_name,player,player_name,x,y,set_piece,body_part,outcome,provider_"
                   "xg,credit,xg_by\n");
        for (std::size_t index = 0; index < matches.size(); ++index) {
            const MatchSetup& match = matches[index].match;
            const QByteArray matchCell = textCell(match.providerId.isEmpty() ? match.displayTitle() : match.providerId);
            const QByteArray creditCell = textCell(creditLine(matches.subspan(index, 1), credit));
            // Rondo's own numbers are unique only within a match.
            const QString idPrefix = matches.size() > 1 ? QString::number(index + 1) + '_' : QString();
            for (const Shot& shot : matches[index].shots) {
                const Event& event = shot.event;
                const Player* player = match.findPlayer(event.playerKey());
                const QByteArrayList cells{
                    textCell(event.providerId.isEmpty() ? idPrefix + QString::number(event.id) : event.providerId),
                    numberCell(shot.xg, 6),
                    matchCell,
                    QByteArray::number(event.at.period),
                    secondsCell(event.at.time),
                    keyOf(event.team).toLatin1(),
                    textCell(event.team == Team::None ? QString() : match.teams[std::size_t(event.team)].name),
                    textCell(event.player),
                    textCell(player ? player->name : QString()),
                    numberCell(shot.situation.place.x, 2),
                    numberCell(shot.situation.place.y, 2),
                    keyOf(event.setPiece).toLatin1(),
                    textCell(shot.situation.bodyPart),
                    keyOf(event.outcome).toLatin1(),
                    numberCell(shot.providerXg(), 6),
                    creditCell,
                    std::isnan(shot.xg)  ? ""
                    : shot.xgIsProviders ? "provider"
                                         : "model"};
                file.write(cells.join(',') + '\n');
            }
        }
    });
}

} // namespace rondo
