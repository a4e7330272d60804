#include "library/open/season_file.h"

#include "base/parallel.h"
#include "base/video_signature.h"
#include "io/project/project_file.h"
#include "io/read/input/find_files.h"
#include "io/read/input/json_file.h"
#include "io/read/input/table.h"
#include "io/read/providers/pff_tables.h"
#include "io/read/statsbomb/statsbomb_files.h"
#include "io/read/wyscout/wyscout_files.h"
#include "io/text/event_json.h"
#include "io/text/export_marks.h"
#include "library/open/season_archive.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace rondo {
namespace {

/// Letters and digits that stand together, keeping "half 1" and the like as one.
const QRegularExpression& wordPattern() {
    static const QRegularExpression pattern(
        R"((?:(?:half|period|part)[ _-][1-5]|(?:first|second|1st|2nd)[ _-]half)(?![\p{L}\p{N}])|[\p{L}\p{N}]+)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

bool namesAPart(const QString& word) {
    static const QRegularExpression part(
        R"(^(?:(?:raw|meta|tracking|track|position(?:al)?|event|line-?up|roster|match|data|info(?:rmation)?|label|tag)s?)+$)"
        R"(|^(?:gold|observed|extrapolated|venue|home|away|team|f7|f24|ma1|ma3|ma25)$)"
        R"(|^(?:p|h|half|period|part)[ _-]?[1-5]$|^(?:first|second|1st|2nd)[ _-]?half$)",
        QRegularExpression::CaseInsensitiveOption);
    return part.match(word).hasMatch();
}

QStringList wordsOf(const QString& text) {
    QStringList words;
    for (QRegularExpressionMatchIterator next = wordPattern().globalMatch(text); next.hasNext();)
        words << next.next().captured();
    return words;
}

void describeName(const QString& relativePath, SeasonFile& file) {
    static const QRegularExpression ending(R"((\.[a-z][a-z0-9]{1,4})?(\.(gz|bz2|xz|zst))?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression digit("\\d");
    const qsizetype stemSize = ending.match(relativePath).capturedStart();
    const QStringList parts = relativePath.left(stemSize).split('/');
    for (qsizetype depth = 0; depth < parts.size(); ++depth) {
        const qsizetype wordsBefore = file.words.size();
        for (const QString& word : wordsOf(parts[depth])) {
            const QString blank = word.contains(digit) ? "#" : "*";
            if (namesAPart(word)) {
                file.shape += word.toLower();
                continue;
            }
            file.words << word;
            file.shape += file.shape.endsWith(blank) ? QString() : blank;
        }
        file.shape += '/';
        if (depth + 1 < parts.size() && file.words.size() > wordsBefore)
            file.folder = parts.mid(0, depth + 1);
    }
    file.shape += relativePath.mid(stemSize).toLower();
}

bool isOutputTable(const InputFile& file) {
    return std::ranges::any_of(std::array{"game_id,original_event_id,", "id,xg,match,", "team_name,"},
                               [&](const char* start) { return file.head().starts_with(start); });
}

bool isMarkedAsFiltered(const InputFile& file) {
    return file.looksLikeJson() ? file.headHas(eventsJsonFormat) && file.headHas(filteredJsonMark)
                                : findHeader(file, {"type", "source", filteredColumn}).has_value();
}

SeasonFile::Origin originOf(const QString& path, const InputFile& file, const Format& format) {
    using enum SeasonFile::Origin;
    const QString stem = QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName());
    const bool isCdfExport = path.endsWith(cdfMetadataEnding) || path.endsWith(cdfTrackingEnding) ||
                             (path.endsWith(".jsonl") && QFileInfo::exists(stem + cdfMetadataEnding));
    if (isCdfExport ||
        (format.stage == Format::Stage::Events &&
         (file.headHas(sportscodeExportMark) || file.headHas(eventsJsonFormat)) && !file.head().starts_with("period,")))
        return RondoExport;
    return file.head().starts_with("period,time,type,team,player,set_piece,x,y,end_time,") ||
                   file.head().starts_with("period,time,team,player,x,y")
               ? RondoLayout
               : Foreign;
}

/// Returns whether `file` is a match list.
bool addListedIds(const InputFile& file, QStringList& ids) {
    if (wyscout::isMatchList(file)) {
        const auto list = wyscout::readMatchList(file);
        for (const auto& [id, listing] : *list)
            ids << QString::number(id);
        return true;
    }
    if (!statsbomb::isMatchList(file))
        return false;
    for (const QJsonValue entry : statsbomb::readMatchList(file))
        ids << jsonText(entry["match_id"]);
    return true;
}

void recognise(SeasonFile& file, const Progress& progress) {
    using Role = SeasonFile::Role;
    if (isProjectFile(file.path)) {
        file.role = Role::Project;
        return;
    }
    if (isVideoFile(file.path)) {
        file.role = Role::Video;
        return;
    }
    if (const Format* format = seasonArchiveFormat(file.path)) {
        file.role = Role::Events;
        file.format = format;
        return;
    }
    try {
        const InputFiles insides = findInputFiles({file.path}, progress);
        for (const InputFile& inside : insides) {
            const Format* format = formatOf(inside);
            file.isLfsPointer |= inside.isLfsPointer();
            if (format && format->stage == Format::Stage::Metadata && addListedIds(inside, file.listedIds)) {
                file.role = std::min(file.role, Role::MatchList);
                continue;
            }
            if (format && insides.size() == 1 && (isPffMetadataTable(inside) || isPffRosterTable(inside))) {
                file.role = Role::MatchList;
                file.format = format;
                continue;
            }
            const Role role = !format ? (isOutputTable(inside) ? Role::Output : Role::Unknown)
                              : format->stage == Format::Stage::Tracking ? Role::Tracking
                              : format->stage == Format::Stage::Events   ? Role::Events
                                                                         : Role::Metadata;
            if (role < file.role) {
                file.role = role;
                file.format = format;
                if (role == Role::Events && wyscout::isEventsFile(inside))
                    file.matchId = QString::number(wyscout::statedMatchId(inside));
                if (format && format->hasFilePerPlayer) {
                    file.vest = surveyVestFile(inside);
                    file.vest.hasSeveralPlayers |= insides.size() > 1;
                }
                file.origin = format ? originOf(file.path, inside, *format) : file.origin;
                file.isFiltered = role == Role::Events && isMarkedAsFiltered(inside);
            }
        }
    } catch (const Error&) {
        file.role = Role::Unknown; // reading it as a match names the cause
    }
}

} // namespace

QStringList pathsOf(const FileList& files) {
    QStringList paths;
    for (const SeasonFile* file : files)
        paths << file->path;
    return paths;
}

std::vector<SeasonFile> seasonFiles(const QStringList& paths, const QString& ignoredFolder, const Progress& progress) {
    const auto absolute = [](const QString& path) { return QDir::cleanPath(QFileInfo(path).absoluteFilePath()); };
    QStringList found = filesBelow(paths);
    if (!ignoredFolder.isEmpty())
        found.removeIf([&](const QString& path) { return absolute(path).startsWith(absolute(ignoredFolder) + '/'); });

    // Names count from the folder that was given, not from what its files have in common, so that they stay the same
    // as matches are added.
    QString root;
    for (const QString& path : paths) {
        const QString own = absolute(path) + (paths.size() == 1 && QFileInfo(path).isDir() ? "/" : "");
        root = root.isNull() ? own.left(own.lastIndexOf('/') + 1) : root;
        while (!own.startsWith(root))
            root.truncate(root.chopped(1).lastIndexOf('/') + 1);
    }
    std::vector<SeasonFile> files(std::size_t(found.size()));
    parallelFor(
        files.size(),
        [&](std::size_t index) {
            files[index].path = found.at(qsizetype(index));
            describeName(absolute(files[index].path).mid(root.size()), files[index]);
            recognise(files[index], progress.silent());
        },
        progress);
    return files;
}

} // namespace rondo
