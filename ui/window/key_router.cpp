#include "ui/window/key_router.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>

namespace rondo {

KeyRouter::KeyRouter(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            focusedByKeyboard_ = (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) &&
                                 qApp->mouseButtons() == Qt::NoButton;
    }
    if (event->type() != QEvent::ShortcutOverride || watched != QApplication::focusWidget())
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool isList = qobject_cast<QAbstractItemView*>(watched) != nullptr;
    const bool isVertical = press->key() == Qt::Key_Up || press->key() == Qt::Key_Down ||
                            press->key() == Qt::Key_PageUp || press->key() == Qt::Key_PageDown;
    const bool worksControls =
        isVertical || press->key() == Qt::Key_Left || press->key() == Qt::Key_Right || press->key() == Qt::Key_Space;
    const bool isPlain = !(press->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (isPlain && ((isList && isVertical) || (focusedByKeyboard_ && worksControls)))
        event->accept();
    return false;
}

} // namespace rondo
