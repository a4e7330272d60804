#include "ui/report/pdf/front_page.h"

#include "base/tr.h"

namespace rondo::report {

void paintBannerTop(QPainter& painter, const QRectF& area, const QImage& logo, const QString& kind,
                    const QString& occasion) {
    painter.fillRect(area, QColor(0x111a26));
    QRectF top(pageMargin, 48, area.width() - 2 * pageMargin, 24);
    if (!logo.isNull()) {
        const QSizeF size = QSizeF(logo.size()).scaled(200, 60, Qt::KeepAspectRatio);
        const QRectF plate(top.right() - size.width() - 16, 34, size.width() + 16, 76);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(plate, 8, 8);
        paintLogo(painter, plate.adjusted(8, 8, -8, -8), logo);
        top.setRight(plate.left() - gutter);
    }
    paintText(painter, top, kind.toUpper(), {15, Qt::white, QFont::Bold, Qt::AlignLeft, 1.2});
    paintText(painter, top.translated(0, 25), occasion, {16, Palette::dark().mutedText});
}

void addNotes(PageFlow& flow, const QString& notes) {
    if (notes.trimmed().isEmpty())
        return;
    flow.addHeading(Tr::tr("Coach's notes"), {}, lineHeight);
    flow.addParagraph(notes, proseStyle(notes));
}

} // namespace rondo::report
