#pragma once

#include "io/opendata/downloader.h"

#include <QJsonArray>

#include <vector>

namespace rondo {

enum class Publisher : std::uint8_t { Metrica, Dfl, SkillCorner, StatsBomb, Wyscout };

/// Its texts are translated.
struct DataSet {
    Publisher publisher = Publisher::Metrica;
    QString key; ///< on the command line and as a folder; never changes
    QString title;
    QString content;
    QString terms; ///< a summary; the publisher's own words are at `termsAddress`
    QString termsAddress;
};

std::vector<DataSet> dataSets();

/// One season of a competition.
struct Competition {
    QString key; ///< the id of the competition, and for StatsBomb that of the season: "43/106"
    QString title;
};

struct RemoteMatch {
    QString key; ///< also the name of its folder
    QString title;
    QString date;
    std::vector<RemoteFile> files;

    qint64 roughSize() const;
    /// Its files below `folder`, whether or not they are there yet.
    QStringList pathsIn(const QString& folder) const;
    bool isIn(const QString& folder) const;
};

/// The matches of a set that is complete, and so needs no index; empty for the others.
std::vector<RemoteMatch> knownMatches(Publisher publisher);
/// Bytes of the matches that are not in `folder` yet.
qint64 roughSizeMissing(const std::vector<RemoteMatch>& matches, const QString& folder);

/// Lists and downloads what the publishers offer. It blocks, like Downloader, and throws Error.
/// The publishers' indexes are kept for a day, and for as long as the network is out of reach.
class Catalogue {
public:
    explicit Catalogue(PauseSink pauseBegins = {}) : downloader_(std::move(pauseBegins)) {}

    /// Empty for a publisher whose matches come as one list.
    std::vector<Competition> competitions(Publisher publisher, const Progress& progress);
    std::vector<RemoteMatch> matches(Publisher publisher, const QString& competitionKey, const Progress& progress);
    /// Fetches only the files that are not there yet. Goes on past a match that fails, and returns "TITLE: CAUSE" for
    /// each, unless several fail in a row.
    QStringList download(const std::vector<RemoteMatch>& matches, const QString& folder, const Progress& progress);

private:
    /// The path of the kept copy.
    QString fetchIndex(const QString& address, const Progress& progress);
    std::vector<RemoteMatch> wyscoutMatches(const QString& competitionKey, const Progress& progress);
    QJsonArray index(const QString& address, const Progress& progress);

    Downloader downloader_;
};

/// Where the window keeps a set's downloads.
QString openDataFolder(const DataSet& set);

} // namespace rondo
