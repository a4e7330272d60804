#include "media/sync/attach.h"

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/tr.h"
#include "match/video_clock.h"
#include "media/sync/footage_clock.h"

#include <QDir>
#include <QFileInfo>

namespace rondo {
namespace {

/// By content; by path only where a project of format 1 has no fingerprint.
bool isSameVideo(const VideoSource& video, const QString& path, const QString& fingerprint) {
    if (!video.fingerprint.isEmpty())
        return video.fingerprint == fingerprint;
    // To QFileInfo, any two files that do not exist are equal.
    return video.path == path || (QFileInfo::exists(path) && QFileInfo(video.path) == QFileInfo(path));
}

int guessAngle(const Match& match, Micros duration) {
    Micros matchLength = 0;
    for (const Period& period : match.periods)
        matchLength += period.span.duration();
    if (clockFollowsVideo(match))
        matchLength = oneSecond * 90 * 60;
    const int last = match.videos.back().angle;
    Micros filmed = 0;
    for (const VideoSource& video : match.videos)
        filmed += video.angle == last ? video.duration : 0;
    return filmed >= matchLength * 3 / 4 && duration >= matchLength / 3 ? last + 1 : last;
}

/// Where the footage is the clock, its periods grow with it, and labels stay on their frames.
void lengthenVideo(Match& match, std::size_t source, Micros duration) {
    if (!setsClock(match, source)) {
        match.videos[source].duration = duration;
        return;
    }
    // A period that runs on into the next file would have the new footage put in its middle, so it is left out.
    const int period =
        match.videos[source].sync.points.empty() ? 0 : match.videos[source].sync.points.back().match.period;
    const auto goesOn = [&](const VideoSource& later) { return later.angle == 0 && later.sync.covers(period); };
    if (std::ranges::any_of(std::span(match.videos).subspan(source + 1), goesOn))
        return;
    match.videos[source].duration = duration;
    setKickOffs(match, kickOffsOf(match));
}

} // namespace

QStringList withoutExportedClips(QStringList paths) {
    paths.removeIf([](const QString& path) {
        try {
            return readVideoHeader(path).isExportedClip;
        } catch (const Error&) {
            return true; // such as a photo in a video's container
        }
    });
    return paths;
}

bool hasVideo(const MatchSetup& match, const QString& path) {
    const QString fingerprint = fingerprintOf(path);
    return std::ranges::any_of(match.videos, [&](const VideoSource& own) {
        return isSameVideo(own, path, fingerprint) && presenceOf(own) == VideoPresence::Present;
    });
}

void attachVideos(Match& match, const std::vector<VideoInfo>& videos, VideoRole role) {
    if (videos.empty())
        return;
    const bool isUnfilmed = match.videos.empty() && !match.tracking;
    const bool isTagged = isUnfilmed && !match.events.empty() && match.formats == QStringList{"Sportscode XML"};
    const VideoSync tagClock = isTagged ? VideoClock(match).sync() : VideoSync();
    if (isTagged || (isUnfilmed && match.events.empty() && match.clockRuns.empty()))
        match.clockIsFootage = true;
    const std::size_t known = match.videos.size();
    for (const VideoInfo& video : videos) {
        const auto own = std::ranges::find_if(match.videos, [&](const VideoSource& attached) {
            return isSameVideo(attached, video.path, video.fingerprint) ||
                   holdsContent(video.path, attached.fingerprint);
        });
        if (own != match.videos.end()) {
            if (!own->fingerprint.isEmpty() &&
                (own->fingerprint != video.fingerprint || presenceOf(*own) != VideoPresence::Present))
                relinkVideo(match, std::size_t(own - match.videos.begin()), video);
            continue;
        }
        const bool opensCamera = role == VideoRole::NewCamera && match.videos.size() == known;
        const bool isNextPart = match.videos.size() > known && !match.videos.back().continuedIn.isEmpty();
        const int angle = match.videos.empty()       ? 0
                          : isNextPart               ? match.videos.back().angle
                          : role == VideoRole::Guess ? guessAngle(match, video.duration)
                                                     : match.videos.back().angle + int(opensCamera);
        match.videos.push_back({.path = video.path,
                                .angle = angle,
                                .duration = video.duration,
                                .fingerprint = video.fingerprint,
                                .continuedIn = video.continuedIn});
    }
    if (isTagged)
        match.videos.front().sync = tagClock;
    if (!clockFollowsVideo(match) || match.videos.size() == known || match.videos[known].angle != 0)
        return;
    KickOffs kickOffs = kickOffsOf(match);
    kickOffs.try_emplace(1, 0);
    std::vector<std::size_t> recordings;
    for (std::size_t source = 0; source < match.videos.size(); ++source)
        if (match.videos[source].angle == 0 && startsRecording(match.videos, source))
            recordings.push_back(source);
    if (recordings.size() == 2 && !isTagged)
        kickOffs.try_emplace(2, footageStart(match, recordings[1]));
    setKickOffs(match, kickOffs);
}

Match matchFromVideos(const QStringList& paths, const Progress& progress) {
    Match match;
    attachVideos(match, probeVideos(paths, progress));
    if (!match.videos.empty())
        match.title = QFileInfo(match.videos.front().path).completeBaseName();
    match.formats << "Video";
    return match;
}

void detachVideo(Match& match, std::size_t source) {
    if (setsClock(match, source))
        match.clockIsFootage = false;
    match.videos.erase(match.videos.begin() + std::ptrdiff_t(source));
}

void relinkVideo(Match& match, std::size_t source, const VideoInfo& found) {
    VideoSource& video = match.videos[source];
    const Micros growth = found.duration - video.duration;
    const bool hasSameStart = holdsContent(found.path, video.fingerprint);
    const bool isInSamePlace = QFileInfo(found.path) == QFileInfo(video.path);
    if (!hasSameStart && (growth < -sameLengthWithin || (growth > sameLengthWithin && !isInSamePlace)))
        throw Error::inFile(found.path, Tr::tr("this video lasts %1, but the one that was synced lasts %2. Add it as "
                                               "a new video and sync that.")
                                            .arg(formatDuration(found.duration), formatDuration(video.duration)));
    video.fingerprint = found.fingerprint;
    const QDir oldFolder = QFileInfo(std::exchange(video.path, found.path)).dir();
    if (growth > sameLengthWithin)
        lengthenVideo(match, source, found.duration);
    for (VideoSource& other : match.videos) {
        VideoSource beside = other;
        beside.path = QDir::cleanPath(QFileInfo(found.path).dir().filePath(oldFolder.relativeFilePath(other.path)));
        if (presenceOf(other) != VideoPresence::Present && presenceOf(beside) == VideoPresence::Present)
            other = beside;
    }
}

void growVideo(Match& match, std::size_t source, const VideoInfo& found, bool isGrowing) {
    constexpr Micros leastRoom = 3 * oneSecond;
    constexpr Micros newRoom = 15 * oneSecond;
    const std::vector<Period> before = match.periods;
    match.videos[source].fingerprint = found.fingerprint;
    lengthenVideo(match, source, std::max(found.duration, match.videos[source].duration));
    if (isGrowing && setsClock(match, source) && before.size() == match.periods.size()) {
        Micros& end = match.periods.back().span.end;
        end = before.back().span.end >= end + leastRoom ? before.back().span.end : end + newRoom;
    }
}

bool hasGrown(const VideoSource& video) {
    return QFileInfo(video.path).size() > sizeInFingerprint(video.fingerprint) &&
           holdsContent(video.path, video.fingerprint);
}

MatchPtr withVideoFingerprints(const MatchPtr& match) {
    if (std::ranges::none_of(match->videos, &QString::isEmpty, &VideoSource::fingerprint))
        return match;
    auto known = std::make_shared<Match>(*match);
    for (VideoSource& video : known->videos)
        if (video.fingerprint.isEmpty() && presenceOf(video) == VideoPresence::Present)
            video.fingerprint = fingerprintOf(video.path);
    return known;
}

} // namespace rondo
