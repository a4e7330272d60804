#include "ui/media/video/live_recording.h"

#include "base/fingerprint.h"
#include "document/workspace.h"
#include "media/sync/attach.h"
#include "media/sync/footage_clock.h"
#include "media/sync/sync_points.h"
#include "ui/media/video/video_player.h"

#include <QFileInfo>

namespace rondo {

LiveRecording::LiveRecording(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.playhead(), &Playhead::moved, this, &LiveRecording::holdPlayhead);
    connect(&workspace, &Workspace::matchReplaced, this, [this] {
        grown_.clear();
        emit changed();
    });
    // Undoing an earlier edit of the videos brings back the length that they had then.
    workspace.onChange(MatchPart::Videos, this, [this] {
        if (!grown_.isEmpty())
            QTimer::singleShot(0, this, [this] { takeIn(true); });
    });
}

void LiveRecording::watch(VideoPlayer& player) {
    connect(&player, &VideoPlayer::grown, this, [this, &player](const QString& path) {
        const bool isFirst = grown_.isEmpty();
        grown_.insert(path, &player);
        takeIn(false);
        emit changed();
        if (isFirst)
            emit workspace_.offered(
                tr("%1 is still being recorded, and Rondo follows it.").arg(QFileInfo(path).fileName()),
                {{tr("Go to now"), [this] { goToNow(); }}}, true);
    });
}

bool LiveRecording::isGrowing(const VideoSource& video) const {
    const VideoPlayer* player = grown_.value(video.path);
    const FrameIndexPtr index = player ? player->indexOf(video.path) : nullptr;
    return index && index->isGrowing;
}

bool LiveRecording::isLive() const {
    return std::ranges::any_of(workspace_.match().videos,
                               [this](const VideoSource& video) { return isGrowing(video); });
}

void LiveRecording::takeIn(bool onlyIfShort) {
    for (std::size_t source = 0; source < workspace_.match().videos.size(); ++source) {
        const VideoSource video = workspace_.match().videos[source];
        const VideoPlayer* player = grown_.value(video.path);
        const FrameIndexPtr index = player ? player->indexOf(video.path) : nullptr;
        if (index && (!onlyIfShort || sizeInFingerprint(video.fingerprint) < index->bytes))
            workspace_.document().amend([&](Match& match) { growVideo(match, source, index->info, index->isGrowing); });
    }
}

void LiveRecording::goToNow() {
    // New pictures come in batches, and this much in hand lets them play without a halt.
    constexpr Micros inHand = 250'000;
    const Match& match = workspace_.match();
    for (std::size_t source = 0; source < match.videos.size(); ++source) {
        const VideoPlace now{source, std::max<Micros>(0, match.videos[source].duration - inHand)};
        if (const std::optional<Moment> moment = momentInVideo(match, now); moment && isGrowing(match.videos[source])) {
            Playhead& playhead = workspace_.playhead();
            playhead.setLooping(false);
            playhead.setSpeed(1);
            playhead.seek(*moment);
            playhead.play();
            return;
        }
    }
    if (isLive())
        emit workspace_.noticed(tr("Mark this period's kick-off in the video first."));
}

/// At the last picture the playhead waits for the next, and playing faster than the match ends there.
void LiveRecording::holdPlayhead() {
    const Match& match = workspace_.match();
    Playhead& playhead = workspace_.playhead();
    if (grown_.isEmpty() || findInVideos(match.videos, playhead.moment()))
        return;
    for (std::size_t source = 0; source < match.videos.size(); ++source) {
        const VideoSource& video = match.videos[source];
        const Micros past = video.sync.toVideo(playhead.moment()).value_or(0) - video.duration;
        const bool hasRunPast = setsClock(match, source) || (playhead.playing() && past < oneSecond);
        const std::optional<Moment> last = momentInVideo(match, {source, video.duration - 1000});
        if (past >= 0 && hasRunPast && isGrowing(video) && last && findInVideos(match.videos, *last)) {
            playhead.setSpeed(std::min(playhead.speed(), 1.0));
            return playhead.seek(*last);
        }
    }
}

} // namespace rondo
