#include "library/library_shots.h"

#include "io/project/project_file.h"
#include "io/read/input/find_files.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace rondo {
namespace {

constexpr QLatin1String madeFromKey("shots_made_from");

QString stateOfFiles(const QStringList& paths) {
    QStringList state;
    for (const QString& path : filesBelow(paths))
        for (const QFileInfo& file : {QFileInfo(path), QFileInfo(path + "-wal")}) // where SQLite keeps the latest edits
            if (file.size() > 0)
                state << QString::number(file.size()) << QString::number(file.lastModified().toMSecsSinceEpoch());
    return state.join(' ');
}

/// Each shot takes its place and its players along, so that it needs no tracks.
Match withShotsAlone(const Match& match) {
    Match kept;
    static_cast<MatchSetup&>(kept) = match;
    kept.featureData = {};
    kept.videos.clear();
    kept.labelled = {};
    for (const Event* event : countedEvents(match)) {
        if (event->type == EventType::OwnGoal)
            kept.events.push_back(*event);
        if (event->type == EventType::Shot)
            kept.events.push_back(withFreezeFrame(match, *event));
    }
    // Which of them count is decided.
    for (Event& event : kept.events)
        event.review = Review::Accepted;
    return kept;
}

} // namespace

MatchOpener cachingOpener(const QString& cacheFolder, const MatchOpener& open, const QString& settings) {
    return [=](const QStringList& paths, const Progress& progress) {
        const QByteArray name = QCryptographicHash::hash(paths.join('\n').toUtf8(), QCryptographicHash::Md5).toHex();
        const QString cachePath = cacheFolder + '/' + QString::fromLatin1(name) + ".rondo";
        const QString madeFrom = stateOfFiles(paths) + ' ' + settings + ' ' + QCoreApplication::applicationVersion();
        try {
            if (Match cached = readProject(cachePath); cached.featureData.value(madeFromKey) == madeFrom)
                return cached;
        } catch (const Error&) {
            // Absent or damaged: it is made anew.
        }
        Match shots = withShotsAlone(open(paths, progress));
        shots.featureData[madeFromKey] = madeFrom;
        try {
            QDir().mkpath(cacheFolder);
            writeProject(cachePath, shots);
        } catch (const Error&) {
            // Without the cache it is only slower next time.
        }
        return shots;
    };
}

} // namespace rondo
