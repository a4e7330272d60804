#include "document/jobs.h"

#include "base/error.h"
#include "base/hand_over.h"

#include <QThread>

namespace rondo {

struct Jobs::Job {
    int id = 0;
    JobOptions options;
    QPointer<QObject> context;
    std::function<void()> done;
    std::stop_source stop;
    std::atomic<double> fraction = 0;
    std::optional<QString> failure;
    bool superseded = false;
    std::unique_ptr<QThread> thread;

    void join() {
        thread->wait();
        takeOver(this);
    }
};

Jobs::Jobs() {
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, &Jobs::changed);
}

Jobs::~Jobs() {
    for (const auto& job : jobs_)
        job->stop.request_stop();
    for (const auto& job : jobs_)
        job->join();
}

void Jobs::start(const JobOptions& options, QObject* context, std::function<void(const Progress&)> work,
                 std::function<void()> done) {
    for (const auto& older : jobs_) {
        if (!options.key.isEmpty() && older->options.key == options.key) {
            older->superseded = true;
            older->stop.request_stop();
        }
    }
    Job& job = *jobs_.emplace_back(std::make_unique<Job>());
    job.id = nextId_++;
    job.options = options;
    job.context = context;
    job.done = std::move(done);
    job.thread.reset(QThread::create([&job, work = std::move(work)] {
        try {
            work(Progress(job.stop.get_token(), [&job](double fraction) { job.fraction = fraction; }));
        } catch (const Cancelled&) {
            job.stop.request_stop();
        } catch (const std::exception& error) {
            job.failure = QString::fromUtf8(error.what());
        }
        handOver(&job);
    }));
    connect(
        job.thread.get(), &QThread::finished, this, [this, id = job.id] { finish(id); }, Qt::QueuedConnection);
    connect(context, &QObject::destroyed, job.thread.get(), [&job] { job.stop.request_stop(); });
    job.thread->start(QThread::LowPriority);
    ticker_.start();
    emit changed();
}

void Jobs::finish(int id) {
    const auto found = std::ranges::find(jobs_, id, &Job::id);
    const std::unique_ptr<Job> job = std::move(*found);
    jobs_.erase(found);
    job->join();
    if (jobs_.empty())
        ticker_.stop();
    const bool cancelled = job->stop.stop_requested();
    if (job->context && !job->superseded) {
        if (!cancelled && !job->failure)
            job->done();
        else if (job->options.stopped)
            job->options.stopped(cancelled ? QString() : *job->failure);
        else if (!cancelled)
            emit failed(job->options.title, *job->failure);
    }
    emit changed();
}

void Jobs::cancel(const QString& key) {
    for (const auto& job : jobs_)
        if (job->options.key == key)
            job->stop.request_stop();
}

void Jobs::cancel(int id) {
    if (const auto found = std::ranges::find(jobs_, id, &Job::id); found != jobs_.end())
        (*found)->stop.request_stop();
}

void Jobs::cancelMatchJobs() {
    for (const auto& job : jobs_)
        if (!job->options.outlivesMatch)
            job->stop.request_stop();
}

bool Jobs::isRunning(const QString& key) const {
    return std::ranges::any_of(jobs_,
                               [&](const auto& job) { return job->options.key == key && !job->stop.stop_requested(); });
}

std::vector<Jobs::Status> Jobs::statuses() const {
    std::vector<Status> statuses;
    for (const auto& job : jobs_)
        if (!job->options.title.isEmpty() && !job->stop.stop_requested())
            statuses.push_back({job->id, job->options.title, job->fraction});
    return statuses;
}

} // namespace rondo
