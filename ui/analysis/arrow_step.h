#pragma once

#include <QKeyEvent>

namespace rondo {

/// 1 for the right arrow key and -1 for the left one; 0 for any other key, and with Shift, Ctrl or Alt.
inline int arrowStep(const QKeyEvent& key) {
    if (key.modifiers() & ~Qt::KeypadModifier)
        return 0;
    return key.key() == Qt::Key_Right ? 1 : key.key() == Qt::Key_Left ? -1 : 0;
}

} // namespace rondo
