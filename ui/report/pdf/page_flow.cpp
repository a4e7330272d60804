#include "ui/report/pdf/page_flow.h"
#include <span>

namespace rondo::report {
namespace {

constexpr double sectionGap = 48;

} // namespace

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
    pages_.back().standsAlone = true;
    y_ = height;
}

void PageFlow::startSection(const QString& title, double enoughRoom) {
    if (!reserve(enoughRoom) && y_ > body_.top())
        skip(sectionGap);
    section_.clear();
    add(sectionTitleHeight - sectionGap, [title](Canvas& canvas, const QRectF& area) {
        paintText(canvas.painter, area, title, {40, canvas.palette.text, QFont::Bold, Qt::AlignLeft, -0.8});
    });
    pages_.back().blocks.back().mayStartPage = true;
    section_ = title;
    followsTitle_ = true;
}

void PageFlow::startOwnPage(const QString& title) {
    startSection(title, body_.height() + 1);
    pages_.back().standsAlone = true;
}

void PageFlow::balance(Page& before, Page& page) const {
    const double half = body_.height() / 2;
    const double filled = page.blocks.back().area.bottom() - body_.top();
    const double end = before.blocks.back().area.bottom();
    const double gap = page.blocks.front().section.isEmpty() ? sectionGap : 0; // above a section's title
    // The split that leaves the emptier of the two pages fullest.
    auto split = before.blocks.end();
    double best = filled;
    for (auto block = before.blocks.begin() + 1; block != before.blocks.end() && filled < half; ++block) {
        const double after = filled + end - block->area.top() + gap;
        const double emptier = std::min(after, block[-1].area.bottom() - body_.top());
        if (block->mayStartPage && after <= body_.height() && emptier > best) {
            best = emptier;
            split = block;
        }
    }
    if (split == before.blocks.end())
        return;
    const double top = split->area.top();
    for (Block& block : page.blocks)
        block.area.translate(0, end - top + gap);
    for (Block& block : std::span(split, before.blocks.end()))
        block.area.translate(0, body_.top() - top);
    page.blocks.insert(page.blocks.begin(), split, before.blocks.end());
    before.blocks.erase(split, before.blocks.end());
}

std::vector<Page> PageFlow::pages() const {
    std::vector<Page> pages = pages_;
    std::erase_if(pages, [](const Page& page) { return page.blocks.empty(); });
    for (std::size_t index = pages.size(); index-- > 1;)
        if (!pages[index].standsAlone && !pages[index - 1].standsAlone)
            balance(pages[index - 1], pages[index]);
    return pages;
}

bool PageFlow::reserve(double height) {
    if (height <= room() + 0.01)
        return false;
    turnPage();
    return true;
}

void PageFlow::add(double height, Block::Painter paint) {
    reserve(height);
    pages_.back().blocks.push_back({{body_.left(), y_, width(), height}, std::move(paint), section_});
    y_ += height;
    followsTitle_ = false;
}

void PageFlow::addListRow(double height, Block::Painter paint) {
    add(height, std::move(paint));
    pages_.back().blocks.back().mayStartPage = true;
}

void PageFlow::addHeading(const QString& title, const QString& remark, double following) {
    reserve(headingHeight + following);
    const bool mayStartPage = !followsTitle_;
    add(headingHeight, [=](Canvas& canvas, const QRectF& area) { paintHeading(canvas.painter, area, title, remark); });
    pages_.back().blocks.back().mayStartPage = mayStartPage;
}

void PageFlow::addParagraph(const QString& text, const TextStyle& style) {
    for (const QString& line : text.isEmpty() ? QStringList() : wrappedLines(text, style, width()))
        add(style.size * lineHeight / bodySize,
            [=](Canvas& canvas, const QRectF& area) { paintText(canvas.painter, area, line, style); });
}

} // namespace rondo::report
