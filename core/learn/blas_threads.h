#pragma once

namespace rondo {

/// Ends OpenBLAS's own threads. They spin while they wait, also for the first 0.1 s of every program, and so take a
/// core from Rondo's. Call it first thing in a program; later calls do nothing.
void keepBlasOnCallingThread();

} // namespace rondo
