#pragma once

namespace rondo {

/// Keeps OpenBLAS from starting a pool of threads, since Rondo shares out the cores itself. Call it at the start of
/// main(), before there is another thread.
void keepBlasOnCallingThread();

} // namespace rondo
