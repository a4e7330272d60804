#pragma once

#include <QColor>

#include <cmath>

namespace rondo {

/// The opaque colour that lies `share` of the way from `from` to `to`.
inline QColor mixed(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace rondo
