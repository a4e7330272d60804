#include "library/open/statsbomb_companions.h"

#include "io/read/input/find_files.h"
#include "io/read/statsbomb/statsbomb_files.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace rondo {
namespace {

/// Whether `path` is one file, packed or not, that `recognises` takes.
bool holdsOnly(const QString& path, const std::function<bool(const InputFile&)>& recognises) {
    static const QRegularExpression name(R"(\.(json|csv)(\.(gz|bz2|xz|zst))?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (!path.contains(name) || !QFileInfo(path).isFile())
        return false;
    try {
        const InputFiles files = findInputFiles({path});
        return files.size() == 1 && recognises(files.front());
    } catch (const Error&) {
        return false; // a file that was named is refused when it is read
    }
}

/// The open data has "lineups/7.json" for "events/7.json". Copies have "7_lineups.json", or a folder for each match.
QStringList lineupsCandidates(const QFileInfo& events) {
    const QDir folder = events.dir();
    const QString name = events.fileName();
    const QString ending = name.mid(name.indexOf(".json"));
    QStringList names;
    if (name.contains("events"))
        names << QString(name).replace("events", "lineups");
    if (const QString id = statsbomb::matchIdOf(name); !id.isEmpty())
        for (const char* pattern : {"../lineups/%1", "lineups/%1", "%1_lineups", "%1-lineups", "lineups_%1"})
            names << QString(pattern).arg(id) + ending;
    for (QString& candidate : names)
        candidate = QDir::cleanPath(folder.filePath(candidate));
    return names;
}

/// The open data has a list for each season, as "matches/COMPETITION/SEASON.json".
QString seasonListOf(const QFileInfo& events) {
    const QString id = statsbomb::matchIdOf(events.fileName());
    if (id.isEmpty())
        return {};
    const QRegularExpression entry(R"("match_id"\s*:\s*)" + id + "\\b");
    const auto listsMatch = [&](const InputFile& file) {
        const QByteArray text = statsbomb::isMatchList(file) ? file.readText() : QByteArray();
        return text.contains(id.toLatin1()) && QString::fromUtf8(text).contains(entry);
    };
    const QDir lists(QDir::cleanPath(events.dir().filePath("../matches")));
    for (QDirIterator competitions(lists.path(), QDir::Dirs | QDir::NoDotAndDotDot); competitions.hasNext();)
        for (QDirIterator seasons(competitions.next(), {"*.json"}, QDir::Files); seasons.hasNext();)
            if (const QString path = seasons.next(); holdsOnly(path, listsMatch))
                return path;
    return {};
}

QString listBeside(const QDir& folder) {
    for (const char* name : {"matches.csv", "matches.json", "../matches.csv", "../matches.json"})
        if (const QString path = QDir::cleanPath(folder.filePath(name)); holdsOnly(path, statsbomb::isMatchList))
            return path;
    return {};
}

} // namespace

void addStatsBombCompanions(const QStringList& named, Resolved& resolved) {
    const QSet<QString> isNamed(named.begin(), named.end());
    std::map<QString, QString> lists; // by folder
    for (ListedMatch& match : resolved.matches) {
        const auto firstThat = [](const QStringList& paths, bool (*recognises)(const InputFile&)) {
            const auto found =
                std::ranges::find_if(paths, [&](const QString& path) { return holdsOnly(path, recognises); });
            return found == paths.end() ? QString() : *found;
        };
        QStringList given = match.paths.filter(".json", Qt::CaseInsensitive);
        given.removeIf([&](const QString& path) { return !isNamed.contains(path); });
        const QFileInfo events(firstThat(given, statsbomb::isEventsFile));
        if (!events.isFile())
            continue;
        QStringList found;
        if (firstThat(match.paths, statsbomb::isLineupsFile).isEmpty())
            found << firstThat(lineupsCandidates(events), statsbomb::isLineupsFile);
        if (firstThat(match.paths, statsbomb::isMatchList).isEmpty()) {
            if (!lists.contains(events.path()))
                lists[events.path()] = listBeside(events.dir());
            // Searching the seasons' lists is worth it for one match, but too slow for each of thousands.
            const QString& beside = lists[events.path()];
            found << (beside.isEmpty() && resolved.matches.size() == 1 ? seasonListOf(events) : beside);
        }
        found.removeAll(QString());
        match.paths << found;
        resolved.files << found;
    }
    resolved.files.removeDuplicates();
}

} // namespace rondo
