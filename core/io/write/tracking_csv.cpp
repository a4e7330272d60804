#include "io/write/tracking_csv.h"

#include "io/text/csv_cell.h"
#include "io/write/frame_blocks.h"
#include "match/names.h"

namespace rondo {
namespace {

struct BallColumns {
    bool z = false;
    bool status = false;
};

void formatTrackingRows(const FrameBlock& block, BallColumns columns, TextBuffer& out) {
    const BallTrack& ball = block.tracks->ball;
    const std::vector<const PlayerTrack*> players = block.players();
    std::vector<QByteArray> names;
    for (const PlayerTrack* player : players)
        names.push_back((player->key.team == Team::None ? "referee" : keyOf(player->key.team).toLatin1()) + ',' +
                        textCell(player->key.number) + ',');
    const QByteArray playerEnd = QByteArray(int(columns.z) + int(columns.status), ',') + '\n';
    const QByteArray period = QByteArray::number(block.tracks->period) + ',';

    for (std::size_t frame = block.begin; frame < block.end; ++frame) {
        const QByteArray moment = period + secondsCell(block.tracks->times[frame]) + ',';
        const std::size_t sizeBefore = out.text().size();
        for (std::size_t index = 0; index < players.size(); ++index)
            if (const Point place = players[index]->at(frame); isFinite(place))
                out << moment << names[index] << place.x << ',' << place.y << playerEnd;

        const Point place = ball.at(frame);
        const BallStatus status = frame < ball.status.size() ? ball.status[frame] : BallStatus::Unknown;
        if (isFinite(place))
            out << moment << "ball,," << place.x << ',' << place.y;
        else if (status != BallStatus::Unknown || out.text().size() == sizeBefore)
            out << moment << "ball,,,";
        else
            continue;
        if (columns.z)
            out << ',';
        if (frame < ball.z.size() && std::isfinite(ball.z[frame]) && isFinite(place))
            out << double(ball.z[frame]);
        if (columns.status)
            out << (status == BallStatus::Alive ? ",alive" : status == BallStatus::Dead ? ",dead" : ",");
        out << '\n';
    }
}

} // namespace

void writeTrackingCsv(const QString& path, const Tracking& tracking, const Progress& progress) {
    Draft file(path);
    writeTrackingCsv(file, tracking, progress);
    file.publish();
}

void writeTrackingCsv(Draft& file, const Tracking& tracking, const Progress& progress) {
    BallColumns columns;
    for (const PeriodTracks& tracks : tracking.periods) {
        columns.z |= !tracks.ball.z.empty();
        columns.status |= !tracks.ball.status.empty();
    }
    const QByteArray header = QByteArray("period,time,team,player,x,y") + (columns.z ? ",z" : "") +
                              (columns.status ? ",ball_status" : "") + '\n';
    writeFrameBlocks(
        file, header, tracking,
        [&](const FrameBlock& block, TextBuffer& out) { formatTrackingRows(block, columns, out); }, progress);
}

} // namespace rondo
