#include "io/project/stored_tracks.h"

#include "base/parallel.h"
#include "base/tr.h"
#include "io/project/column_codec.h"
#include "match/names.h"

#include <cstring>

namespace rondo {
namespace {

constexpr std::size_t maxStoredFrames = 20'000'000; // a period; 90 hours at 60 Hz

template <class Value>
bool sameBits(const std::vector<Value>& a, const std::vector<Value>& b) {
    return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(Value)) == 0);
}

bool sameTrack(const Track& a, const Track& b) {
    return a.first == b.first && sameBits(a.x, b.x) && sameBits(a.y, b.y);
}

bool sameApartFromPlayers(const PeriodTracks& a, const PeriodTracks& b) {
    return a.rate == b.rate && a.players.size() == b.players.size() && sameBits(a.times, b.times) &&
           sameTrack(a.ball, b.ball) && sameBits(a.ball.z, b.ball.z) && sameBits(a.ball.status, b.ball.status);
}

/// The cells that both tables start with: json, checksum, x, y.
QVariantList cellsOf(QJsonObject header, const Track& track) {
    header["first"] = qint64(track.first);
    return Database::checkedCells(header) << packColumn(track.x) << packColumn(track.y);
}

void deletePeriod(const Database& database, int period) {
    database.run("DELETE FROM periods WHERE period = ?", {period});
    database.run("DELETE FROM tracks WHERE period = ?", {period});
}

void writePeriod(const Database& database, const PeriodTracks* stored, const PeriodTracks& period,
                 const Progress& progress) {
    if (!stored || !sameApartFromPlayers(*stored, period)) {
        stored = nullptr;
        deletePeriod(database, period.period);
        const QJsonObject header{
            {"period", period.period}, {"rate", period.rate}, {"players", qint64(period.players.size())}};
        database.run("INSERT INTO periods VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     cellsOf(header, period.ball) << period.period << packColumn(period.times)
                                                  << packColumn(period.ball.z) << packColumn(period.ball.status));
    }
    std::vector<QVariantList> rows(period.players.size());
    const auto pack = [&](std::size_t slot) {
        const PlayerTrack& track = period.players[slot];
        if (!stored || stored->players[slot].key != track.key || !sameTrack(stored->players[slot], track))
            rows[slot] = cellsOf({{"period", period.period},
                                  {"slot", qint64(slot)},
                                  {"team", keyOf(track.key.team)},
                                  {"number", track.key.number}},
                                 track)
                         << period.period << qint64(slot);
    };
    parallelFor(rows.size(), pack, progress);
    QSqlQuery insert = database.prepare("INSERT OR REPLACE INTO tracks VALUES (?, ?, ?, ?, ?, ?)");
    for (const QVariantList& row : rows)
        if (!row.isEmpty())
            database.run(insert, row);
}

template <class Value>
std::vector<Value> columnOf(const Database& database, const QVariant& cell, std::size_t maxCount) {
    std::optional<std::vector<Value>> column = unpackColumn<Value>(cell.toByteArray(), maxCount);
    if (!column)
        throw database.damaged();
    return std::move(*column);
}

/// `cells` are the first frame, x and y.
void unpackTrack(const Database& database, const QVariantList& cells, std::size_t frames, Track& track) {
    track.first = cells[0].toULongLong();
    track.x = columnOf<float>(database, cells[1], frames);
    track.y = columnOf<float>(database, cells[2], frames);
    if (track.x.size() != track.y.size() || track.first > frames - track.x.size())
        throw database.damaged();
}

PlayerKey keyIn(const QJsonObject& header) {
    return {fromKey<Team>(header["team"].toString()).value_or(Team::None), header["number"].toString()};
}

/// The frames of a row of `periods`, without the ball and the players.
PeriodTracks readFrames(const Database& database, const QSqlQuery& row, const QJsonObject& header) {
    PeriodTracks period{.period = header["period"].toInt(),
                        .rate = header["rate"].toDouble(),
                        .times = columnOf<Micros>(database, row.value("times"), maxStoredFrames)};
    if (period.times.empty() || !(period.rate > 0))
        throw database.damaged();
    return period;
}

BallTrack readBall(const Database& database, const QSqlQuery& row, const QJsonObject& header, std::size_t frames) {
    BallTrack ball;
    unpackTrack(database, {header["first"].toInteger(), row.value("x"), row.value("y")}, frames, ball);
    ball.z = columnOf<float>(database, row.value("z"), frames);
    ball.status = columnOf<BallStatus>(database, row.value("status"), frames);
    return ball;
}

void readPlayers(const Database& database, PeriodTracks& period, const Progress& progress) {
    std::vector<QVariantList> cells;
    QSqlQuery row = database.run("SELECT * FROM tracks WHERE period = ? ORDER BY slot", {period.period});
    while (database.next(row)) {
        const QJsonObject header = database.checkedJson(row);
        if (header["period"].toInt() != period.period || header["slot"].toInteger() != std::ssize(cells))
            throw database.damaged();
        period.players.emplace_back().key = keyIn(header);
        cells.push_back({header["first"].toInteger(), row.value("x"), row.value("y")});
    }
    const auto unpack = [&](std::size_t slot) {
        unpackTrack(database, cells[slot], period.frameCount(), period.players[slot]);
    };
    parallelFor(cells.size(), unpack, progress.silent());
}

} // namespace

void createTrackTables(const Database& database) {
    // A period's x, y, z and status are the ball's.
    database.run("CREATE TABLE periods (json BLOB, checksum INTEGER, x BLOB, y BLOB, period INTEGER PRIMARY KEY, "
                 "times BLOB, z BLOB, status BLOB)");
    database.run("CREATE TABLE tracks (json BLOB, checksum INTEGER, x BLOB, y BLOB, period INTEGER, slot INTEGER, "
                 "PRIMARY KEY (period, slot))");
}

void writeTracks(const Database& database, const Tracking* stored, const Tracking* wanted, const Progress& progress) {
    if (stored == wanted)
        return;
    static const Tracking none;
    const Tracking& before = stored ? *stored : none;
    const Tracking& after = wanted ? *wanted : none;
    for (const PeriodTracks& period : before.periods)
        if (!after.find(period.period))
            deletePeriod(database, period.period);
    const double share = 1 / double(after.periods.size());
    double done = 0;
    for (const PeriodTracks& period : after.periods) {
        writePeriod(database, before.find(period.period), period, progress.part(done, done + share));
        done += share;
    }
}

std::shared_ptr<const Tracking> readTracks(const Database& database, const Progress& progress) {
    auto tracking = std::make_shared<Tracking>();
    QSqlQuery row = database.run("SELECT * FROM periods ORDER BY period");
    while (database.next(row)) {
        const QJsonObject header = database.checkedJson(row);
        PeriodTracks& period = tracking->periods.emplace_back(readFrames(database, row, header));
        period.ball = readBall(database, row, header, period.frameCount());
        readPlayers(database, period, progress);
        if (period.players.size() != std::size_t(header["players"].toInteger()))
            throw database.damaged();
    }
    return tracking->periods.empty() ? nullptr : tracking;
}

std::shared_ptr<const Tracking> salvageTracks(const Database& database, QStringList& losses, const Progress& progress) {
    struct Found {
        PeriodTracks tracks;
        int playerCount = 0;
        bool hasBall = false;
        std::map<qint64, PlayerTrack> players; ///< by slot
    };
    std::map<int, Found> periods;
    database.forEachReachableRow("periods", "*", progress, [&](const QSqlQuery& row) {
        const QJsonObject header = database.checkedJson(row);
        Found frames{readFrames(database, row, header), header["players"].toInt()};
        Found& found = periods[header["period"].toInt()] = std::move(frames);
        found.tracks.ball = readBall(database, row, header, found.tracks.frameCount());
        found.hasBall = true;
    });
    database.forEachReachableRow("tracks", "*", progress, [&](const QSqlQuery& row) {
        const QJsonObject header = database.checkedJson(row);
        const auto period = periods.find(header["period"].toInt());
        if (period == periods.end())
            return;
        PlayerTrack track{{}, keyIn(header)};
        unpackTrack(database, {header["first"].toInteger(), row.value("x"), row.value("y")},
                    period->second.tracks.frameCount(), track);
        period->second.players[header["slot"].toInteger()] = std::move(track);
    });

    auto tracking = std::make_shared<Tracking>();
    for (auto& [number, found] : periods) {
        PeriodTracks& period = tracking->periods.emplace_back(std::move(found.tracks));
        for (auto& [slot, track] : found.players)
            period.players.push_back(std::move(track));
        if (!found.hasBall) {
            period.ball.x = period.ball.y = std::vector<float>(period.frameCount(), float(unknownValue));
            losses << Tr::tr("%1: the ball's track is lost.").arg(periodName(number));
        }
        if (const int lost = found.playerCount - int(period.players.size()); lost > 0)
            losses << Tr::tr("%1: the tracks of %n player(s) are lost.", nullptr, lost).arg(periodName(number));
    }
    return tracking->periods.empty() ? nullptr : tracking;
}

bool sameTracks(const Tracking* a, const Tracking* b) {
    const auto samePlayer = [](const PlayerTrack& x, const PlayerTrack& y) {
        return x.key == y.key && sameTrack(x, y);
    };
    const auto samePeriod = [&](const PeriodTracks& x, const PeriodTracks& y) {
        return x.period == y.period && sameApartFromPlayers(x, y) &&
               std::ranges::equal(x.players, y.players, samePlayer);
    };
    return a && b ? std::ranges::equal(a->periods, b->periods, samePeriod) : a == b;
}

} // namespace rondo
