#include "media/clips/reel_renderer.h"

#include "base/error.h"
#include "base/tr.h"

namespace rondo {
namespace {

/// The timestamp that a clip starts on may be rounded down by this much, and all that follow with it.
constexpr Micros startRounding = 500;

int evenSide(int pixels) {
    return std::max(2, pixels - pixels % 2);
}

} // namespace

ReelRenderer::ReelRenderer(const Match& match, const std::vector<Clip>& clips, const ClipExport& options,
                           const Progress& progress)
    : match_(match), options_(options) {
    // The clips are searched at the highest rate that is ever written, so that every video they show is found.
    constexpr double highestRate = 60;
    settings_.isExportedClip = true;
    settings_.rate = highestRate;
    std::optional<VideoInfo> first;
    for (const OutputFrame& output : outputFramesOf(clips)) {
        if (!output.place || videos_.contains(output.place->source))
            continue;
        const VideoSource& video = match.videos[output.place->source];
        if (const QString cause = whyUnusable(video); !cause.isEmpty())
            throw Error(Tr::tr("%1, or export the pitch alone").arg(cause));
        const FrameIndexPtr index = indexVideo(video, progress);
        videos_.try_emplace(output.place->source, index);
        first = first.value_or(index->info);
    }
    const QSize videoSize = first ? first->size : QSize();
    const int tallest = first && options.view == ClipView::Video ? 1080 : 720;
    const int height =
        evenSide(options.height.value_or(first ? std::clamp(videoSize.height(), 360, tallest) : tallest));
    settings_.size = {evenSide(ClipLayout::naturalSize(height, options.view, videoSize, match.pitch).width() + 1),
                      height};
    settings_.rate = first ? std::clamp(first->rate, 24'000.0 / 1001, highestRate) : 25;
}

std::vector<ReelRenderer::OutputFrame> ReelRenderer::outputFramesOf(const std::vector<Clip>& clips) const {
    std::vector<OutputFrame> outputs;
    for (const Clip& clip : clips) {
        for (int frame = 0; fromSeconds(frame / settings_.rate) <= clip.lastShown(); ++frame) {
            const Clip::Instant instant = clip.at(fromSeconds(frame / settings_.rate));
            outputs.push_back({&clip, instant});
            if (options_.view != ClipView::Pitch)
                outputs.back().place = findInVideos(match_.videos, instant.moment, clip.angle);
        }
    }
    return outputs;
}

/// Starts the clip on the timestamp of its first video frame, so that the output repeats no frame and skips none.
void ReelRenderer::startOnItsFrame(Clip& clip) const {
    const std::optional<VideoPlace> place = findInVideos(match_.videos, clip.span.start(), clip.angle);
    if (!place || !videos_.contains(place->source))
        return;
    const FrameIndex& index = videos_.at(place->source).frames.index();
    if (const Micros late = place->time - index.times[index.frameAt(place->time)]; toSeconds(late) < 1 / settings_.rate)
        clip.span.begin -= late;
}

void ReelRenderer::render(std::vector<Clip> clips, Mp4Writer& writer, const Progress& progress) {
    for (Clip& clip : clips)
        startOnItsFrame(clip);
    std::vector<OutputFrame> outputs = outputFramesOf(clips);
    for (OutputFrame& output : outputs)
        if (output.place && !videos_.contains(output.place->source))
            output.place.reset();
    const auto hasSound = [](const auto& video) { return video.second.frames.index().info.hasSound; };
    if (options_.sound && std::ranges::any_of(videos_, hasSound))
        writeSound(outputs, writer, progress);
    QImage canvas(settings_.size, QImage::Format_RGB32);
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        progress.report(double(index) / double(outputs.size()));
        paintFrame(outputs[index], canvas, progress);
        writer.addPicture(canvas);
    }
    writer.finish();
}

void ReelRenderer::writeSound(const std::vector<OutputFrame>& outputs, Mp4Writer& writer, const Progress& progress) {
    // Sound runs on unbroken while it is this near its picture; following every rounding would click.
    constexpr std::int64_t slack = sampleRate / 50;
    const auto samplesBefore = [&](std::size_t frame) {
        return std::llround(double(frame) * sampleRate / settings_.rate);
    };
    std::vector<Sample> samples;
    std::int64_t next = 0;
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        progress.checkpoint();
        const OutputFrame& output = outputs[index];
        samples.assign(std::size_t(samplesBefore(index + 1) - samplesBefore(index)), {});
        if (output.place && !output.instant.freeze) {
            if (const std::int64_t due = sampleAt(output.place->time); index == 0 || std::abs(due - next) > slack)
                next = due;
            videos_.at(output.place->source).sound.read(next, samples);
            next += std::ssize(samples);
        }
        writer.addSound(samples);
    }
}

void ReelRenderer::paintFrame(const OutputFrame& output, QImage& canvas, const Progress& progress) {
    FrameReader* frames = output.place ? &videos_.at(output.place->source).frames : nullptr;
    const ClipLayout layout = ClipLayout::fit(canvas.rect(), viewShowing(output.instant.freeze, options_.view),
                                              frames ? frames->index().info.size : QSize(), match_.pitch);
    const QImage picture = frames ? frames->read(frames->index().frameAt(output.place->time + startRounding),
                                                 layout.video.size(), progress)
                                  : QImage();
    QPainter painter(&canvas);
    painter_.paint(painter, layout, match_, *output.clip, output.instant, picture);
    if (options_.captions)
        ClipPainter::paintCaption(painter, layout, match_, *output.clip, output.instant.moment);
}

} // namespace rondo
