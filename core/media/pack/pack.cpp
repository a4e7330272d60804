#include "media/pack/pack.h"

#include "base/draft.h"
#include "base/error.h"
#include "base/files.h"
#include "base/fingerprint.h"
#include "base/free_name.h"
#include "base/tr.h"
#include "io/project/playlist_file.h"
#include "io/project/project_file.h"
#include "match/camera.h"
#include "match/match_day.h"
#include "media/clips/export_clips.h"
#include "media/video/frame_index.h"

#include <QDir>
#include <QTemporaryDir>
#include <QUuid>

namespace rondo {
namespace {

constexpr Micros packedHandle = 3 * oneSecond;

/// Has `fill` fill a hidden folder, which then takes the name `folder`.
void writePack(const QString& folder, const std::function<void(const QDir&)>& fill) {
    const QFileInfo target(QDir::cleanPath(QDir(folder).absolutePath()));
    if (target.exists() &&
        !(target.isDir() && QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)))
        throw Error::inFile(folder, Tr::tr("a pack needs a new or empty folder"));
    const QTemporaryDir draft(target.dir().filePath(".rondo-pack-XXXXXX"));
    if (!draft.isValid() || !QDir(draft.path()).mkdir("pack"))
        throw Error::inFile(folder, Tr::tr("cannot make the folder"));
    fill(QDir(draft.filePath("pack")));
    QDir().rmdir(target.filePath());
    if (!QDir().rename(draft.filePath("pack"), target.filePath()))
        throw Error::inFile(folder, Tr::tr("cannot make the folder"));
}

QString packedProjectPath(const QDir& folder, const MatchSetup& match) {
    return freePath(folder.filePath(safeFileName(datedTitle(match))), ".rondo");
}

void copyVideo(const VideoSource& video, const QString& path, const Progress& progress) {
    constexpr qint64 blockBytes = 4 << 20;
    QFile from(video.path);
    if (!from.open(QIODevice::ReadOnly))
        throw Error::inFile(video.path, from.errorString());
    if (!video.fingerprint.isEmpty() && !holdsContent(video.path, video.fingerprint))
        throw Error::inFile(video.path, Tr::tr("this is not the video that was attached"));
    Draft to(path);
    // A recording may still be growing.
    for (const qint64 size = from.size(); from.pos() < size;) {
        const QByteArray block = from.read(blockBytes);
        if (block.isEmpty())
            throw Error::inFile(video.path, from.errorString());
        to.write(block);
        progress.report(std::min(1.0, double(from.pos()) / double(size)));
    }
    to.publish();
}

/// The camera of the part of its video from `start` to `end`.
SharedCamera cameraOfPart(const Camera& whole, Micros start, Micros end) {
    Camera part{.moves = whole.moves};
    if (const std::optional<CameraPose> pose = whole.poseAt(start))
        part.calibrations = {{0, {}, *pose}};
    std::vector<CameraPath::Key> keys;
    const std::span<const CameraPath::Key> all = whole.path.keys();
    for (std::size_t index = 0; index < all.size(); ++index)
        if (all[std::min(index + 1, all.size() - 1)].time >= start && all[index > 0 ? index - 1 : 0].time <= end)
            keys.push_back({all[index].time - start, all[index].pose, all[index].joined && !keys.empty()});
    part.path = CameraPath(keys);
    return SharedCamera(part);
}

/// What each video shows of `clips`, with the handles, by its place in the match.
std::map<std::size_t, Stretches> partsShowing(const std::vector<Clip>& clips, const MatchSetup& match) {
    std::map<std::size_t, Stretches> parts;
    for (const Clip& clip : clips) {
        for (const Moment moment : {clip.span.start(), Moment{clip.span.period, clip.span.end - 1}}) {
            const std::optional<VideoPlace> place =
                clip.isSlide() ? std::nullopt : findInVideos(match.videos, moment, clip.angle);
            if (!place)
                continue;
            const Micros videoStart = moment.time - place->time;
            parts[place->source].add(
                {moment.period, std::max(clip.span.begin - packedHandle, videoStart),
                 std::min(clip.span.end + packedHandle, videoStart + match.videos[place->source].duration)});
        }
    }
    return parts;
}

VideoSource cutPart(const CountedPtr& match, const VideoSource& video, Stretch span, const QString& path,
                    const Progress& progress) {
    const FrameIndexPtr index = indexVideo(video, progress.silent());
    const Micros time = video.sync.toVideo(span.start(), VideoSync::InCut::Nearest).value_or(0);
    const Micros frameStart = index->times[index->frameAt(time)];
    exportClips({.clips = {{.span = span, .angle = video.angle}}}, ClipMatches::only(match), {.captions = false}, path,
                progress);
    return {.path = path,
            .angle = video.angle,
            .duration = span.duration(),
            .sync = {{{span.start() - (time - frameStart), 0}}},
            .fingerprint = fingerprintOf(path),
            .camera = cameraOfPart(*video.camera, frameStart, frameStart + span.duration())};
}

/// Leaves the facts of the match, and takes out what the club wrote about anything but `clips`.
void removeOtherRemarks(Match& match, const std::vector<Clip>& clips) {
    const auto isShown = [&](const Event& event) {
        return std::ranges::any_of(clips, [&](const Clip& clip) {
            return !clip.isSlide() && (clip.event == event.id || clip.span.contains(event.at));
        });
    };
    std::erase_if(match.events, [&](const Event& event) {
        return event.type == EventType::Other && event.source == Source::Labelled && !isShown(event);
    });
    for (Event& event : match.events)
        if (!isShown(event))
            event.note.clear();
    match.reportNotes.clear();
    match.savedFilters = {};
    match.sportscode.file.clear();
    match.sportscode.instances.clear();
}

void packClipsOfMatch(const CountedPtr& match, const Playlist& playlist, const QDir& folder, const Progress& progress) {
    const QString project = packedProjectPath(folder, *match);
    const std::map<std::size_t, Stretches> parts = partsShowing(playlist.clips, *match);
    Micros total = 1;
    for (const auto& [source, spans] : parts)
        total += spans.duration();
    Match packed = *match;
    packed.videos.clear();
    packed.sources.clear();
    packed.clockIsFootage = false;
    packed.playlists = {playlist};
    removeOtherRemarks(packed, playlist.clips);
    Micros done = 0;
    for (const auto& [source, spans] : parts) {
        for (const Stretch& span : spans) {
            const QString path = project.chopped(6) + QString(" %1.mp4").arg(packed.videos.size() + 1);
            const Micros before = std::exchange(done, done + span.duration());
            packed.videos.push_back(
                cutPart(match, match->videos[source], span, path,
                        progress.part(double(before) / double(total), double(done) / double(total))));
        }
    }
    writeProject(project, packed, progress.silent());
}

} // namespace

void packMatch(const Match& match, const QString& folder, const Progress& progress) {
    writePack(folder, [&](const QDir& draft) {
        Match packed = match;
        packed.sources.clear(); // or opening those files here would lead to the copy
        const double steps = double(packed.videos.size()) + 0.1;
        QHash<QString, QString> copies;
        for (std::size_t index = 0; index < packed.videos.size(); ++index) {
            VideoSource& video = packed.videos[index];
            if (!copies.contains(video.path)) {
                const QFileInfo file(video.path);
                copies[video.path] = freePath(draft.filePath(file.completeBaseName()),
                                              file.fileName().mid(file.completeBaseName().size()));
                copyVideo(video, copies[video.path], progress.part(double(index) / steps, double(index + 1) / steps));
            }
            video.path = copies[video.path];
        }
        writeProject(packedProjectPath(draft, packed), packed, progress.part(double(packed.videos.size()) / steps, 1));
    });
}

void packPlaylist(const Playlist& playlist, const ClipMatches& matches, const QString& folder,
                  const Progress& progress) {
    std::map<QString, std::vector<Clip>> clipsByMatch;
    std::vector<Clip> waiting;
    QString last;
    for (const Clip& clip : playlist.clips) {
        waiting.push_back(clip);
        if (!clip.isSlide())
            std::ranges::copy(std::exchange(waiting, {}), std::back_inserter(clipsByMatch[last = clip.match]));
    }
    if (clipsByMatch.empty())
        throw Error(Tr::tr("There are no clips to export."));
    std::ranges::copy(waiting, std::back_inserter(clipsByMatch[last]));
    writePack(folder, [&](const QDir& draft) {
        double done = 0;
        for (auto& [id, clips] : clipsByMatch) {
            const double before = std::exchange(done, done + double(clips.size()) / double(playlist.clips.size()));
            const CountedPtr match = matches.open(*std::ranges::find_if_not(clips, &Clip::isSlide), progress.silent());
            for (Clip& clip : clips)
                clip.match = clip.matchTitle = QString();
            packClipsOfMatch(match, {playlist.name, clips}, draft, progress.part(before, done));
        }
        if (clipsByMatch.size() > 1)
            writePackedPlaylist(draft.path(),
                                {playlist.name, playlist.clips, QUuid::createUuid().toString(QUuid::Id128)});
    });
}

} // namespace rondo
