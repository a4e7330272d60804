#pragma once

#include <QKeyEvent>

namespace rondo {

/// One unit in the direction of an arrow key; null for any other key.
inline QPoint arrowOf(const QKeyEvent& event) {
    return {int(event.key() == Qt::Key_Right) - int(event.key() == Qt::Key_Left),
            int(event.key() == Qt::Key_Down) - int(event.key() == Qt::Key_Up)};
}

/// The key of a press, or of the question whether the widget wants it before the window's shortcuts; otherwise null.
inline QKeyEvent* offeredKey(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    return isKey ? static_cast<QKeyEvent*>(event) : nullptr;
}

} // namespace rondo
