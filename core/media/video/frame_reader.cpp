#include "media/video/frame_reader.h"

#include "base/error.h"
#include "base/tr.h"
#include "media/video/frame_decoder.h"
#include "media/video/picture.h"
#include "media/video/yuv_picture.h"

namespace rondo {
namespace {

bool hasUprightPlanes(const FrameIndex& index) {
    return index.hasPlainPlanes && index.info.rotation == 0;
}

} // namespace

FrameReader::FrameReader(FrameIndexPtr index, bool forPlanes)
    : index_(std::move(index)),
      decoder_(index_->defeatsCapture || (forPlanes && hasUprightPlanes(*index_)) ? makePacketDecoder(index_)
                                                                                  : makeCaptureDecoder(index_)) {}

FrameReader::~FrameReader() = default;

QImage FrameReader::read(std::size_t frame, QSize size, const Progress& progress) {
    while (!stepTowards(frame))
        progress.checkpoint();
    return picture(size);
}

bool FrameReader::readPlanes(std::size_t frame, YuvPicture& picture, const Progress& progress) {
    if (!hasUprightPlanes(*index_) || index_->info.matrix != picture.matrix)
        return false;
    while (!stepTowards(frame))
        progress.checkpoint();
    const std::optional<std::array<cv::Mat, 3>> planes = decoder_->planes();
    if (planes)
        scalePlanes(*planes, picture);
    return planes.has_value();
}

bool FrameReader::stepTowards(std::size_t frame) {
    if (!holds(frame))
        decoder_->stepTowards(frame);
    return holds(frame);
}

std::optional<std::size_t> FrameReader::position() const {
    const std::optional<FrameDecoder::Held> held = decoder_->held();
    return held ? std::optional(held->last) : std::nullopt;
}

bool FrameReader::holds(std::size_t frame) const {
    const std::optional<FrameDecoder::Held> held = decoder_->held();
    return held && held->first <= frame && frame <= held->last;
}

QImage FrameReader::picture(QSize size) {
    return uprightPicture(decoder_->picture(), index_->info, size.isEmpty() ? index_->info.size : size);
}

std::size_t FrameReader::entryFor(std::size_t frame) const {
    return decoder_->entryFor(frame);
}

void failToDecode(const FrameIndex& index, std::size_t frame) {
    const Micros time = index.times[std::min(frame, index.frameCount() - 1)];
    throw Error::inFile(index.info.path, Tr::tr("the picture at %1 cannot be decoded").arg(formatDuration(time, 2)));
}

QImage frameOfVideo(const QString& path, Micros time, const Progress& progress) {
    const FrameIndexPtr index = indexVideo(path, progress);
    return FrameReader(index).read(index->existingFrameAt(time), {}, progress);
}

} // namespace rondo
