#pragma once

#include <QAction>

#include <functional>

namespace rondo {

/// Adds an action to `owner`. Its key works anywhere in the window while `owner` is shown.
QAction* makeAction(QWidget* owner, const QString& text, const QKeySequence& key, const std::function<void()>& trigger,
                    const QString& iconName = {});

/// The actions below `window` whose keys belong to what it shows, wherever the focus is. Some may be disabled.
QList<QAction*> keysInForce(const QWidget& window);

} // namespace rondo
