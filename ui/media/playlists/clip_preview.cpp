#include "ui/media/playlists/clip_preview.h"

#include "base/tr.h"
#include "match/frame_step.h"
#include "render/palette.h"

#include <QPainter>
#include <QSettings>

namespace rondo {

ClipPreview::ClipPreview(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), player_(new VideoPlayer(workspace.jobs(), this)),
      nextPlayer_(new VideoPlayer(workspace.jobs(), this)), clip_{.slide = 1} {
    setAttribute(Qt::WA_OpaquePaintEvent);
    for (VideoPlayer* player : {player_, nextPlayer_}) {
        player->setMuted(QSettings().value("video/muted").toBool());
        connect(player, &VideoPlayer::changed, this, &ClipPreview::updatePlayers);
        // Opening a match cancels whatever a player was opening, which must not count as a failure.
        connect(&workspace, &Workspace::matchReplaced, player, &VideoPlayer::forget);
    }
    connect(&ClipMatchLoader::of(workspace), &ClipMatchLoader::changed, this, &ClipPreview::updatePlayers);
}

void ClipPreview::showInstant(const Clip& clip, const Clip::Instant& instant, double speed) {
    if (next_ == clip && clip_ != clip) {
        std::swap(player_, nextPlayer_);
        next_.reset();
    }
    clip_ = clip;
    instant_ = {instant.moment, instant.freeze ? clip_.freezeAt(instant.moment.time) : nullptr, instant.elapsed};
    speed_ = speed;
    updatePlayers();
}

void ClipPreview::prepare(const std::optional<Clip>& clip) {
    if (std::exchange(next_, clip) != clip)
        updatePlayers();
}

void ClipPreview::setView(ClipView view) {
    if (std::exchange(view_, view) != view)
        updatePlayers();
}

void ClipPreview::setCaptions(bool captions) {
    captions_ = captions;
    update();
}

void ClipPreview::updatePlayers() {
    const auto placeIn = [this](const CountedPtr& match, const Clip& clip, const Clip::Instant& instant) {
        return match && view_ != ClipView::Pitch ? videoShown(match->videos, clip, instant) : std::nullopt;
    };
    ClipMatchLoader& loader = ClipMatchLoader::of(workspace_);
    found_ = clip_.isSlide() ? ClipMatchLoader::Found() : loader.find(clip_);
    place_ = placeIn(found_.match, clip_, instant_);
    if (const int width = clipLayout().video.width(); width > 0)
        player_->setWidthNeeded(qRound(width * devicePixelRatio() * clip_.zoom.factor));
    player_->show(video(), place_ ? place_->time : 0, speed_);

    // The next clip waits its turn, so as not to slow the first frame of this one.
    if (!waiting() || !next_) {
        const CountedPtr match = next_ && !next_->isSlide() ? loader.find(*next_).match : nullptr;
        const std::optional<VideoPlace> place = match ? placeIn(match, *next_, next_->at(0)) : std::nullopt;
        if (place)
            nextPlayer_->setWidthNeeded(qRound(width() * devicePixelRatio() * next_->zoom.factor));
        // At this speed the player decodes ahead, and is silent.
        nextPlayer_->show(place ? &match->videos[place->source] : nullptr, place ? place->time : 0, 0.5);
    }
    update();
}

ClipLayout ClipPreview::clipLayout() const {
    QSize videoSize;
    if (video() && player_->shown().failure.isEmpty()) {
        const FrameIndexPtr index = player_->indexOf(video()->path);
        videoSize = index ? index->info.size : QSize(16, 9);
    }
    return ClipLayout::fit(rect(), viewShowing(clip_, instant_, view_), videoSize, match() ? match()->pitch : Pitch());
}

ClipFrame ClipPreview::frame(const FrameFeed::Shown& shown) const {
    ClipFrame frame{*match(), clip_, instant_, clipLayout(), video()};
    // The time is that of the picture at hand, so that what lies on the grass stays there while decoding lags.
    const FrameIndexPtr index = video() ? player_->indexOf(video()->path) : nullptr;
    if (index && !shown.image.isNull() && shown.frame < index->frameCount())
        frame.videoTime = index->times[shown.frame];
    else if (place_)
        frame.videoTime = place_->time;
    if (video() && !shown.failure.isEmpty())
        frame.notice = index ? shown.failure : videoAwayNotice(*match());
    return frame;
}

std::vector<ClipPicture> ClipPreview::pictures() const {
    return match() ? frame(player_->shown()).pictures() : std::vector<ClipPicture>();
}

bool ClipPreview::waiting() const {
    if (!match())
        return !clip_.isSlide() && found_.failure.isEmpty();
    const FrameFeed::Shown shown = player_->shown();
    return video() && !shown.exact && shown.failure.isEmpty();
}

QString ClipPreview::whyUnavailable() const {
    if (!match())
        return found_.failure;
    return video() && !hasPlayOnPitch(*match(), clip_) ? player_->shown().failure : QString();
}

Moment ClipPreview::frameOnScreen(int later) const {
    const FrameIndexPtr index = video() ? player_->indexOf(video()->path) : nullptr;
    if (!index)
        return instant_.moment + later * usualFrameStep;
    const std::size_t number = index->frameAt(place_->time) + std::size_t(later);
    return instant_.moment + ((number < index->frameCount() ? index->times[number] : index->duration()) - place_->time);
}

void ClipPreview::resizeEvent(QResizeEvent* /*event*/) {
    updatePlayers();
}

void ClipPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (clip_.isSlide() && clip_.title.isEmpty() && clip_.note.isEmpty()) {
        painter.fillRect(rect(), Palette::dark().window);
    } else if (clip_.isSlide()) {
        paintSlide(painter, rect(), clip_.title, clip_.note);
    } else if (const QString cause = whyUnavailable(); !cause.isEmpty()) {
        paintSlide(painter, rect(), match() ? videoAwayNotice(*match()) : tr("This clip cannot be shown"), cause);
    } else if (!match()) {
        paintSlide(painter, rect(), clip_.title, clip_.matchTitle);
    } else {
        const FrameFeed::Shown shown = player_->shown();
        painter_.paint(painter, frame(shown), shown.image, captions_);
    }
}

QStringList clipViewTitles() {
    return {Tr::tr("Video"), Tr::tr("Pitch"), Tr::tr("Video and pitch")};
}

} // namespace rondo
