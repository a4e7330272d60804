#include "ui/media/video/second_camera.h"

#include "render/palette.h"
#include "ui/media/video/video_controller.h"

#include <QPainter>

namespace rondo {

SecondCamera::SecondCamera(VideoController& controller, QWidget* parent)
    : MatchVideoView(controller.workspace(), parent), controller_(controller), player_(controller.workspace().jobs()) {
    setAccessibleName(tr("Second camera"));
    player_.setMuted(true);
    controller.live().watch(player_);
    connect(this, &VideoView::scaleChanged, this, [this] { player_.setWidthNeeded(widthNeeded()); });
    connect(&controller, &VideoController::moved, this, &SecondCamera::follow);
    connect(&player_, &VideoPlayer::changed, this, &SecondCamera::refresh);
    connect(&controller.workspace(), &Workspace::matchReplaced, &player_, &VideoPlayer::forget);
}

std::optional<VideoPlace> SecondCamera::place() const {
    Workspace& workspace = controller_.workspace();
    const std::vector<VideoSource>& videos = workspace.match().videos;
    const int first = controller_.angle();
    const std::set<int> all = controller_.angles();
    std::vector<int> inTurn(all.upper_bound(first), all.end());
    inTurn.insert(inTurn.end(), all.begin(), all.lower_bound(first));
    for (const int angle : inTurn)
        if (const std::optional<VideoPlace> found = findInVideos(videos, workspace.playhead().moment(), angle);
            found && videos[found->source].angle == angle)
            return found;
    return std::nullopt;
}

void SecondCamera::follow() {
    Workspace& workspace = controller_.workspace();
    const std::optional<VideoPlace> shown = isVisible() ? place() : std::nullopt;
    player_.show(shown ? &workspace.match().videos[shown->source] : nullptr, shown ? shown->time : 0,
                 workspace.playhead().playing() ? workspace.playhead().speed() : 0);
    refresh();
}

void SecondCamera::refresh() {
    const std::optional<VideoPlace> shown = place();
    const FrameFeed::Shown picture = player_.shown();
    const bool isThere = shown && !picture.image.isNull() && picture.failure.isEmpty();
    showFrame(isThere ? picture.image : QImage(),
              isThere ? std::optional(VideoPlace{shown->source, picture.time}) : std::nullopt);
    if (!isThere)
        update();
}

void SecondCamera::showEvent(QShowEvent* /*event*/) {
    follow();
}

void SecondCamera::hideEvent(QHideEvent* /*event*/) {
    follow();
}

void SecondCamera::paintEvent(QPaintEvent* event) {
    MatchVideoView::paintEvent(event);
    if (!picture().isNull())
        return;
    QPainter painter(this);
    painter.setPen(Palette::of(palette()).mutedText);
    painter.drawText(rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     place() ? player_.shown().failure : tr("No other camera has a synced picture of this moment."));
}

} // namespace rondo
