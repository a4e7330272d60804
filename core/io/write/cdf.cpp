#include "io/write/cdf.h"

#include "base/draft.h"
#include "io/text/export_marks.h"
#include "io/write/event_facts.h"
#include "io/write/frame_blocks.h"

#include <QDate>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <algorithm>
#include <utility>

namespace rondo {
namespace {

QByteArray quotedJson(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

bool startsMatch(const Match& match, const PlayerKey& key) {
    const auto comesOn = [&](const Event& event) {
        return event.type == EventType::Substitution && PlayerKey{event.team, event.receiver} == key;
    };
    if (match.tracking && !match.tracking->periods.empty()) {
        const PeriodTracks& first = match.tracking->periods.front();
        const PlayerTrack* track = first.find(key);
        for (std::size_t frame = 0; track && frame <= first.frameAt(first.times[0] + 120 * oneSecond); ++frame)
            if (track->at(frame).known())
                return true;
        return false;
    }
    return std::ranges::none_of(match.events, comesOn) &&
           std::ranges::find(match.events, key, &Event::playerKey) != match.events.end();
}

QJsonObject cdfTeam(const Match& match, Team team) {
    QJsonArray players;
    for (const Player& player : match.roster) {
        if (player.key.team != team)
            continue;
        QJsonObject entry{{"id", playerIdOf(player.key, match)},
                          {"team_id", teamIdOf(team, match)},
                          {"jersey_number", player.key.number.toInt()},
                          {"is_starter", startsMatch(match, player.key)}};
        if (!player.name.isEmpty())
            entry["last_name"] = player.name;
        if (player.goalkeeper)
            entry["position_group"] = "GK";
        players.append(entry);
    }
    return {{"id", teamIdOf(team, match)}, {"name", match.teamName(team)}, {"players", players}};
}

QByteArray cdfMetadata(const Match& match, const CdfClock& clock) {
    QJsonArray periods;
    QJsonArray whistles;
    for (const Period& period : match.periods) {
        const QString name = CdfClock::periodName(period.number());
        const PeriodTracks* tracks = match.tracks(period.number());
        const Stretch span =
            tracks ? tracks->span() : Stretch{period.number(), match.kickOff(period.number()).time, period.span.end};
        QJsonObject entry{{"period", name},
                          {"play_direction", "left_right"},
                          {"start_time", clock.timestamp(span.start())},
                          {"end_time", clock.timestamp({span.period, span.end})},
                          {"left_team_id", teamIdOf(Team::Home, match)},
                          {"right_team_id", teamIdOf(Team::Away, match)}};
        if (tracks) {
            entry["start_frame_id"] = clock.frameIds(period.number()).front();
            entry["end_frame_id"] = clock.frameIds(period.number()).back();
        }
        periods.append(entry);
        whistles.append(QJsonObject{{"type", name}, {"sub_type", "start"}, {"time", entry.value("start_time")}});
        whistles.append(QJsonObject{{"type", name}, {"sub_type", "end"}, {"time", entry.value("end_time")}});
    }
    const QJsonObject vendor{{"name", cdfVendor}, {"version", "1"}, {"collection_timing", "post_match"}};
    QJsonValue tracking;
    if (match.tracking && !match.tracking->periods.empty()) {
        QJsonObject described = vendor;
        described["fps"] = match.tracking->periods.front().rate;
        tracking = described;
    }
    const QJsonObject root{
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
    return QJsonDocument(root).toJson();
}

void formatCdfFrames(const FrameBlock& block, const Match& match, const CdfClock& clock, TextBuffer& out) {
    const PeriodTracks& tracks = *block.tracks;
    const double sign = match.attackSign(Team::Home, tracks.period);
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
                if (const Point place = players[index]->at(frame); players[index]->key.team == team && isFinite(place))
                    out << std::exchange(separator, ",") << openings[index] << sign * place.x
                        << ",\"y\":" << sign * place.y << '}';
        }
        const Point ball = tracks.ball.at(frame);
        if (isFinite(ball))
            out << "]}},\"ball\":{\"x\":" << sign * ball.x << ",\"y\":" << sign * ball.y << ",\"z\":";
        else
            out << R"(]}},"ball":{"x":null,"y":null,"z":)";
        if (isFinite(ball) && frame < tracks.ball.z.size() && std::isfinite(tracks.ball.z[frame]))
            out << double(tracks.ball.z[frame]) << "}}\n";
        else
            out << "null}}\n";
    }
}

} // namespace

CdfClock::CdfClock(const Match& match) {
    const QDate date = QDate::fromString(match.date.left(10), Qt::ISODate);
    const QString day = (date.isValid() ? date : QDate(1970, 1, 1)).toString(Qt::ISODate);
    midnight_ = QDateTime::fromString(day + "T00:00:00Z", Qt::ISODate);
    Micros kickOff = 0;
    qint64 nextFrameId = 0;
    for (const Period& period : match.periods) {
        offsets_[period.number()] = kickOff - match.kickOff(period.number()).time;
        kickOff = (offsets_[period.number()] + period.span.end) / oneSecond * oneSecond + 15 * 60 * oneSecond;
        const PeriodTracks* tracks = match.tracks(period.number());
        if (!tracks)
            continue;
        const qint64 firstId = nextFrameId;
        for (const Micros time : tracks->times) {
            const qint64 id = firstId + std::llround(toSeconds(time - tracks->times[0]) * tracks->rate);
            frameIds_[period.number()].push_back(std::max(nextFrameId, id));
            nextFrameId = frameIds_[period.number()].back() + 1;
        }
    }
}

QString CdfClock::timestamp(Moment moment) const {
    const Micros offset = offsets_.contains(moment.period) ? offsets_.at(moment.period) : 0;
    const qint64 milliseconds = std::llround(double(offset + moment.time) / 1000);
    return midnight_.addMSecs(milliseconds).toString(Qt::ISODateWithMs);
}

QString CdfClock::periodName(int period) {
    constexpr std::array names{"first_half", "second_half", "first_half_extratime", "second_half_extratime",
                               "shootout"};
    return names[std::size_t(std::clamp(period, 1, shootOutPeriod) - 1)];
}

QStringList writeCdf(const QString& path, const Match& match, const EventList& events, const Progress& progress) {
    const QString stem = QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName());
    const CdfClock clock(match);
    QStringList companions{stem + cdfMetadataEnding};
    DraftSet files;
    files.add(path).write(cdfEvents(match, events, clock));
    files.add(companions.first()).write(cdfMetadata(match, clock));
    if (match.tracking) {
        companions << stem + cdfTrackingEnding;
        writeFrameBlocks(
            files.add(companions.last()), {}, *match.tracking,
            [&](const FrameBlock& block, TextBuffer& out) { formatCdfFrames(block, match, clock, out); }, progress);
    }
    files.publish();
    return companions;
}

} // namespace rondo
