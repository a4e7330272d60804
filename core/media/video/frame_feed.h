#pragma once

#include "media/video/frame_reader.h"

#include <QElapsedTimer>

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace rondo {

/// Keeps the frames around one position decoded, on a thread of its own, so that stepping either way rarely waits.
/// No call but waitForWanted() and the destructor blocks.
class FrameFeed {
public:
    static constexpr qint64 defaultCacheBytes = 400'000'000;

    struct Shown {
        std::size_t frame = 0;
        Micros time = 0;    ///< at which that frame starts
        QImage image;       ///< null before the first frame is decoded
        bool exact = false; ///< the wanted frame; otherwise it stands in until that is ready
        QString failure;    ///< why the wanted frame will not come
    };

    /// `changed` is called on the feed's thread whenever shown() has something new.
    explicit FrameFeed(FrameIndexPtr index, std::function<void()> changed = {}, qint64 cacheBytes = defaultCacheBytes);
    ~FrameFeed();

    /// Asks for `frame` in place of any earlier request. While `playing`, frames that were passed are not decoded
    /// again.
    void want(std::size_t frame, bool playing = false);
    /// Goes on with what indexMore() made of a growing index.
    void grow(FrameIndexPtr index);
    /// Pictures are kept no larger than is needed to fill `pixels` of width.
    void setWidthNeeded(int pixels);
    Shown shown() const;
    Shown waitForWanted() const;
    qint64 cachedBytes() const;
    /// Ends the work and the calls of `changed`, without waiting for the thread.
    void stop();

private:
    void work();
    std::optional<std::size_t> nextFrameToDecode();
    std::size_t fillTowards(std::size_t frame, std::size_t depth) const;
    void decodeTowards(std::size_t frame, std::unique_lock<std::mutex>& lock);
    bool worthPreviewing() const;
    void store(std::size_t frame, const QImage& image);
    void show(std::size_t frame, const QImage& image);
    void resize(QSize size);

    FrameReader reader_; ///< only for the feed's thread
    std::function<void()> changed_;
    const qint64 cacheBytes_;

    mutable std::mutex mutex_;
    mutable std::condition_variable news_;
    FrameIndexPtr index_;
    std::map<std::size_t, QImage> cache_;
    QSize size_;
    std::size_t ahead_ = 0; ///< frames to keep after the wanted one
    std::size_t behind_ = 0;
    std::optional<std::size_t> wanted_;
    bool playing_ = false;
    bool backwards_ = false;
    bool refilling_ = false;
    bool prefetchFailed_ = false;
    bool stopped_ = false;
    int unanswered_ = 0; ///< requests since a picture was last shown
    Shown shown_;
    QElapsedTimer sinceShown_;
    std::thread thread_;
};

} // namespace rondo
