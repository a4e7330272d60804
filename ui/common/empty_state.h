#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace rondo {

/// What a pane shows when it has nothing else: why, and what to do next.
class EmptyState : public QWidget {
    Q_OBJECT
public:
    EmptyState(const QString& iconName, const QString& title, const QString& advice, QWidget* parent = nullptr);

    void setText(const QString& title, const QString& advice);
    /// The first is the primary one.
    QPushButton* addButton(const QString& text, const QString& toolTip);

private:
    QLabel* title_;
    QLabel* advice_;
    QHBoxLayout* buttons_;
};

} // namespace rondo
