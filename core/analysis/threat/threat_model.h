#pragma once

#include "match/geometry.h"

#include <QStringList>

#include <array>
#include <memory>
#include <vector>

namespace rondo {

struct ThreatModel;
using ThreatModelPtr = std::shared_ptr<const ThreatModel>;

/// Expected threat (xT), after Karun Singh: the chance that a team which has the ball at a place in open play scores
/// before it loses the ball or misses. Usable from any thread.
struct ThreatModel {
    static constexpr std::size_t columns = 16; ///< along the pitch
    static constexpr std::size_t rows = 12;
    static constexpr std::size_t cellCount = columns * rows;

    /// Of each cell, row by row from the team's right touchline, each from its own goal line.
    std::array<float, cellCount> values{};
    std::size_t actions = 0;            ///< that it was trained on
    std::vector<std::uint32_t> matches; ///< the fingerprints of those it was trained on, sorted
    QStringList credits;                ///< of their data

    /// Reads a model file, or returns the built-in model for an empty path. Throws Error.
    static ThreatModelPtr load(const QString& path = {});
    void save(const QString& path) const;

    /// Like the speed bands, the model is chosen once for the whole program, so that every page, report and export
    /// agrees. It is the built-in one until use() is called.
    static ThreatModelPtr inUse();
    static void use(ThreatModelPtr model);

    /// `place` is known, with the team attacking right. A place off the pitch is in the nearest cell.
    static std::size_t cellOf(Point place, const Pitch& pitch);
    /// Likewise. It runs linearly between the cells' middles, so that no step across a cell's edge is worth a leap.
    double valueAt(Point place, const Pitch& pitch) const;

    QString describe() const;
    /// What must go with its numbers; empty where its data asks for nothing.
    QString credit() const;
};

} // namespace rondo
