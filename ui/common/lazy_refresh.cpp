#include "ui/common/lazy_refresh.h"

#include <QEvent>

namespace rondo {

LazyRefresh::LazyRefresh(QWidget* widget, std::function<void()> refresh)
    : QObject(widget), widget_(widget), refresh_(std::move(refresh)) {
    widget->installEventFilter(this);
}

void LazyRefresh::request() {
    if (!std::exchange(due_, true))
        QMetaObject::invokeMethod(this, &LazyRefresh::runIfDue, Qt::QueuedConnection);
}

bool LazyRefresh::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        runIfDue();
    else if (event->type() == QEvent::PaletteChange)
        request();
    return false;
}

void LazyRefresh::runIfDue() {
    if (widget_->isVisible() && std::exchange(due_, false))
        refresh_();
}

} // namespace rondo
