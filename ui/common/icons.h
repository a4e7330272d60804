#pragma once

#include <QIcon>

namespace rondo {

/// resources/icons/<name>.svg in the theme's text colour, sharp at any scale.
QIcon icon(const QString& name);
/// A rounded square of one colour.
QIcon swatch(const QColor& colour);

} // namespace rondo
