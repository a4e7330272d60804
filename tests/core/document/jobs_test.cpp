#include "document/jobs.h"
#include "tests/support/test.h"

#include <QSignalSpy>
#include <QThread>

using namespace rondo;

class JobsTest : public QObject {
    Q_OBJECT

    static int untilStopped(const Progress& progress) {
        while (!progress.stopRequested())
            QThread::msleep(1);
        return -1;
    }

private slots:
    void aNewerJobDropsTheOlderResult() {
        Jobs jobs;
        QList<int> results;
        const auto keep = [&](int result) { results << result; };
        jobs.run({.key = "k"}, this, untilStopped, keep);
        jobs.run(
            {.key = "k"}, this, [](const Progress&) { return 2; }, keep);
        QTRY_VERIFY(jobs.idle());
        QCOMPARE(results, QList{2});
    }

    void closingTheMatchSparesJobsThatOutliveIt() {
        Jobs jobs;
        jobs.run({.title = "match"}, this, untilStopped, [](int) { QFAIL("a cancelled result arrived"); });
        jobs.run({.title = "download", .outlivesMatch = true}, this, untilStopped, [](int) {});
        jobs.cancelMatchJobs();
        QCOMPARE(jobs.statuses().size(), 1U);
        QCOMPARE(jobs.statuses().front().title, "download");
    }

    void aJobEndsWithItsContext() {
        Jobs jobs;
        auto context = std::make_unique<QObject>();
        jobs.run({}, context.get(), untilStopped, [](int) { QFAIL("a result arrived for nobody"); });
        context.reset();
        QTRY_VERIFY(jobs.idle());
    }

    void aFailureIsReported() {
        Jobs jobs;
        QSignalSpy failures(&jobs, &Jobs::failed);
        jobs.start(
            {}, this, [](const Progress&) { throw Error("a.csv: empty"); }, [] {});
        QVERIFY(failures.wait());
        QCOMPARE(failures[0][1].toString(), "a.csv: empty");
    }
};

RONDO_TEST(JobsTest)
#include "jobs_test.moc"
