#include "ui/common/actions.h"

#include "ui/common/icons.h"

#include <QWidget>

namespace rondo {

QAction* makeAction(QWidget* owner, const QString& text, const QKeySequence& key, const std::function<void()>& trigger,
                    const QString& iconName) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, owner);
    action->setShortcut(key);
    QObject::connect(action, &QAction::triggered, owner, trigger);
    owner->addAction(action);
    return action;
}

QList<QAction*> keysInForce(const QWidget& window) {
    const auto isShown = [](const QObject* owner) {
        return owner->isWidgetType() && static_cast<const QWidget*>(owner)->isVisible();
    };
    QList<QAction*> actions = window.findChildren<QAction*>();
    actions.removeIf([&](const QAction* action) {
        return action->shortcut().isEmpty() || action->shortcutContext() == Qt::WidgetShortcut ||
               std::ranges::none_of(action->associatedObjects(), isShown);
    });
    return actions;
}

} // namespace rondo
