#include "media/sync/recordings.h"

#include <QCollator>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace rondo {
namespace {

/// GoPro puts the chapter before the recording's number: GH020123.MP4 follows GH010123.MP4, and on early models
/// GP010123.MP4 follows GOPR0123.MP4.
struct GoProChapter {
    QString recording; ///< with the folder
    int number = 0;

    static std::optional<GoProChapter> of(const QString& path) {
        static const QRegularExpression name(R"(^(?:GOPR|G[HXP](\d\d))(\d{4})\.mp4$)",
                                             QRegularExpression::CaseInsensitiveOption);
        const QFileInfo file(path);
        const QRegularExpressionMatch found = name.match(file.fileName());
        if (!found.hasMatch())
            return std::nullopt;
        return GoProChapter{file.dir().filePath("GOPR" + found.captured(2)), found.captured(1).toInt()};
    }
};

QString sortingNameOf(const QString& path) {
    const std::optional<GoProChapter> chapter = GoProChapter::of(path);
    return chapter ? chapter->recording + '-' + QString::number(chapter->number) : path;
}

/// Files state when they were filmed in whole seconds.
constexpr Micros filmingTimeRounding = 1'100'000;

void sortByFilmingTime(std::vector<VideoInfo>& videos) {
    if (!std::ranges::all_of(videos, [](const VideoInfo& video) { return video.filmedAt.has_value(); }))
        return;
    std::vector<VideoInfo> sorted = videos;
    std::ranges::stable_sort(sorted, {}, &VideoInfo::filmedAt);
    // GoPro gives all chapters the time of the first.
    const auto overlap = [](const VideoInfo& earlier, const VideoInfo& later) {
        const bool areChapters = earlier.filmedAt == later.filmedAt && GoProChapter::of(later.path);
        return !areChapters && *later.filmedAt < *earlier.filmedAt + earlier.duration - 2 * filmingTimeRounding;
    };
    if (std::ranges::adjacent_find(sorted, overlap) == sorted.end())
        videos = std::move(sorted);
}

bool mayBeParts(const VideoInfo& earlier, const VideoInfo& later) {
    return QFileInfo(earlier.path).path() == QFileInfo(later.path).path() && earlier.size == later.size &&
           earlier.path != later.path;
}

/// A stream's clock runs on through a split. Up to the next keyframe, frames can be decoded only from the part before.
bool streamGoesOn(const VideoInfo& earlier, const VideoInfo& later) {
    constexpr Micros rounding = oneSecond / 2;
    constexpr Micros longestRun = 12 * oneSecond;
    if (!earlier.streamClock || !later.streamClock || !mayBeParts(earlier, later))
        return false;
    const Micros end = earlier.streamClock->firstKeyframe + earlier.duration;
    return std::abs(later.streamClock->firstPacket - end) < rounding &&
           later.streamClock->firstKeyframe > std::max(end - rounding, earlier.streamClock->firstKeyframe) &&
           later.streamClock->firstKeyframe < end + longestRun;
}

/// Moves each part of a stream behind the one that it goes on from.
void chainStreams(std::vector<VideoInfo>& videos) {
    std::vector<VideoInfo> chained;
    while (!videos.empty()) {
        const auto followsChain = [&](const VideoInfo& video) { return streamGoesOn(chained.back(), video); };
        const auto followsNone = [&](const VideoInfo& video) {
            return std::ranges::none_of(videos, [&](const VideoInfo& other) { return streamGoesOn(other, video); });
        };
        auto next = chained.empty() ? videos.end() : std::ranges::find_if(videos, followsChain);
        // Clocks only run forwards, so some file follows no other.
        if (next == videos.end())
            next = std::ranges::find_if(videos, followsNone);
        chained.push_back(std::move(*next));
        videos.erase(next);
    }
    videos = std::move(chained);
}

bool isNextChapter(const VideoInfo& earlier, const VideoInfo& later) {
    const std::optional<GoProChapter> from = GoProChapter::of(earlier.path);
    const std::optional<GoProChapter> to = GoProChapter::of(later.path);
    if (from && to)
        return from->recording == to->recording && from->number + 1 == to->number;
    return earlier.filmedAt && later.filmedAt && mayBeParts(earlier, later) &&
           std::abs(*later.filmedAt - *earlier.filmedAt - earlier.duration) < filmingTimeRounding;
}

std::optional<std::size_t> partBefore(const std::vector<VideoSource>& videos, std::size_t source) {
    return source > 0 && nextPartOf(videos, source - 1) ? std::optional(source - 1) : std::nullopt;
}

} // namespace

std::vector<VideoInfo> probeVideos(QStringList paths, const Progress& progress) {
    QCollator byName{QLocale(QLocale::English)};
    byName.setNumericMode(true);
    std::sort(paths.begin(), paths.end(),
              [&](const QString& a, const QString& b) { return byName(sortingNameOf(a), sortingNameOf(b)); });
    std::vector<VideoInfo> videos;
    const auto shareOf = [&](std::size_t count) { return double(count) / double(paths.size()); };
    for (const QString& path : paths)
        videos.push_back(probeVideo(path, progress.part(shareOf(videos.size()), shareOf(videos.size() + 1))));
    sortByFilmingTime(videos);
    chainStreams(videos);
    for (std::size_t later = 1; later < videos.size(); ++later) {
        VideoInfo& earlier = videos[later - 1];
        const bool isSplit = streamGoesOn(earlier, videos[later]);
        if (isSplit)
            earlier.duration = videos[later].streamClock->firstKeyframe - earlier.streamClock->firstKeyframe;
        if (isSplit || isNextChapter(earlier, videos[later]))
            earlier.continuedIn = QFileInfo(videos[later].path).fileName();
    }
    return videos;
}

std::optional<std::size_t> nextPartOf(const std::vector<VideoSource>& videos, std::size_t source) {
    const std::size_t next = source + 1;
    const bool follows = next < videos.size() && videos[next].angle == videos[source].angle &&
                         !videos[source].continuedIn.isEmpty() &&
                         QFileInfo(videos[next].path).fileName() == videos[source].continuedIn;
    return follows ? std::optional(next) : std::nullopt;
}

bool startsRecording(const std::vector<VideoSource>& videos, std::size_t source) {
    return !partBefore(videos, source);
}

void shareSync(std::vector<VideoSource>& videos, std::size_t source) {
    const auto copy = [&](std::size_t from, std::size_t to, Micros shift) {
        videos[to].sync = videos[from].sync;
        for (SyncPoint& point : videos[to].sync.points)
            point.video += shift;
    };
    for (std::size_t part = source; nextPartOf(videos, part); ++part)
        copy(part, part + 1, -videos[part].duration);
    for (std::size_t part = source; partBefore(videos, part); --part)
        copy(part, part - 1, videos[part - 1].duration);
}

} // namespace rondo
