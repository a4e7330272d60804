#pragma once

namespace rondo {

/// Makes OpenBLAS work on the thread that calls it, since Rondo shares out the cores itself. On Linux, a program that
/// calls this anywhere also never gets OpenBLAS's pool of threads. Later calls do nothing.
void keepBlasOnCallingThread();

} // namespace rondo
