#include "library/open/wyscout_companions.h"

#include "io/read/input/find_files.h"
#include "io/read/wyscout/wyscout_files.h"

#include <QDir>
#include <QRegularExpression>

namespace rondo {
namespace {

/// What `path` holds, if it may be Wyscout's. A file that was named is refused when it is read, not here.
InputFiles jsonFilesIn(const QString& path) {
    static const QRegularExpression name(R"((\.json(\.(gz|bz2|xz|zst))?|/matches\.zip)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    try {
        return ('/' + path).contains(name) && QFileInfo(path).isFile() ? findInputFiles({path}) : InputFiles();
    } catch (const Error&) {
        return {};
    }
}

/// The path of the list for each match that one near `folder` names.
std::map<wyscout::Id, QString> wyscoutListsNear(const QDir& folder) {
    std::map<wyscout::Id, QString> paths;
    for (const char* place : {".", "..", "../../raw_data"}) {
        const QDir near(QDir::cleanPath(folder.filePath(place)));
        for (const QString& name : near.entryList({"matches*"}, QDir::Files)) {
            const InputFiles files = jsonFilesIn(near.filePath(name));
            if (!std::ranges::all_of(files, wyscout::isMatchList))
                continue;
            try {
                for (const InputFile& file : files) {
                    const auto list = wyscout::readMatchList(file);
                    for (const auto& [id, listing] : *list)
                        paths.emplace(id, near.filePath(name));
                }
            } catch (const Error&) {
                continue; // the match then warns that it has no list
            }
        }
    }
    return paths;
}

} // namespace

void addWyscoutLists(const QStringList& named, Resolved& resolved) {
    const QSet<QString> isNamed(named.begin(), named.end());
    std::map<QString, std::map<wyscout::Id, QString>> lists; // by folder
    for (ListedMatch& match : resolved.matches) {
        QString folder;
        wyscout::Id id = 0;
        bool hasList = false;
        for (const QString& path : match.paths) {
            for (const InputFile& file : isNamed.contains(path) ? jsonFilesIn(path) : InputFiles()) {
                hasList |= wyscout::isMatchList(file);
                if (wyscout::isEventsFile(file)) {
                    folder = QFileInfo(path).path();
                    id = wyscout::statedMatchId(file);
                }
            }
        }
        if (id == 0 || hasList)
            continue;
        if (!lists.contains(folder))
            lists[folder] = wyscoutListsNear(folder);
        if (const auto found = lists[folder].find(id); found != lists[folder].end()) {
            match.paths << found->second;
            resolved.files << found->second;
        }
    }
    resolved.files.removeDuplicates();
}

} // namespace rondo
