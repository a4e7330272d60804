#include "learn/blas_threads.h"
#include "tests/support/test.h"

#include <QDir>

#ifdef __linux__
#include <sched.h>
#include <unistd.h>
#endif

using namespace rondo;

#ifdef __linux__
namespace {

/// Counted before main(), since Qt Test starts a thread of its own.
const qsizetype threadsAtStart = QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();

int coresOf(pid_t process) {
    cpu_set_t cores{};
    return sched_getaffinity(process, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 0;
}

} // namespace
#endif

class BlasThreadsTest : public QObject {
    Q_OBJECT
private slots:
    void aProgramStartsWithOneThreadAndAllItsCores() {
        keepBlasOnCallingThread();
#ifdef __linux__
        QCOMPARE(threadsAtStart, 1);
        QCOMPARE(coresOf(0), coresOf(getppid()));
#else
        QSKIP("Only on Linux is the pool of threads avoided.");
#endif
    }
};

RONDO_TEST(BlasThreadsTest)
#include "blas_threads_test.moc"
