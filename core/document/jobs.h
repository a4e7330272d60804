#pragma once

#include "base/progress.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <atomic>
#include <list>
#include <memory>
#include <optional>

namespace rondo {

struct JobOptions {
    QString title;              ///< shown with the progress bar; a job without one is not shown
    QString key;                ///< a newer job with this key cancels the older
    bool outlivesMatch = false; ///< otherwise closing the match cancels it
    /// Called on the UI thread when the job failed (with the message) or was cancelled (with an empty one), unless a
    /// newer job took its key. Without it, a failure is shown by the window.
    std::function<void(const QString& message)> stopped;
};

/// Runs work off the UI thread. Work must use only what it captured by value, such as a MatchPtr.
class Jobs : public QObject {
    Q_OBJECT
public:
    struct Status {
        int id = 0;
        QString title;
        double fraction = 0;
    };

    Jobs();
    ~Jobs() override;

    /// Runs `work(const Progress&)` on a thread of its own, then `done(result)` on the UI thread. The result is
    /// dropped if the job was cancelled or `context` destroyed.
    template <class Work, class Done>
    void run(const JobOptions& options, QObject* context, Work work, Done done) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress&>>>();
        start(
            options, context, [result, work](const Progress& progress) mutable { result->emplace(work(progress)); },
            [result, done]() mutable { done(std::move(**result)); });
    }
    /// The same for work without a result.
    void start(const JobOptions& options, QObject* context, std::function<void(const Progress&)> work,
               std::function<void()> done);

    void cancel(const QString& key);
    void cancel(int id);
    void cancelMatchJobs();
    bool isRunning(const QString& key) const;
    bool idle() const { return jobs_.empty(); }
    /// Of the running jobs that have a title.
    std::vector<Status> statuses() const;

signals:
    /// When a job starts or ends, and ten times a second in between.
    void changed();
    void failed(const QString& title, const QString& message);

private:
    struct Job;

    void finish(int id);

    std::list<std::unique_ptr<Job>> jobs_;
    int nextId_ = 1;
    QTimer ticker_;
};

} // namespace rondo
