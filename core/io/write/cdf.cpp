#include "io/write/cdf.h"

#include "base/draft.h"
#include "io/text/export_marks.h"
#include "io/write/event_facts.h"
#include "io/write/frame_blocks.h"
#include "match/match_day.h"
#include "match/starters.h"

#include <QDate>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <utility>

namespace rondo {
namespace {

QByteArray quotedJson(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

QJsonObject cdfTeam(const Match& match, Team team) {
    const std::vector<PlayerKey> starters = startersOf(match, team);
    QJsonArray players;
    for (const Player& player : match.roster) {
        if (player.key.team != team)
            continue;
        QJsonObject entry{{"id", playerIdOf(player.key, match)},
                          {"team_id", teamIdOf(team, match)},
                          {"jersey_number", player.key.number.toInt()},
                          {"is_starter", std::ranges::count(starters, player.key) > 0}};
        if (!player.name.isEmpty())
            entry["last_name"] = player.name;
        if (player.goalkeeper)
            entry["position_group"] = "GK";
        players.append(entry);
    }
    return {{"id", teamIdOf(team, match)}, {"name", match.teamName(team)}, {"players", players}};
}

QJsonObject cdfPeriod(const Period& period, const Match& match, const CdfClock& clock) {
    const int number = period.number();
    const PeriodTracks* tracks = match.tracks(number);
    const Team left = period.homeAttacksRight ? Team::Home : Team::Away;
    QJsonObject entry{{"period", CdfClock::periodName(number)},
                      {"play_direction", "left_right"},
                      {"time_start", clock.timestamp(clock.start(number))},
                      {"time_end", clock.timestamp({number, period.span.end})},
                      {"left_team_id", teamIdOf(left, match)},
                      {"right_team_id", teamIdOf(opponentOf(left), match)}};
    if (tracks) {
        entry["frame_id_start"] = clock.startFrameId(number);
        entry["frame_id_end"] = clock.frameIds(number).back();
    }
    return entry;
}

QByteArray cdfMetadata(const Match& match, const CdfClock& clock, const QJsonArray& unplacedEvents) {
    QJsonArray periods;
    QJsonArray whistles;
    for (const Period& period : match.periods) {
        const QJsonObject entry = cdfPeriod(period, match, clock);
        periods.append(entry);
        whistles.append(QJsonObject{{"type", entry["period"]}, {"sub_type", "start"}, {"time", entry["time_start"]}});
        whistles.append(QJsonObject{{"type", entry["period"]}, {"sub_type", "end"}, {"time", entry["time_end"]}});
    }
    const QJsonObject vendor{{"name", cdfVendor}, {"version", "1"}, {"collection_timing", "post_match"}};
    QJsonValue tracking;
    if (match.tracking && !match.tracking->periods.empty()) {
        QJsonObject described = vendor;
        const double rate = match.tracking->periods.front().rate;
        const int wholeRate = std::max(1, qRound(rate));
        described["fps"] = wholeRate;
        if (rate != wholeRate)
            described[cdfExactRateKey] = rate;
        tracking = described;
    }
    QJsonObject root{
        {"competition", QJsonObject{{"id", match.competition}, {"name", match.competition}}},
        {"season", QJsonObject{{"id", ""}}},
        {"match", QJsonObject{{"id", matchIdOf(match)},
                              {"kickoff_time", clock.timestamp({})},
                              {"periods", periods},
                              {"whistles", whistles}}},
        {"teams", QJsonObject{{"home", cdfTeam(match, Team::Home)}, {"away", cdfTeam(match, Team::Away)}}},
        {"stadium", QJsonObject{{"id", ""}, {"pitch_length", match.pitch.length}, {"pitch_width", match.pitch.width}}},
        {"meta", QJsonObject{{"video", QJsonValue()},
                             {"tracking", tracking},
                             {"landmarks", QJsonValue()},
                             {"ball", QJsonValue()},
                             {"event", vendor},
                             {"meta", QJsonObject{{"name", cdfVendor}, {"version", "1"}}},
                             {"cdf", QJsonObject{{"version", "0.2.3"}}}}}};
    if (!unplacedEvents.isEmpty())
        root[cdfUnplacedEventsKey] = unplacedEvents;
    return QJsonDocument(root).toJson();
}

void formatCdfFrames(const FrameBlock& block, const Match& match, const CdfClock& clock, TextBuffer& out) {
    const PeriodTracks& tracks = *block.tracks;
    const double sign = match.attackSign(Team::Home, tracks.period);
    const auto isWithinBounds = [bounds = cdfBounds(match.pitch)](Point place) {
        return std::abs(place.x) <= bounds.x && std::abs(place.y) <= bounds.y;
    };
    const std::vector<const PlayerTrack*> players = block.players();
    std::vector<QByteArray> openings;
    for (const PlayerTrack* player : players) {
        const QString id = playerIdOf(player->key, match);
        const QString anonymous = QString("unknown_%1_%2").arg(tracks.period).arg(player - tracks.players.data());
        openings.push_back("{\"id\":" + quotedJson(id.isEmpty() ? anonymous : id) + ",\"x\":");
    }
    const QByteArray context = "\",\"period\":" + quotedJson(CdfClock::periodName(tracks.period)) +
                               ",\"match\":{\"id\":" + quotedJson(matchIdOf(match)) + '}';
    const std::array<QByteArray, 2> teamOpenings{
        ",\"teams\":{\"home\":{\"id\":" + quotedJson(teamIdOf(Team::Home, match)) + ",\"players\":[",
        "]},\"away\":{\"id\":" + quotedJson(teamIdOf(Team::Away, match)) + ",\"players\":["};

    for (std::size_t frame = block.begin; frame < block.end; ++frame) {
        out << "{\"frame_id\":" << QByteArray::number(clock.frameIds(tracks.period)[frame]) << ",\"timestamp\":\""
            << clock.timestamp({tracks.period, tracks.times[frame]}).toLatin1() << context;
        if (frame < tracks.ball.status.size() && tracks.ball.status[frame] != BallStatus::Unknown)
            out << ",\"ball_status\":" << (tracks.ball.status[frame] == BallStatus::Alive ? "true" : "false");
        for (const Team team : {Team::Home, Team::Away}) {
            out << teamOpenings[std::size_t(team)];
            QByteArrayView separator;
            for (std::size_t index = 0; index < players.size(); ++index)
                if (const Point place = players[index]->at(frame);
                    players[index]->key.team == team && isWithinBounds(place))
                    out << std::exchange(separator, ",") << openings[index] << sign * place.x
                        << ",\"y\":" << sign * place.y << '}';
        }
        const Point ball = tracks.ball.at(frame);
        if (isWithinBounds(ball))
            out << "]}},\"ball\":{\"x\":" << sign * ball.x << ",\"y\":" << sign * ball.y << ",\"z\":";
        else
            out << R"(]}},"ball":{"x":null,"y":null,"z":)";
        if (isWithinBounds(ball) && frame < tracks.ball.z.size() && std::isfinite(tracks.ball.z[frame]))
            out << double(tracks.ball.z[frame]) << "}}\n";
        else
            out << "null}}\n";
    }
}

} // namespace

Point cdfBounds(const Pitch& pitch) {
    return {std::max(65.0, pitch.length / 2), std::max(42.5, pitch.width / 2)};
}

CdfClock::CdfClock(const Match& match) {
    const QDate date = QDate::fromString(dayOf(match), Qt::ISODate);
    const QString day = date.isValid() ? date.toString(Qt::ISODate) : QString(cdfUnknownDate);
    midnight_ = QDateTime::fromString(day + "T00:00:00Z", Qt::ISODate);
    Micros kickOff = 0;
    qint64 nextFrameId = 0;
    for (const Period& period : match.periods) {
        PeriodClock& clock = periods_[period.number()];
        clock.start = match.kickOff(period.number()).time;
        clock.offset = kickOff - clock.start;
        kickOff = (clock.offset + period.span.end) / oneSecond * oneSecond + 15 * 60 * oneSecond;
        const PeriodTracks* tracks = match.tracks(period.number());
        if (!tracks)
            continue;
        const auto framesIn = [&](Micros time) { return qint64(std::llround(toSeconds(time) * tracks->rate)); };
        const qint64 framesLate = framesIn(tracks->times[0] - clock.start); // negative where tracking starts early
        const qint64 firstId = nextFrameId + std::max<qint64>(0, framesLate);
        clock.start = tracks->times[0] - fromSeconds(double(framesLate) / tracks->rate);
        clock.startFrameId = firstId - framesLate;
        for (const Micros time : tracks->times) {
            clock.frameIds.push_back(std::max(nextFrameId, firstId + framesIn(time - tracks->times[0])));
            nextFrameId = clock.frameIds.back() + 1;
        }
    }
}

QString CdfClock::timestamp(Moment moment) const {
    const Micros offset = periods_.contains(moment.period) ? periods_.at(moment.period).offset : 0;
    const qint64 milliseconds = std::llround(double(offset + moment.time) / 1000);
    return midnight_.addMSecs(milliseconds).toString(Qt::ISODateWithMs);
}

QString CdfClock::periodName(int period) {
    constexpr std::array names{"first_half", "second_half", "first_half_extratime", "second_half_extratime",
                               "shootout"};
    return names[std::size_t(std::clamp(period, 1, shootOutPeriod) - 1)];
}

CdfExport writeCdf(const QString& path, const Match& match, const EventList& events, const Progress& progress) {
    const QString stem = QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName());
    const CdfClock clock(match);
    QStringList companions{stem + cdfMetadataEnding};
    DraftSet files;
    const CdfEvents written = cdfEvents(match, events, clock);
    files.add(path).write(written.lines);
    files.add(companions.first()).write(cdfMetadata(match, clock, written.unplaced));
    if (match.tracking) {
        companions << stem + cdfTrackingEnding;
        writeFrameBlocks(
            files.add(companions.last()), {}, *match.tracking,
            [&](const FrameBlock& block, TextBuffer& out) { formatCdfFrames(block, match, clock, out); }, progress);
    }
    files.publish();
    return {companions, int(written.unplaced.size())};
}

} // namespace rondo
