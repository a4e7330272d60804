#include "library/stored_matches.h"

#include "base/error.h"
#include "base/files.h"
#include "base/fingerprint.h"
#include "base/tr.h"
#include "io/project/stored_json.h"
#include "match/identity.h"

#include <QDir>
#include <QJsonDocument>
#include <QSettings>
#include <QStandardPaths>

namespace rondo {
namespace {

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

QString tagOf(const QString& id) {
    return digestOf(id.toUtf8()).left(12);
}

/// "TITLE TAG.rondo", with a number after the tag where the match has such a project already.
QString unnamedPathFor(const Match& match) {
    const QString stem =
        QDir(unnamedProjectFolder()).filePath(safeFileName(match.displayTitle()) + ' ' + tagOf(match.id));
    QString path = stem + ".rondo";
    for (int copy = 2; QFileInfo::exists(path); ++copy)
        path = stem + QString(" %1.rondo").arg(copy);
    return path;
}

StoredMatch storeInDataFolder(Match match, const Progress& progress) {
    match.orderEvents();
    match.coverContent();
    assignIds(match);
    const auto shared = std::make_shared<const Match>(std::move(match));
    QDir().mkpath(unnamedProjectFolder());
    try {
        return storeAs(unnamedPathFor(*shared), shared, progress);
    } catch (const Error& error) {
        return {.match = shared,
                .isNew = true,
                .problem = Tr::tr("Your edits cannot be stored until you choose Save as. %1").arg(error.message())};
    }
}

} // namespace

std::unique_ptr<ProjectWriter> StoredMatch::makeWriter() const {
    return path.isEmpty() ? nullptr : std::make_unique<ProjectWriter>(path, lock, match);
}

StoredMatch openStored(const QString& path, const Progress& progress) {
    StoredMatch stored{.path = QFileInfo(path).absoluteFilePath()};
    try {
        stored.lock = lockProject(stored.path);
    } catch (const Error& error) {
        stored = storeInDataFolder(readProject(path, progress.part(0, 0.4)), progress.part(0.4, 1));
        stored.isNew = false;
        if (stored.problem.isEmpty())
            stored.problem =
                Tr::tr("%1. You are working on a copy, and the original stays as it is.").arg(error.message());
        return stored;
    }
    stored.match = std::make_shared<const Match>(readProject(path, progress));
    return stored;
}

QStringList unnamedProjectsOf(const QString& id) {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(unnamedProjectFolder()).entryInfoList({"* " + tagOf(id) + "*.rondo"}, QDir::Files, QDir::Time))
        paths << file.absoluteFilePath();
    return paths;
}

StoredMatch storeUnnamed(Match match, const Progress& progress) {
    adoptUsualLayout(match);
    return storeInDataFolder(std::move(match), progress);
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
