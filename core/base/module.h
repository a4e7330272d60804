#pragma once
// A library that is slow to load, and that most runs do not need, is linked only by a module in core/modules.

#include <QtGlobal>

namespace rondo {

/// The function `name` of lib/rondo/`module`, which the first call loads. Any thread may call it. Throws Error.
QFunctionPointer findInModule(const char* module, const char* name);

} // namespace rondo

/// `function`, which must be declared extern "C", from `module`.
#define RONDO_FROM_MODULE(module, function)                                                                            \
    reinterpret_cast<decltype(&(function))>(rondo::findInModule(module, #function))
