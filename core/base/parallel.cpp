#include "base/parallel.h"

#include "base/hand_over.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace rondo {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> finished = 0;
    std::mutex failureMutex;
    std::exception_ptr failure;
    std::size_t failedIndex = count;

    auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
                progress.report(double(++finished) / double(count));
            } catch (...) {
                next = count;
                const std::scoped_lock lock(failureMutex);
                if (index < failedIndex) {
                    failedIndex = index;
                    failure = std::current_exception();
                }
            }
        }
    };

    // Only idle threads join in and the caller works too, so nested calls cannot deadlock.
    QThreadPool* pool = QThreadPool::globalInstance();
    QSemaphore done;
    const auto assist = [&] {
        takeOver(&drain);
        drain();
        handOver(&done);
        done.release();
    };
    handOver(&drain);
    int assistants = 0;
    while (assistants + 1 < pool->maxThreadCount() && std::size_t(assistants) + 1 < count && pool->tryStart(assist))
        ++assistants;
    drain();
    done.acquire(assistants);
    takeOver(&done);
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace rondo
