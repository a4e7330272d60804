#include "media/clips/reel_renderer.h"

namespace rondo {
namespace {

/// The timestamp that a clip starts on may be rounded down by this much, and all that follow with it.
constexpr Micros startRounding = 500;

int evenSide(int pixels) {
    return std::max(2, pixels - pixels % 2);
}

} // namespace

ReelRenderer::ReelRenderer(const ReelSources& sources, ClipMatches matches, const ClipExport& options)
    : sources_(sources), matches_(std::move(matches)), options_(options) {
    const FrameIndexPtr& first = sources.firstVideo();
    const QSize videoSize = first ? first->info.size : QSize();
    const int tallest = options.forPhones ? 540 : first && options.view == ClipView::Video ? 1080 : 720;
    const int height =
        evenSide(options.height.value_or(first ? std::clamp(videoSize.height(), 360, tallest) : tallest));
    const Pitch& pitch = sources.setupOf(*std::ranges::find(sources.clips(), false, &Clip::isSlide)).pitch;
    settings_.size = {evenSide(ClipLayout::naturalSize(height, options.view, videoSize, pitch).width() + 1), height};
    settings_.rate = first ? std::clamp(first->info.rate, 24'000.0 / 1001, 60.0) : 25;
    if (options.forPhones && settings_.rate > 31)
        settings_.rate = settings_.rate > 47 ? settings_.rate / 2 : 30;
    settings_.isExportedClip = true;
    if (first && first->hasPlainPlanes && first->info.rotation == 0 && options.view == ClipView::Video)
        settings_.matrix = first->info.matrix;
    picture_ = {settings_.size, settings_.matrix};
    canvas_ = QImage(settings_.size, QImage::Format_RGB32);
    layer_ = QImage(settings_.size, QImage::Format_ARGB32_Premultiplied);
    layer_.fill(Qt::transparent);
}

std::vector<ReelRenderer::OutputFrame> ReelRenderer::outputFramesOf(const std::vector<Clip>& clips) const {
    std::vector<OutputFrame> outputs;
    for (const Clip& clip : clips) {
        for (int frame = 0; fromSeconds(frame / settings_.rate) <= clip.lastShown(); ++frame) {
            OutputFrame& output =
                outputs.emplace_back(OutputFrame{&clip, clip.at(fromSeconds(frame / settings_.rate))});
            if (!clip.isSlide() && options_.view != ClipView::Pitch)
                output.place = videoShown(sources_.setupOf(clip).videos, clip, output.instant);
            if (output.place)
                output.video = sources_.indexOf(clip, output.place->source);
            if (output.video)
                output.frame = output.video->frameAt(output.place->time + startRounding);
        }
    }
    return outputs;
}

/// Starts the clip on the timestamp of its first video frame, so that the output repeats no frame and skips none.
void ReelRenderer::startOnItsFrame(Clip& clip) const {
    const std::optional<VideoPlace> place =
        clip.isSlide() ? std::nullopt : findInVideos(sources_.setupOf(clip).videos, clip.span.start(), clip.angle);
    const FrameIndexPtr index = place ? sources_.indexOf(clip, place->source) : nullptr;
    if (!index)
        return;
    if (const Micros late = place->time - index->times[index->frameAt(place->time)];
        toSeconds(late) < 1 / settings_.rate)
        clip.span.begin -= late;
}

void ReelRenderer::render(std::vector<Clip> clips, Mp4Writer& writer, const Progress& progress, QImage* still) {
    for (Clip& clip : clips)
        startOnItsFrame(clip);
    const std::vector<OutputFrame> outputs = outputFramesOf(clips);
    const auto hasSound = [](const OutputFrame& output) { return output.video && output.video->info.hasSound; };
    if (options_.sound && std::ranges::any_of(outputs, hasSound))
        writeSound(outputs, writer, progress);
    const auto drawn = std::ranges::find_if(
        outputs, [](const OutputFrame& output) { return !freezesShown(*output.clip, output.instant).empty(); });
    const std::size_t stillIndex = drawn == outputs.end() ? outputs.size() / 2 : std::size_t(drawn - outputs.begin());

    CountedPtr match;
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        progress.report(double(index) / double(outputs.size()));
        const OutputFrame& output = outputs[index];
        const Clip& clip = *output.clip;
        const bool isFirst = index == 0 || outputs[index - 1].clip != &clip;
        const bool isStill = still && index == stillIndex;
        if (!clip.isSlide()) {
            match = isFirst ? matches_.open(clip, progress.silent()) : match;
            if (const ClipFrame frame = clipFrameOf(output, *match); isStill || !overlayFrame(output, frame, progress))
                paintFrame(output, frame, progress);
        } else if (isFirst) {
            QPainter painter(&canvas_);
            paintSlide(painter, canvas_.rect(), clip.title, clip.note);
            picture_.convert(canvas_);
        }
        if (isStill)
            *still = canvas_;
        writer.addPicture(picture_);
    }
    writer.finish();
}

void ReelRenderer::writeSound(const std::vector<OutputFrame>& outputs, Mp4Writer& writer,
                              const Progress& progress) const {
    // Sound runs on unbroken while it is this near its picture; following every rounding would click.
    constexpr std::int64_t slack = sampleRate / 50;
    const auto samplesBefore = [&](std::size_t frame) {
        return std::llround(double(frame) * sampleRate / settings_.rate);
    };
    std::vector<Sample> samples;
    std::int64_t next = 0;
    FrameIndexPtr heard;
    std::optional<SoundReader> reader;
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        progress.checkpoint();
        const OutputFrame& output = outputs[index];
        samples.assign(std::size_t(samplesBefore(index + 1) - samplesBefore(index)), {});
        if (output.video && !output.instant.freeze && output.clip->speed == 1) {
            const bool isOther = std::exchange(heard, output.video) != output.video;
            if (isOther)
                reader.emplace(heard);
            if (const std::int64_t due = sampleAt(output.place->time); isOther || std::abs(due - next) > slack)
                next = due;
            reader->read(next, samples);
            next += std::ssize(samples);
        }
        writer.addSound(samples);
    }
}

FrameReader& ReelRenderer::readerOf(const OutputFrame& output) {
    // Two readers serve a clip that cuts to another camera and back; more would only hold memory.
    if (!readers_.contains(output.video) && readers_.size() >= 2)
        readers_.clear();
    const bool forPlanes = options_.view == ClipView::Video && output.video->info.matrix == settings_.matrix;
    return readers_.try_emplace(output.video, output.video, forPlanes).first->second;
}

ClipFrame ReelRenderer::clipFrameOf(const OutputFrame& output, const CountedMatch& match) const {
    const Clip& clip = *output.clip;
    ClipFrame frame{match, clip, output.instant,
                    ClipLayout::fit(canvas_.rect(), viewShowing(clip, output.instant, options_.view),
                                    output.video ? output.video->info.size : QSize(), match.pitch)};
    if (output.place && sources_.isAway(clip, output.place->source))
        frame.notice = videoAwayNotice(match);
    if (!frame.layout.video.isEmpty()) {
        frame.video = &sources_.setupOf(clip).videos[output.place->source];
        frame.videoTime = output.video->times[output.frame];
    }
    return frame;
}

bool ReelRenderer::overlayFrame(const OutputFrame& output, const ClipFrame& frame, const Progress& progress) {
    // Making the width even may have left a column beside the video, which is then stretched over it.
    const bool fills =
        frame.layout.video.height() == canvas_.height() && frame.layout.video.width() + 1 >= canvas_.width();
    if (!fills || frame.clip.zoom.factor > 1 || !readerOf(output).readPlanes(output.frame, picture_, progress))
        return false;
    QPainter painter(&layer_);
    painter_.paintOverVideo(painter, frame, options_.captions);
    painter.end();
    picture_.takeLayer(layer_);
    return true;
}

void ReelRenderer::paintFrame(const OutputFrame& output, const ClipFrame& frame, const Progress& progress) {
    QImage picture;
    if (frame.video) {
        const QSize shown = frame.layout.video.size();
        const QSize needed = (shown * frame.clip.zoom.factor).boundedTo(output.video->info.size).expandedTo(shown);
        picture = readerOf(output).read(output.frame, needed, progress);
    }
    QPainter painter(&canvas_);
    painter_.paint(painter, frame, picture, options_.captions);
    picture_.convert(canvas_);
}

} // namespace rondo
