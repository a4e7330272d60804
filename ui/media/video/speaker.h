#pragma once

#include "media/video/frame_index.h"

#include <QElapsedTimer>
#include <QThread>

#include <condition_variable>
#include <mutex>

namespace rondo {

/// Plays a video's sound from a thread of its own. Without an audio device it does nothing.
class Speaker : private QThread {
public:
    ~Speaker() override;

    /// The picture is at `time` now, and runs at normal speed.
    void follow(FrameIndexPtr index, Micros time);
    void silence() { follow(nullptr, 0); }

private:
    class Output;

    struct Cue {
        FrameIndexPtr index;
        Micros time = 0;
        QElapsedTimer age;
    };

    void run() override;

    std::mutex mutex_;
    std::condition_variable cued_;
    Cue cue_;
    bool ending_ = false;
};

} // namespace rondo
