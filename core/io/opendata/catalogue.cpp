#include "io/opendata/catalogue.h"

#include "base/cache.h"
#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"
#include "io/read/input/find_files.h"
#include "io/read/input/json_file.h"
#include "io/read/wyscout/wyscout_files.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QStandardPaths>
#include <algorithm>
#include <utility>

namespace rondo {
namespace {

constexpr QLatin1String statsBombData("https://raw.githubusercontent.com/hudl/open-data/master/data/");
constexpr QLatin1String skillCornerData("https://raw.githubusercontent.com/SkillCorner/opendata/master/data/");
constexpr QLatin1String
    skillCornerLargeData("https://media.githubusercontent.com/media/SkillCorner/opendata/master/data/");
constexpr QLatin1String
    wyscoutData("https://raw.githubusercontent.com/koenvo/wyscout-soccer-match-event-dataset/main/");

/// Ids become paths and addresses, so only numbers are taken.
QString idText(const QJsonValue& id) {
    return QString::number(id.toInteger());
}

QString pairing(const QJsonValue& home, const QJsonValue& away) {
    return home.toString() + QStringLiteral(" – ") + away.toString();
}

RemoteMatch skillCornerMatch(const QJsonValue& entry) {
    const QString id = idText(entry["id"]);
    const QString place = "matches/" + id + '/';
    const QString setup = id + "_match.json";
    const QString tracking = id + "_tracking_extrapolated.jsonl";
    return {id,
            pairing(entry["home_team"]["short_name"], entry["away_team"]["short_name"]),
            entry["date_time"].toString().left(10),
            {{setup, {skillCornerData + place + setup}, 30'000},
             {tracking, {skillCornerLargeData + place + tracking, skillCornerData + place + tracking}, 90'000'000}}};
}

RemoteMatch statsBombMatch(const QJsonValue& entry) {
    const QString id = idText(entry["match_id"]);
    return {id,
            pairing(entry["home_team"]["home_team_name"], entry["away_team"]["away_team_name"]),
            entry["match_date"].toString(),
            {{"lineups.json", {statsBombData + "lineups/" + id + ".json"}, 20'000},
             {id + ".json", {statsBombData + "events/" + id + ".json"}, 3'000'000}}};
}

/// Its own entry of the match list goes with it, for the line-ups and substitutions.
RemoteMatch wyscoutMatch(const QJsonValue& entry, const wyscout::Listing& listing) {
    const QString id = QString::number(listing.id);
    return {id,
            pairing(listing.sides[0].name, listing.sides[1].name),
            listing.date,
            {{.name = "matches.json", .content = QJsonDocument(QJsonArray{entry}).toJson(QJsonDocument::Compact)},
             {id + ".json", {wyscoutData + "processed-v2/files/" + id + ".json"}, 500'000}}};
}

Error changedIndex(const QString& address, const QString& keptPath) {
    QFile::remove(keptPath);
    return Error::inFile(address, Tr::tr("this is not the list that the publisher used to give"));
}

} // namespace

std::vector<DataSet> dataSets() {
    return {
        {Publisher::Metrica, "metrica", Tr::tr("Metrica Sports"),
         Tr::tr("Three anonymous full matches: tracking at 25 Hz with synchronised events."),
         Tr::tr("Metrica Sports asks you to use the data responsibly, and to acknowledge the source in anything "
                "public."),
         "https://github.com/metrica-sports/sample-data"},
        {Publisher::Dfl, "dfl", Tr::tr("DFL (Bundesliga)"),
         Tr::tr("Seven matches of Germany's top two divisions, 2022/23: optical tracking at 25 Hz with the official "
                "events."),
         Tr::tr("Creative Commons Attribution 4.0. Credit the DFL and Bassek, Rein, Weber and Memmert (2025), "
                "\"An integrated dataset of spatiotemporal and event data in elite soccer\", Scientific Data 12, 195."),
         "https://doi.org/10.6084/m9.figshare.28196177"},
        {Publisher::SkillCorner, "skillcorner", Tr::tr("SkillCorner"),
         Tr::tr("Matches of the Australian A-League: tracking at 10 Hz from the broadcast picture."),
         Tr::tr("MIT licence. Keep SkillCorner's copyright notice with the data, and credit SkillCorner where you use "
                "it."),
         "https://github.com/SkillCorner/opendata"},
        {Publisher::StatsBomb, "statsbomb", Tr::tr("StatsBomb"),
         Tr::tr("Thousands of men's and women's matches by competition: events and shots, without tracking."),
         Tr::tr("For research and analysis. You may not pass the data on, or make commercial use of it or of analysis "
                "derived from it. Anything you publish must credit StatsBomb with its logo. StatsBomb asks you to "
                "register at statsbomb.com/resource-centre first. Downloading binds you to its Public Data User "
                "Agreement."),
         "https://github.com/hudl/open-data/blob/master/LICENSE.pdf"},
        {Publisher::Wyscout, "wyscout", Tr::tr("Wyscout"),
         Tr::tr("Every match of Europe's five big leagues in 2017/18, the World Cup 2018 and Euro 2016: events and "
                "line-ups, without tracking."),
         Tr::tr("Creative Commons Attribution 4.0. Credit Wyscout and Pappalardo et al. (2019), \"A public data set of "
                "spatio-temporal match events in soccer competitions\", Scientific Data 6, 236."),
         "https://doi.org/10.1038/s41597-019-0247-7"},
    };
}

QString openDataFolder(const DataSet& set) {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/open-data/" + set.key;
}

qint64 RemoteMatch::roughSize() const {
    qint64 size = 0;
    for (const RemoteFile& file : files)
        size += file.roughSize;
    return size;
}

QStringList RemoteMatch::pathsIn(const QString& folder) const {
    QStringList paths;
    for (const RemoteFile& file : files)
        paths << QDir(folder).filePath(key + '/' + file.name);
    return paths;
}

bool RemoteMatch::isIn(const QString& folder) const {
    return std::ranges::all_of(pathsIn(folder), [](const QString& path) { return QFileInfo(path).size() > 0; });
}

qint64 roughSizeMissing(const std::vector<RemoteMatch>& matches, const QString& folder) {
    qint64 size = 0;
    for (const RemoteMatch& match : matches)
        size += match.isIn(folder) ? 0 : match.roughSize();
    return size;
}

QString Catalogue::fetchIndex(const QString& address, const Progress& progress) {
    const QString path = Cache("open-data").pathOf(address) + '.' + QFileInfo(address).suffix();
    const QFileInfo kept(path);
    const bool isKept = kept.exists();
    if (!isKept || kept.lastModified().addDays(1) < QDateTime::currentDateTime()) {
        try {
            downloader_.save({.addresses = {address}}, path, progress);
        } catch (const Error&) {
            if (!isKept)
                throw;
        }
    }
    return path;
}

QJsonArray Catalogue::index(const QString& address, const Progress& progress) {
    const QString path = fetchIndex(address, progress);
    const QJsonDocument document = QJsonDocument::fromJson(readFile(path, 64 << 20));
    if (!document.isArray())
        throw changedIndex(address, path);
    return document.array();
}

std::vector<RemoteMatch> Catalogue::wyscoutMatches(const QString& competitionKey, const Progress& progress) {
    const QString address = wyscoutData + "raw_data/matches.zip";
    const QString path = fetchIndex(address, progress);
    std::vector<RemoteMatch> list;
    const auto addList = [&](const InputFile& file) {
        if (!wyscout::isMatchList(file))
            return;
        const auto listings = wyscout::readMatchList(file);
        const auto isWanted = [&](const auto& listed) {
            return QString::number(listed.second.competition) == competitionKey;
        };
        const QJsonArray entries = std::ranges::any_of(*listings, isWanted) ? readJson(file).toArray() : QJsonArray();
        for (const QJsonValue entry : entries)
            if (const auto found = listings->find(entry["wyId"].toInteger());
                found != listings->end() && isWanted(*found))
                list.push_back(wyscoutMatch(entry, found->second));
    };
    try {
        forEachInputFile({path}, addList, progress.silent());
    } catch (const Error&) {
        throw changedIndex(address, path);
    }
    if (list.empty())
        throw changedIndex(address, path);
    return list;
}

std::vector<Competition> Catalogue::competitions(Publisher publisher, const Progress& progress) {
    std::vector<Competition> list;
    if (publisher == Publisher::Wyscout)
        for (const wyscout::OpenCompetition& open : wyscout::openCompetitions())
            list.push_back({QString::number(open.id), QString(open.name) + ' ' + open.season});
    if (publisher != Publisher::StatsBomb)
        return list;
    const QJsonArray entries = index(statsBombData + "competitions.json", progress);
    for (const QJsonValue entry : entries)
        list.push_back({idText(entry["competition_id"]) + '/' + idText(entry["season_id"]),
                        entry["competition_name"].toString() + ' ' + entry["season_name"].toString()});
    std::ranges::sort(list, {}, &Competition::title);
    return list;
}

std::vector<RemoteMatch> Catalogue::matches(Publisher publisher, const QString& competitionKey,
                                            const Progress& progress) {
    std::vector<RemoteMatch> list = knownMatches(publisher);
    if (!list.empty())
        return list;
    if (publisher == Publisher::Wyscout) {
        list = wyscoutMatches(competitionKey, progress);
    } else {
        const bool isStatsBomb = publisher == Publisher::StatsBomb;
        const QJsonArray entries = index(isStatsBomb ? QString(statsBombData + "matches/" + competitionKey + ".json")
                                                     : QString(skillCornerData + "matches.json"),
                                         progress);
        for (const QJsonValue entry : entries)
            list.push_back(isStatsBomb ? statsBombMatch(entry) : skillCornerMatch(entry));
    }
    std::ranges::sort(list, {}, [](const RemoteMatch& match) { return std::tie(match.date, match.key); });
    return list;
}

QStringList Catalogue::download(const std::vector<RemoteMatch>& matches, const QString& folder,
                                const Progress& progress) {
    double total = 0;
    for (const RemoteMatch& match : matches)
        total += double(match.roughSize());
    QStringList failures;
    int failuresInARow = 0;
    double done = 0;
    for (const RemoteMatch& match : matches) {
        const QStringList paths = match.pathsIn(folder);
        double from = std::exchange(done, done + double(match.roughSize()));
        try {
            for (std::size_t index = 0; index < match.files.size(); ++index) {
                const double to = from + double(match.files[index].roughSize);
                if (QFileInfo(paths[qsizetype(index)]).size() == 0)
                    downloader_.save(match.files[index], paths[qsizetype(index)],
                                     progress.part(from / total, to / total));
                from = to;
            }
            failuresInARow = 0;
        } catch (const Error& error) {
            QDir(folder).rmdir(match.key); // only if it is empty
            if (++failuresInARow == 3)
                throw;
            failures << match.title + ": " + error.message();
        }
    }
    return failures;
}

} // namespace rondo
