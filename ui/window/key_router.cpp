#include "ui/window/key_router.h"

#include "ui/common/actions.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>

namespace rondo {
namespace {

/// Qt triggers nothing for a key that two actions have.
bool triggerForemost(const QKeySequence& key) {
    const QWidget* window = QApplication::activeWindow();
    QAction* foremost = nullptr;
    for (QAction* action : window ? keysInForce(*window) : QList<QAction*>())
        if (action->isEnabled() && action->shortcuts().contains(key) &&
            (!foremost || action->priority() > foremost->priority()))
            foremost = action;
    if (foremost)
        foremost->trigger();
    return foremost != nullptr;
}

} // namespace

KeyRouter::KeyRouter(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Shortcut && static_cast<QShortcutEvent*>(event)->isAmbiguous())
        return triggerForemost(static_cast<QShortcutEvent*>(event)->key());
    // Qt also gives Tab as the reason when the focused control is hidden, so the key itself must have been seen.
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        focusedByKeyboard_ = focusedByKeyboard_ || key == Qt::Key_Tab || key == Qt::Key_Backtab;
    } else if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::MouseFocusReason || reason == Qt::OtherFocusReason || reason == Qt::ShortcutFocusReason)
            focusedByKeyboard_ = false;
    } else if (event->type() == QEvent::MouseButtonPress) {
        focusedByKeyboard_ = false;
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
