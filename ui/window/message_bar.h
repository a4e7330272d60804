#pragma once

#include "document/workspace.h"
#include <QFrame>
#include <QTimer>

class QHBoxLayout;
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
    /// See Workspace::offered().
    void showOffers(const QString& message, const std::vector<Offer>& offers, bool fades);
    /// Empty while hidden.
    QString message() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const QString& message, const char* role, const std::vector<Offer>& offers = {});
    void place();

    QLabel* text_;
    QHBoxLayout* offers_;
    QTimer fade_;
};

} // namespace rondo
