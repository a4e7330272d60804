#include "ui/media/playlists/clip_preview.h"

#include "base/tr.h"
#include "render/palette.h"

#include <QPainter>
#include <QSettings>

namespace rondo {

ClipPreview::ClipPreview(Workspace& workspace, QWidget* parent)
    : QWidget(parent), match_(workspace.snapshot()), player_(workspace.jobs()) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    player_.setMuted(QSettings().value("video/muted").toBool());
    connect(&player_, &VideoPlayer::changed, this, &ClipPreview::updatePlayer);
}

void ClipPreview::showInstant(const Clip& clip, Moment moment, bool frozen, double speed) {
    clip_ = clip;
    moment_ = moment;
    frozen_ = frozen;
    speed_ = speed;
    updatePlayer();
}

void ClipPreview::setView(ClipView view) {
    if (std::exchange(view_, view) != view)
        updatePlayer();
}

void ClipPreview::updatePlayer() {
    const std::optional<VideoPlace> place =
        view_ == ClipView::Pitch ? std::nullopt : findInVideos(match_->videos, moment_, clip_.angle);
    path_ = place ? match_->videos[place->source].path : QString();
    if (place)
        player_.setWidthNeeded(qRound(clipLayout().video.width() * devicePixelRatio()));
    player_.show(place ? &match_->videos[place->source] : nullptr, place ? place->time : 0, speed_);
    update();
}

ClipLayout ClipPreview::clipLayout() const {
    const FrameIndexPtr index = player_.indexOf(path_);
    const bool hasVideo = !path_.isEmpty() && player_.shown().failure.isEmpty();
    return ClipLayout::fit(rect(), view_, !hasVideo ? QSize() : index ? index->info.size : QSize(16, 9), match_->pitch);
}

bool ClipPreview::waiting() const {
    const FrameFeed::Shown shown = player_.shown();
    return !path_.isEmpty() && !shown.exact && shown.failure.isEmpty();
}

void ClipPreview::resizeEvent(QResizeEvent* /*event*/) {
    updatePlayer();
}

void ClipPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const ClipLayout layout = clipLayout();
    const FrameFeed::Shown shown = player_.shown();
    painter_.paint(painter, layout, *match_, clip_, {moment_, frozen_ ? clip_.freezeAt(moment_.time) : nullptr},
                   shown.image);
    if (captions_)
        ClipPainter::paintCaption(painter, layout, *match_, clip_, moment_);
    painter.setPen(Palette::dark().warning);
    painter.setFont(rondoFont(14));
    painter.drawText(rect().adjusted(12, 40, -12, 0), int(Qt::AlignHCenter) | Qt::TextWordWrap, shown.failure);
}

QStringList clipViewTitles() {
    return {Tr::tr("Video"), Tr::tr("Pitch"), Tr::tr("Video and pitch")};
}

} // namespace rondo
