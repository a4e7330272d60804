#pragma once

#include <QAction>

#include <functional>

namespace rondo {

/// Adds an action to `owner`. Its key works anywhere in the window while `owner` is shown.
QAction* makeAction(QWidget* owner, const QString& text, const QKeySequence& key, const std::function<void()>& trigger,
                    const QString& iconName = {});

} // namespace rondo
