#pragma once

#include "detect/evaluate/gold.h"

#include <QCborArray>

namespace rondo {

/// Remembers the play that a model was trained on, so that a score on it can be marked as flattering. Play is known by
/// its clock and by how far the ball is from the centre spot, so a renamed, converted or shortened file is recognised.
class SeenPlay {
public:
    static SeenPlay fromCbor(const QCborArray& stored);
    QCborArray toCbor() const;

    void add(const GoldMatch& match);
    /// The parts of `match` that were trained on.
    Stretches partOf(const Match& match) const;

private:
    struct Mark {
        Micros time = 0;
        int decimetres = 0; ///< from the centre spot
    };
    struct Entry {
        Stretch stretch;
        std::vector<Mark> marks;
    };

    std::vector<Entry> entries_;
};

} // namespace rondo
