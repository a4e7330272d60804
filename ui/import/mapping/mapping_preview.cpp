#include "ui/import/mapping/mapping_preview.h"

#include "render/scene_painter.h"
#include "ui/common/widgets.h"

#include <QSlider>

namespace rondo {

MappingPreview::MappingPreview(QWidget* parent)
    : QWidget(parent),
      frame_(described(new QSlider(Qt::Horizontal), tr("Frame"), tr("Step through the table's frames"))),
      clock_(makeLabel({}, TextRole::Muted)) {
    setDescription(this, tr("Preview"), tr("The table as this mapping reads it"));
    setMinimumSize(380, 270);
    setLayout(makeColumn({Spring(), makeRow({frame_, clock_})}));
    connect(frame_, &QSlider::valueChanged, this, &MappingPreview::showFrame);
    setMatch(nullptr);
}

void MappingPreview::setMatch(MatchPtr match) {
    match_ = std::move(match);
    frame_->setEnabled(match_ != nullptr);
    if (match_) {
        int frames = 0;
        for (const PeriodTracks& period : match_->tracking->periods)
            frames += int(period.frameCount());
        frame_->setMaximum(frames - 1);
        frame_->setPageStep(frames / 20 + 1);
    }
    showFrame();
}

std::optional<Moment> MappingPreview::shownMoment() const {
    if (!match_)
        return std::nullopt;
    auto frame = std::size_t(frame_->value());
    for (const PeriodTracks& period : match_->tracking->periods) {
        if (frame < period.frameCount())
            return Moment{period.period, period.times[frame]};
        frame -= period.frameCount();
    }
    return std::nullopt;
}

void MappingPreview::showFrame() {
    const std::optional<Moment> moment = shownMoment();
    clock_->setText(moment ? match_->formatMoment(*moment) : QString());
    update();
}

void MappingPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area(0, 0, width(), std::min(frame_->y(), clock_->y()) - 6);
    painter.setClipRect(area);
    const PitchTransform transform(match_ ? match_->pitch : Pitch(), area);
    paintPitch(painter, transform, Palette::of(palette()));
    if (const std::optional<Moment> moment = shownMoment())
        paintScene(painter, transform, *match_, *moment, Palette::of(palette()));
}

} // namespace rondo
