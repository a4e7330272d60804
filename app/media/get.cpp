#include "app/command/command.h"
#include "app/command/media_commands.h"
#include "base/tr.h"
#include "io/opendata/catalogue.h"

#include <QLocale>
#include <algorithm>

namespace rondo::cli {
namespace {

/// By "43/106", by "43" for all its seasons, or by the start of the title.
std::vector<Competition> chosenCompetitions(std::vector<Competition> all, const QString& wanted) {
    std::erase_if(all, [&](const Competition& competition) {
        return !(competition.key + '/').startsWith(wanted + '/') &&
               !(competition.title + ' ').startsWith(wanted + ' ', Qt::CaseInsensitive);
    });
    if (all.empty())
        throw UsageError(Tr::tr("there is no competition \"%1\"; --list shows them").arg(wanted));
    return all;
}

std::vector<RemoteMatch> chosenMatches(const std::vector<RemoteMatch>& all, const QStringList& wanted) {
    std::vector<RemoteMatch> chosen;
    for (const QString& key : wanted) {
        const auto found = std::ranges::find_if(all, [&](const RemoteMatch& match) {
            return ('_' + match.key).endsWith('_' + key, Qt::CaseInsensitive); // "2" is Sample_Game_2
        });
        if (found == all.end())
            throw UsageError(Tr::tr("there is no match \"%1\"; --list shows them").arg(key));
        chosen.push_back(*found);
    }
    return wanted.isEmpty() ? all : chosen;
}

void downloadMatches(Catalogue& catalogue, const std::vector<RemoteMatch>& matches, const QString& folder,
                     const Progress& progress) {
    if (const qint64 size = roughSizeMissing(matches, folder); size > 0)
        tell(Tr::tr("Downloading about %1").arg(QLocale().formattedDataSize(size, 1, QLocale::DataSizeSIFormat)));
    const QStringList failures = catalogue.download(matches, folder, progress);
    for (const QString& failure : failures)
        tell(failure);
    if (!failures.isEmpty())
        throw Error(Tr::tr("%n match(es) did not arrive; the same command fetches only what is missing", nullptr,
                           int(failures.size())));
    tell(Tr::tr("%n match(es) in %1", nullptr, int(matches.size())).arg(folder));
}

void runGet(const Arguments& arguments, const Progress& progress) {
    const std::vector<DataSet> sets = dataSets();
    const DataSet& set = *std::ranges::find(sets, arguments.text("SET"), &DataSet::key);
    const bool listOnly = arguments.has("--list");
    if (!listOnly && !arguments.has("--out"))
        throw UsageError(Tr::tr("give --out FOLDER to download, or --list to see what there is"));
    const bool hasCompetitions = set.publisher == Publisher::StatsBomb || set.publisher == Publisher::Wyscout;
    if (hasCompetitions && !listOnly && !arguments.has("--competition"))
        throw UsageError(Tr::tr("choose a competition with --competition; --list shows them"));
    tell(Tr::tr("Terms of %1: %2\nIn full: %3").arg(set.title, set.terms, set.termsAddress));

    Catalogue catalogue([](int seconds) { tell(pauseNotice(seconds)); });
    std::vector<Competition> competitions = catalogue.competitions(set.publisher, progress.silent());
    if (arguments.has("--competition")) {
        competitions = chosenCompetitions(competitions, arguments.text("--competition"));
    } else if (!competitions.empty()) {
        for (const Competition& competition : competitions)
            print(competition.key + '\t' + competition.title);
        return;
    } else {
        competitions.emplace_back();
    }
    std::vector<RemoteMatch> matches;
    for (const Competition& competition : competitions)
        std::ranges::move(catalogue.matches(set.publisher, competition.key, progress.silent()),
                          std::back_inserter(matches));
    matches = chosenMatches(matches, arguments.texts("--match"));
    if (!listOnly)
        return downloadMatches(catalogue, matches, arguments.text("--out"), progress);
    for (const RemoteMatch& match : matches)
        print(match.key + '\t' + match.date + '\t' + match.title);
}

Command getCommand() {
    QStringList keys;
    for (const DataSet& set : dataSets())
        keys << set.key;
    return {"get",
            mediaCommands().at("get"),
            {{"SET", Tr::tr("Whose data"), Option::Kind::Value, true, keys},
             {"--out", Tr::tr("The folder to fill, with one folder per match; files already there are kept")},
             {"--competition",
              Tr::tr("For StatsBomb and Wyscout: a competition and season, by the id or name that --list shows")},
             {"--match", Tr::tr("Only these matches, by the ids that --list shows"), Option::Kind::Values},
             {"--list", Tr::tr("Show the competitions or matches instead of downloading"), Option::Kind::Flag}},
            runGet};
}

const Registration getRegistration(getCommand);

} // namespace
} // namespace rondo::cli
