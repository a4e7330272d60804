#pragma once

#include <QStringList>

class QWidget;

namespace rondo::test {

/// Of all that `window` shows: each text with less room than it needs, and each control without a name, a tooltip or a
/// keyboard path. What is painted by hand, and the cells of tables, are not seen.
QStringList flawsOf(const QWidget& window);

} // namespace rondo::test
