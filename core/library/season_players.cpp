#include "library/season_players.h"

#include "analysis/match_analysis.h"
#include "base/files.h"
#include "library/open_match.h"
#include "library/run_batch.h"

#include <QCborArray>
#include <QCborMap>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>

namespace rondo {
namespace {

constexpr QLatin1String cacheEnding(".players");
constexpr qint64 largestCacheFile = 64 << 20;

QString digestOfTexts(const QStringList& texts) {
    return QString::fromLatin1(QCryptographicHash::hash(texts.join('\n').toUtf8(), QCryptographicHash::Md5).toHex());
}

/// The same for a project and for the files that it was made from.
QString identityOf(const Match& match) {
    QStringList parts{match.date, match.providerId, match.teams[0].name, match.teams[1].name};
    for (const Period& period : match.periods)
        parts << QString::number(period.span.duration());
    for (const Player& player : match.roster)
        parts << player.key.number;
    return digestOfTexts(parts);
}

QCborMap playersOfMatch(const MatchAnalysis& analysis) {
    const Match& match = analysis.match();
    const MatchFigures figures(analysis.facts, analysis.running);
    QCborArray players;
    for (const auto& [key, tally] : figures.players) {
        const Player* player = match.findPlayer(key);
        QCborArray sums;
        for (const Figure figure : allFigures())
            sums << tally.amount(figure) << tally.base(figure);
        players << QCborMap{{"name", player && !player->name.isEmpty() ? player->name : key.number},
                            {"team", match.teamName(key.team)},
                            {"named_team", !match.teams[std::size_t(key.team)].name.isEmpty()},
                            {"sums", sums}};
    }
    return {{"identity", identityOf(match)}, {"players", players}};
}

Tally tallyFrom(const QCborArray& sums) {
    Tally tally;
    for (const Figure figure : allFigures())
        tally.add(figure, sums[2 * qsizetype(figure)].toDouble(), sums[2 * qsizetype(figure) + 1].toDouble());
    return tally;
}

using PlayersByName = std::map<std::pair<QString, QString>, SeasonPlayer>;

void addMatchTo(PlayersByName& season, const QCborArray& players, const QString& matchName) {
    Tally everyone;
    for (const QCborValue player : players)
        everyone.add(tallyFrom(player["sums"].toArray()));
    for (const QCborValue player : players) {
        const QString team = player["team"].toString() + (player["named_team"].toBool() ? QString() : ", " + matchName);
        const QString name = player["name"].toString();
        const Tally tally = tallyFrom(player["sums"].toArray());
        SeasonPlayer& sum = season.try_emplace({team, name}, SeasonPlayer{name, team}).first->second;
        ++sum.matches;
        sum.total.add(tally);
        for (const Figure figure : allFigures())
            if (needsTracking(figure) ? everyone.amount(figure) > 0
                                      : everyone.amount(Figure::Passes) > 0 || everyone.base(figure) > 0)
                sum.minutes[std::size_t(figure)] += tally.value(Figure::Minutes);
    }
}

} // namespace

double SeasonPlayer::per90(Figure figure) const {
    if (!growsWithTime(figure) || figure == Figure::Minutes)
        return total.value(figure);
    const double played = minutes[std::size_t(figure)];
    return played > 0 ? 90 * total.value(figure) / played : unknownValue;
}

SeasonPlayers seasonPlayers(const std::vector<ListedMatch>& matches, const SeasonSettings& settings,
                            const Progress& progress) {
    std::vector<ListedMatch> cached;
    std::map<QString, QString> names;
    std::map<QString, int> timesNamed;
    for (const ListedMatch& match : matches) {
        const int count = ++timesNamed[match.name];
        if (names
                .emplace(digestOfTexts(match.paths), count > 1 ? match.name + ' ' + QString::number(count) : match.name)
                .second)
            cached.push_back({digestOfTexts(match.paths), match.paths});
    }
    const auto count = [&](const BatchTurn& turn) {
        QFile::remove(turn.outPath); // so that a match which has gone bad is not counted as it was
        const CountedPtr match = openCounted(turn.input.paths, {}, settings.detectorPath, turn.progress);
        writeFile(turn.outPath, playersOfMatch(*analyse(match, settings.xgModelPath)).toCborValue().toCbor());
    };
    const QStringList decisive{settings.detectorPath, settings.xgModelPath};
    SeasonPlayers result;
    for (const QString& failure :
         runBatch(cached, {settings.cacheFolder, cacheEnding, {}, decisive}, count, progress).failures)
        result.failures << names[failure.section(':', 0, 0)] + ':' + failure.section(':', 1);

    PlayersByName season;
    std::set<QString> counted;
    for (const ListedMatch& match : cached) {
        progress.checkpoint();
        const QString path = settings.cacheFolder + '/' + match.name + cacheEnding;
        const QCborValue stored =
            QFileInfo::exists(path) ? QCborValue::fromCbor(readFile(path, largestCacheFile)) : QCborValue();
        if (counted.insert(stored["identity"].toString()).second)
            addMatchTo(season, stored["players"].toArray(), names[match.name]);
    }
    for (auto& entry : season)
        result.players.push_back(std::move(entry.second));
    return result;
}

} // namespace rondo
