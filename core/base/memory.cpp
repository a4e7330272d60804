#include "base/memory.h"

#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace rondo {

void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20); // the most that glibc allows
    mallopt(M_TRIM_THRESHOLD, 96 << 20);
#endif
}

void prepareToFill([[maybe_unused]] std::span<std::byte> memory) {
#ifdef MADV_POPULATE_WRITE
    static const auto page = std::size_t(sysconf(_SC_PAGESIZE));
    void* start = memory.data();
    if (std::size_t size = memory.size(); std::align(page, page, start, size))
        madvise(start, size, MADV_POPULATE_WRITE);
#endif
}

} // namespace rondo
