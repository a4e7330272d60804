#pragma once

#include <QWidget>

#include <functional>

namespace rondo {

/// Runs a widget's refresh once after a burst of changes, and only while the widget is shown.
/// It starts out due, and a new theme makes it due. Connect signals to request().
class LazyRefresh : public QObject {
    Q_OBJECT
public:
    /// `widget` owns it.
    LazyRefresh(QWidget* widget, std::function<void()> refresh);

    void request();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void runIfDue();

    QWidget* widget_;
    std::function<void()> refresh_;
    bool due_ = true;
};

} // namespace rondo
