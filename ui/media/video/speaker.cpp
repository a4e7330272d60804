#include "ui/media/video/speaker.h"

#include "base/error.h"
#include "media/video/sound_pacer.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QPointer>
#include <span>

namespace rondo {

/// The device, open for one stretch of playing.
class Speaker::Output {
public:
    explicit Output(const FrameIndexPtr& index) : index_(index), pacer_(index) {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return;
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(sampleRate / 8 * sampleBytes);
        input_ = sink_->start();
    }

    ~Output() {
        if (sink_)
            sink_->reset();
    }

    const FrameIndexPtr& index() const { return index_; }

    /// Returns whether `index` is that of the same recording, grown; then the device stays open.
    bool growsTo(const FrameIndexPtr& index) {
        if (!index->isGrowing || index->info.path != index_->info.path)
            return false;
        pacer_.grow(index_ = index);
        return true;
    }

    void fill(Micros time) {
        const qsizetype room = input_ ? sink_->bytesFree() / sampleBytes : 0;
        if (room <= 0)
            return;
        try {
            const std::span<const Sample> samples = pacer_.next(time, sink_->bufferSize() / sampleBytes - room, room);
            input_->write(reinterpret_cast<const char*>(samples.data()), qint64(samples.size_bytes()));
        } catch (const Error&) {
            input_ = nullptr; // the file has gone, which the picture reports
        }
    }

private:
    static constexpr qsizetype sampleBytes = sizeof(Sample);

    FrameIndexPtr index_;
    SoundPacer pacer_;
    std::unique_ptr<QAudioSink> sink_;
    QPointer<QIODevice> input_;
};

Speaker::~Speaker() {
    {
        const std::lock_guard lock(mutex_);
        ending_ = true;
    }
    cued_.notify_one();
    wait();
}

void Speaker::follow(FrameIndexPtr index, Micros time) {
    const std::lock_guard lock(mutex_);
    if (index && !isRunning())
        start();
    if (index != cue_.index)
        cued_.notify_one();
    cue_ = {std::move(index), time};
    cue_.age.start();
}

void Speaker::run() {
    std::optional<Output> output;
    std::unique_lock lock(mutex_);
    while (!ending_) {
        const Cue cue = cue_;
        lock.unlock();
        if (!cue.index)
            output.reset();
        else if (!output || (output->index() != cue.index && !output->growsTo(cue.index)))
            output.emplace(cue.index);
        if (output)
            output->fill(cue.time + cue.age.nsecsElapsed() / 1000);
        QCoreApplication::processEvents();
        lock.lock();
        const auto hasNews = [&] { return ending_ || cue_.index != cue.index; };
        if (output)
            cued_.wait_for(lock, std::chrono::milliseconds(10), hasNews);
        else
            cued_.wait(lock, hasNews);
    }
}

} // namespace rondo
