#include "base/hand_over.h"

#ifdef __SANITIZE_THREAD__

#include <sanitizer/tsan_interface.h>

#include <cstdarg>

void rondo::handOver(void* token) {
    __tsan_release(token);
}

void rondo::takeOver(void* token) {
    __tsan_acquire(token);
}

/// What the libraries do among themselves cannot be judged, as they are built without the sanitizer.
extern "C" const char* __tsan_default_options() {
    return "ignore_noninstrumented_modules=1";
}

/// QProcess starts a child that shares our memory. The sanitizer's own clone() takes that for a fork, and from then on
/// ignores the calling thread's locks; this one goes straight to the C library.
extern "C" int __clone(int (*run)(void*), void* stack, int flags, void* argument, ...);
extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* const parentsHandle = va_arg(rest, int*);
    va_end(rest);
    return __clone(run, stack, flags, argument, parentsHandle, nullptr, nullptr);
}

#else

void rondo::handOver(void* /*token*/) {}
void rondo::takeOver(void* /*token*/) {}

#endif
