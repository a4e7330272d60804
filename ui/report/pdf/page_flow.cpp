#include "ui/report/pdf/page_flow.h"

namespace rondo::report {

TextStyle bodyStyle(QFont::Weight weight) {
    return {bodySize, Palette::light().text, weight};
}

TextStyle proseStyle(const QString& text) {
    TextStyle style = bodyStyle();
    style.rightToLeft = text.isRightToLeft();
    return style.aligned(style.rightToLeft ? Qt::AlignRight : Qt::AlignLeft);
}

TextStyle mutedStyle(double size) {
    return {size, Palette::light().mutedText};
}

TextStyle labelStyle() {
    return {13, Palette::light().mutedText, QFont::DemiBold, Qt::AlignLeft, 0.8};
}

QRectF halfOf(const QRectF& area, std::size_t side) {
    const double width = (area.width() - gutter) / 2;
    return {area.left() + double(side) * (width + gutter), area.top(), width, area.height()};
}

void paintHeading(QPainter& painter, const QRectF& box, const QString& title, const QString& remark) {
    const TextStyle style{20, Palette::light().text, QFont::Bold};
    const QRectF line(box.left(), box.bottom() - 48, box.width(), 30);
    paintText(painter, line, title, style);
    if (!remark.isEmpty())
        paintText(painter, line.adjusted(style.widthOf(title) + gutter, 3, 0, 0), remark,
                  mutedStyle(14).aligned(Qt::AlignRight));
    paintRule(painter, box.left(), box.right(), box.bottom() - 13, Palette::light().text, 1.5);
}

void paintLogo(QPainter& painter, const QRectF& box, const QImage& logo) {
    const QSizeF size = QSizeF(logo.size()).scaled(box.size(), Qt::KeepAspectRatio);
    painter.drawImage(QRectF({box.right() - size.width(), box.center().y() - size.height() / 2}, size), logo);
}

PageFlow::PageFlow(QSizeF pageSize, double footerHeight)
    : pageSize_(pageSize),
      body_(QPointF(pageMargin, 104), QPointF(pageSize.width() - pageMargin, pageSize.height() - footerHeight)),
      y_(body_.bottom()) {}

void PageFlow::turnPage() {
    pages_.emplace_back();
    y_ = body_.top();
}

void PageFlow::startWithBanner(double height, Block::Painter paint) {
    turnPage();
    pages_.back().blocks.push_back({{0, 0, pageSize_.width(), height}, std::move(paint)});
    y_ = height;
}

void PageFlow::startSection(const QString& title, double enoughRoom) {
    if (!reserve(enoughRoom))
        skip(48);
    add(60, [title](Canvas& canvas, const QRectF& area) {
        paintText(canvas.painter, area, title, {40, canvas.palette.text, QFont::Bold, Qt::AlignLeft, -0.8});
    });
}

bool PageFlow::reserve(double height) {
    if (height <= room() + 0.01)
        return false;
    turnPage();
    return true;
}

void PageFlow::add(double height, Block::Painter paint) {
    reserve(height);
    pages_.back().blocks.push_back({{body_.left(), y_, width(), height}, std::move(paint)});
    y_ += height;
}

void PageFlow::addHeading(const QString& title, const QString& remark, double following) {
    reserve(headingHeight + following);
    add(headingHeight, [=](Canvas& canvas, const QRectF& area) { paintHeading(canvas.painter, area, title, remark); });
}

void PageFlow::addParagraph(const QString& text, const TextStyle& style) {
    for (const QString& line : text.isEmpty() ? QStringList() : wrappedLines(text, style, width()))
        add(style.size * lineHeight / bodySize,
            [=](Canvas& canvas, const QRectF& area) { paintText(canvas.painter, area, line, style); });
}

} // namespace rondo::report
