#pragma once

#include <QDialog>

namespace rondo {

/// Lists the keys of all actions in `window`, grouped by the accessible name of the widget that owns them.
class KeySheet : public QDialog {
    Q_OBJECT
public:
    explicit KeySheet(QWidget* window);
};

} // namespace rondo
