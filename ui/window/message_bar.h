#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace rondo {

/// One message at a time, floating over the foot of its parent. It never takes the keyboard.
class MessageBar : public QFrame {
    Q_OBJECT
public:
    explicit MessageBar(QWidget* parent);

    /// Fades by itself, and does not replace an error.
    void showNotice(const QString& message);
    /// Stays until dismissed.
    void showError(const QString& message);
    /// Empty while hidden.
    QString message() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const QString& message, const char* role);
    void place();

    QLabel* text_;
    QTimer fade_;
};

} // namespace rondo
