#include "io/read/summary.h"

#include "base/format.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "match/in_play.h"
#include "match/names.h"

#include <QLocale>

namespace rondo {
namespace {

struct Coverage {
    double ball = 0;    ///< share of the frames
    double players = 0; ///< in a frame, on average
    Micros inPlay = 0;
};

double presentShare(const Track& track, const PeriodTracks& period) {
    std::uint32_t present = 0;
    for (const float x : track.x)
        present += !std::isnan(x);
    return present / double(period.frameCount());
}

Coverage coverageOf(const PeriodTracks& period, const Pitch& pitch) {
    Coverage coverage{presentShare(period.ball, period), 0, inPlayStretches(period, pitch).duration()};
    for (const PlayerTrack& track : period.players)
        if (track.key.team != Team::None)
            coverage.players += presentShare(track, period);
    return coverage;
}

double rounded(double value) {
    return std::round(value * 1e4) / 1e4;
}

QJsonObject teamSummary(const Match& match, Team team) {
    QJsonArray players;
    for (const Player& player : match.roster)
        if (player.key.team == team)
            players.append(QJsonObject{{"number", player.key.number},
                                       {"name", player.name},
                                       {"position", player.position},
                                       {"goalkeeper", player.goalkeeper}});
    const TeamInfo& info = match.teams[std::size_t(team)];
    const QJsonValue colour = info.colour ? QStringLiteral("#%1").arg(*info.colour, 6, 16, QChar('0')) : QJsonValue();
    return {{"side", keyOf(team)}, {"name", match.teamName(team)}, {"colour", colour}, {"players", players}};
}

QJsonObject periodSummary(const Match& match, const Period& period) {
    QJsonObject summary{{"period", period.number()},
                        {"start", toSeconds(period.span.begin)},
                        {"end", toSeconds(period.span.end)},
                        {"home_attacks", period.homeAttacksRight ? "right" : "left"},
                        {"frames", 0}};
    if (period.kickOff)
        summary["kick_off"] = toSeconds(*period.kickOff);
    if (const PeriodTracks* tracks = match.tracks(period.number())) {
        const Coverage coverage = coverageOf(*tracks, match.pitch);
        summary["frames"] = qint64(tracks->frameCount());
        summary["ball_coverage"] = rounded(coverage.ball);
        summary["players_per_frame"] = rounded(coverage.players);
        summary["in_play_seconds"] = toSeconds(coverage.inPlay);
    }
    return summary;
}

QString teamLine(const Match& match, Team team) {
    QStringList keepers;
    int count = 0;
    for (const Player& player : match.roster) {
        count += player.key.team == team;
        if (player.key.team == team && player.goalkeeper)
            keepers << match.playerName(player.key);
    }
    const QString line = Tr::tr("%1: %n player(s)", nullptr, count).arg(match.teamName(team));
    return keepers.isEmpty() ? line : Tr::tr("%1; in goal %2").arg(line, keepers.join(", "));
}

QString periodLine(const Match& match, const Period& period) {
    const QLocale locale;
    QString line =
        (period.homeAttacksRight ? Tr::tr("%1: %2, home attacks right") : Tr::tr("%1: %2, home attacks left"))
            .arg(periodName(period.number()), formatDuration(period.span.duration()));
    if (period.kickOff)
        line = Tr::tr("%1, kick-off at %2 in the file").arg(line, formatDuration(*period.kickOff, 1));
    const PeriodTracks* tracks = match.tracks(period.number());
    if (!tracks)
        return line;
    const Coverage coverage = coverageOf(*tracks, match.pitch);
    return Tr::tr("%1; %2 frames with %3 players on average and the ball in %4; %5 in play")
        .arg(line, locale.toString(qint64(tracks->frameCount())), formatNumber(coverage.players, 1),
             formatPercent(coverage.ball), formatDuration(coverage.inPlay));
}

std::map<QString, int> eventCounts(const Match& match) {
    std::map<QString, int> counts;
    for (const Event& event : match.events)
        ++counts[keyOf(event.type)];
    return counts;
}

} // namespace

QJsonObject summaryJson(const Match& match) {
    QJsonArray periods;
    qint64 frames = 0;
    for (const Period& period : match.periods) {
        periods.append(periodSummary(match, period));
        frames += periods.last()["frames"].toInteger();
    }
    QJsonObject types;
    for (const auto& [type, count] : eventCounts(match))
        types[type] = count;
    QJsonArray warnings;
    for (const Warning& warning : match.warnings) {
        QJsonObject entry{{"text", warning.text}};
        if (warning.at) {
            entry["period"] = warning.at->period;
            entry["time"] = toSeconds(warning.at->time);
        }
        warnings.append(entry);
    }
    return {{"title", match.displayTitle()},
            {"competition", match.competition},
            {"date", match.date},
            {"simulated", match.simulated},
            {"formats", QJsonArray::fromStringList(match.formats)},
            {"pitch", QJsonObject{{"length", match.pitch.length}, {"width", match.pitch.width}}},
            {"teams", QJsonArray{teamSummary(match, Team::Home), teamSummary(match, Team::Away)}},
            {"rate", frames > 0 ? QJsonValue(match.tracking->periods.front().rate) : QJsonValue()},
            {"frames", frames},
            {"periods", periods},
            {"events", qint64(match.events.size())},
            {"event_types", types},
            {"warnings", warnings}};
}

QStringList summaryLines(const Match& match) {
    const QLocale locale;
    QStringList heading{match.displayTitle(), match.competition, match.date,
                        match.simulated ? Tr::tr("simulated") : QString()};
    heading.removeAll(QString());
    QStringList lines{heading.join(", ")};
    if (!match.formats.isEmpty())
        lines << Tr::tr("Read from: %1").arg(match.formats.join(", "));
    lines << Tr::tr("Pitch: %1 x %2 m").arg(locale.toString(match.pitch.length), locale.toString(match.pitch.width));
    lines << teamLine(match, Team::Home) << teamLine(match, Team::Away);
    lines << (match.tracking ? Tr::tr("Tracking: %1 Hz").arg(formatCompact(match.tracking->periods.front().rate))
                             : Tr::tr("Tracking: none"));
    std::vector<QString> periods(match.periods.size());
    parallelFor(periods.size(), [&](std::size_t index) { periods[index] = periodLine(match, match.periods[index]); });
    lines << QStringList(periods.begin(), periods.end());
    QStringList counts;
    for (const auto& [type, count] : eventCounts(match))
        counts << type + ' ' + locale.toString(count);
    lines << (counts.isEmpty()
                  ? Tr::tr("Events: none")
                  : Tr::tr("Events: %1 (%2)").arg(locale.toString(qint64(match.events.size())), counts.join(", ")));
    return lines << Tr::tr("Warnings: %1").arg(match.warnings.size());
}

} // namespace rondo
