#pragma once

#include <QDialog>

namespace rondo {

/// The version, the licence, and the credits of libraries and data.
class AboutDialog : public QDialog {
    Q_OBJECT
public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace rondo
