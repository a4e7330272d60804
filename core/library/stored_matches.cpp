#include "library/stored_matches.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"
#include "io/project/stored_json.h"
#include "library/open_match.h"
#include "match/identity.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QJsonDocument>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace rondo {
namespace {

constexpr int fingerprintLength = 12;

/// Tells whether the same files, unchanged, are being opened again.
QString stateTagOf(const QStringList& paths) {
    constexpr int mostFiles = 1000; // a folder with more is not one match
    QStringList facts;
    const auto note = [&](const QFileInfo& file) {
        facts << file.canonicalFilePath() + ' ' + QString::number(file.size()) + ' ' +
                     QString::number(file.lastModified().toMSecsSinceEpoch());
    };
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir())
            note(QFileInfo(path));
        for (QDirIterator file(path, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext() && facts.size() < mostFiles;)
            note(file.nextFileInfo());
    }
    facts.sort();
    return QCryptographicHash::hash(facts.join('\n').toUtf8(), QCryptographicHash::Sha1)
        .toHex()
        .left(fingerprintLength);
}

/// The club's usual pad, followed by the codes and labels that came with the files.
void adoptUsualLayout(Match& match) {
    const QJsonObject stored = QJsonDocument::fromJson(QSettings().value("labelling/layout").toByteArray()).object();
    if (stored.isEmpty())
        return;
    const CodeLayout imported = std::exchange(match.codes, layoutFromStored(stored));
    for (const Code& code : imported.codes) {
        const auto known = std::ranges::find(match.codes.codes, code.name, &Code::name);
        if (code.type == EventType::Other && known == match.codes.codes.end())
            match.codes.codes.push_back(code);
        else if (code.type == EventType::Other && code.colour)
            known->colour = code.colour;
    }
    for (const LabelGroup& group : imported.groups)
        if (std::ranges::count(match.codes.groups, group.name, &LabelGroup::name) == 0)
            match.codes.groups.push_back(group);
}

/// Tells apart matches whose files name no teams: by the file's name, or its folder's where that says more.
QString titleFromPaths(const QStringList& paths) {
    const QFileInfo first(QFileInfo(paths.front()).canonicalFilePath());
    if (first.isDir())
        return first.fileName();
    const bool isGeneric = QStringList{"tracking", "events", "gold"}.contains(first.baseName(), Qt::CaseInsensitive);
    return isGeneric ? first.dir().dirName() : first.completeBaseName();
}

StoredMatch storeUnderTag(Match match, const QString& tag, const Progress& progress) {
    match.orderEvents();
    match.coverContent();
    assignIds(match);
    const auto shared = std::make_shared<const Match>(std::move(match));
    QDir().mkpath(unnamedProjectFolder());
    try {
        return storeAs(
            QDir(unnamedProjectFolder()).filePath(safeFileName(shared->displayTitle()) + ' ' + tag + ".rondo"), shared,
            progress);
    } catch (const Error& error) {
        return {.match = shared,
                .isNew = true,
                .problem = Tr::tr("Your edits cannot be stored until you choose Save as. %1").arg(error.message())};
    }
}

QString freshTag() {
    return QUuid::createUuid().toString(QUuid::Id128).left(fingerprintLength);
}

StoredMatch openProjectFile(const QString& path, const Progress& progress) {
    StoredMatch stored{.path = QFileInfo(path).absoluteFilePath()};
    try {
        stored.lock = lockProject(stored.path);
    } catch (const Error& error) {
        stored = storeUnderTag(readProject(path, progress.part(0, 0.4)), freshTag(), progress.part(0.4, 1));
        stored.isNew = false;
        if (stored.problem.isEmpty())
            stored.problem =
                Tr::tr("%1. You are working on a copy, and the original stays as it is.").arg(error.message());
        return stored;
    }
    stored.match = std::make_shared<const Match>(readProject(path, progress));
    return stored;
}

} // namespace

std::unique_ptr<ProjectWriter> StoredMatch::makeWriter() const {
    return path.isEmpty() ? nullptr : std::make_unique<ProjectWriter>(path, lock, match);
}

StoredMatch openStored(const QStringList& paths, const std::optional<ReadOptions>& options, const Progress& progress) {
    if (paths.size() == 1 && isProjectFile(paths.front()))
        return openProjectFile(paths.front(), progress);
    QString tag = options ? freshTag() : stateTagOf(paths);
    QString problem;
    if (const QString earlier = options ? QString() : earlierProjectOf(paths); !earlier.isEmpty()) {
        try {
            StoredMatch stored = openProjectFile(earlier, progress);
            stored.resumed = true;
            return stored;
        } catch (const Error& error) {
            problem = Tr::tr("Your earlier work on these files could not be opened, so they were read afresh. %1")
                          .arg(error.message());
            tag = freshTag();
        }
    }
    Match match = openMatch(paths, options.value_or(ReadOptions()), progress.part(0, 0.85));
    adoptUsualLayout(match);
    if (match.title.isEmpty())
        match.title = titleFromPaths(paths);
    StoredMatch stored = storeUnderTag(std::move(match), tag, progress.part(0.85, 1));
    if (stored.problem.isEmpty())
        stored.problem = problem;
    return stored;
}

QString earlierProjectOf(const QStringList& paths) {
    const QFileInfoList found = QDir(unnamedProjectFolder()).entryInfoList({"* " + stateTagOf(paths) + ".rondo"});
    return found.isEmpty() ? QString() : found.front().absoluteFilePath();
}

StoredMatch storeUnnamed(Match match, const Progress& progress) {
    adoptUsualLayout(match);
    return storeUnderTag(std::move(match), freshTag(), progress);
}

StoredMatch storeAs(const QString& path, const MatchPtr& match, const Progress& progress) {
    writeProject(path, *match, progress);
    return {.match = match, .path = path, .lock = lockProject(path), .isNew = true};
}

QString unnamedProjectFolder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filePath("matches");
}

bool isUnnamedProject(const QString& path) {
    return !path.isEmpty() && QFileInfo(path).dir() == QDir(unnamedProjectFolder());
}

void setLayoutForNewMatches(const CodeLayout& layout) {
    QSettings().setValue("labelling/layout", QJsonDocument(storedJson(layout)).toJson(QJsonDocument::Compact));
}

} // namespace rondo
