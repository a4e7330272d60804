#pragma once

#include "simulate/simulate.h"

namespace rondo {

/// Writes a simulated match into `folder` as tracking.csv, gold.csv, demo.rondo and, `withVideo`, demo.mp4, to which
/// the project is synced. Returns the files' paths.
QStringList writeDemoFolder(const QString& folder, const SimulationSettings& settings, bool withVideo,
                            const Progress& progress = {});

} // namespace rondo
