#include "ui/common/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace rondo {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor tint = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        const int side = std::min(size.width(), size.height());
        const QString key = name_ + tint.name() + QString::number(side);
        QPixmap result;
        if (side > 0 && !QPixmapCache::find(key, &result)) {
            result = QPixmap(side, side);
            result.fill(Qt::transparent);
            QPainter painter(&result);
            QSvgRenderer(":/icons/" + name_ + ".svg").render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(result.rect(), tint);
            painter.end();
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QString name_;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new TintedIconEngine(name));
}

QIcon swatch(const QColor& colour) {
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128, 110), 2)); // so that white shows on a light surface
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(8, 8, 32, 32), 8, 8);
    painter.end();
    return pixmap;
}

} // namespace rondo
