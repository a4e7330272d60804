#include "learn/blas_threads.h"

#include <QByteArray>

#ifdef __linux__
#include <sched.h>
#endif

namespace rondo {

#ifdef __linux__
// As it is loaded, OpenBLAS starts a thread for each further core that the process may use, and each spins for 0.1 s.
// OpenCV loads it at the start of the programs that draw, when main() is too late for OPENBLAS_NUM_THREADS. So the
// process keeps to one core while the libraries initialise. Where that fails, only the spinning comes back.
namespace {

cpu_set_t allowedCores;
bool isOnOneCore = false;

void keepToOneCore(int, char**, char**) {
    const int current = sched_getcpu();
    if (current < 0 || sched_getaffinity(0, sizeof allowedCores, &allowedCores) != 0)
        return;
    cpu_set_t one{};
    CPU_SET(current, &one);
    isOnOneCore = sched_setaffinity(0, sizeof one, &one) == 0;
}

// ELF runs this array before any shared library's initialisers.
[[gnu::used, gnu::section(".preinit_array")]] void (*beforeLibraries)(int, char**, char**) = keepToOneCore;

// This runs after those, and before the program's own static objects are made.
[[gnu::constructor(101)]] void useAllowedCores() {
    if (isOnOneCore)
        sched_setaffinity(0, sizeof allowedCores, &allowedCores);
}

} // namespace
#endif

void keepBlasOnCallingThread() {
    qputenv("OPENBLAS_NUM_THREADS", "1"); // for where a module loads it
}

} // namespace rondo
