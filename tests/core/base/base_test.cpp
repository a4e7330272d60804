#include "base/files.h"
#include "base/model_file.h"
#include "base/parallel.h"
#include "base/statistics.h"
#include "tests/support/test.h"

#include <atomic>

using namespace rondo;
using namespace rondo::test;

class BaseTest : public QObject {
    Q_OBJECT
private slots:
    void failedWriteKeepsTheOldFile() {
        const QString path = scratchFile("out.csv", "old");
        const auto failHalfway = [](QIODevice& file) {
            file.write("new");
            throw Error("stop");
        };
        QCOMPARE(errorOf([&] { writeFile(path, failHalfway); }), "stop");
        QCOMPARE(readFile(path, 100), "old");
    }

    void aMedianIsOneOfItsValues() {
        QCOMPARE(median<int>({7}), 7);
        QCOMPARE(median<int>({9, 1, 4}), 4);
        QCOMPARE(median<int>({9, 1, 4, 2}), 4);
        QCOMPARE(median<int>({9, 1, 4, 2}, std::greater()), 2);
    }

    void nestedLoopsVisitEveryItemOnce() {
        std::atomic<std::size_t> sum = 0;
        parallelFor(10,
                    [&](std::size_t outer) { parallelFor(10, [&](std::size_t inner) { sum += outer * 10 + inner; }); });
        QCOMPARE(sum.load(), 4950U);
    }

    void loopRethrowsTheFirstFailure() {
        QCOMPARE(errorOf([] { parallelFor(50, [](std::size_t index) { throw Error(QString::number(index)); }); }), "0");
    }

    void stopCancelsALoop() {
        std::stop_source stop;
        const auto requestStop = [&](std::size_t) { stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(1000, requestStop, Progress(stop.get_token(), {})));
    }

    void modelFileRefusesWhatItCannotTrust() {
        const QString path = scratchPath("a.model");
        writeModelFile(path, {"xg", 2, {{"weight", 1.5}}});
        QCOMPARE(readModelFile(path, "xg", 2).content.value("weight").toDouble(), 1.5);
        VERIFY_CONTAINS(errorOf([&] { readModelFile(path, "xg", 1); }), "newer Rondo");
        VERIFY_CONTAINS(errorOf([&] { readModelFile(path, "detector", 2); }), "kind");
        writeFile(path, readFile(path, 1000).replace("weight", "height"));
        VERIFY_CONTAINS(errorOf([&] { readModelFile(path, "xg", 2); }), "damaged");
    }
};

RONDO_TEST(BaseTest)
#include "base_test.moc"
