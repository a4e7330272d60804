#include "learn/blas_threads.h"

#include <cblas.h>

#include <mutex>

#ifdef __ELF__
// What OpenBLAS calls before a fork. Its single-threaded builds lack it.
extern "C" [[gnu::weak]] int blas_thread_shutdown_(); // NOLINT(readability-identifier-naming)
#endif

namespace rondo {

void keepBlasOnCallingThread() {
    static std::once_flag done;
    std::call_once(done, [] {
        openblas_set_num_threads(1);
#ifdef __ELF__
        if (blas_thread_shutdown_)
            blas_thread_shutdown_();
#endif
    });
}

} // namespace rondo
