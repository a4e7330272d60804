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

} // namespace rondo
