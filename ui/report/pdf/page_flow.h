#pragma once

#include "render/plots/canvas.h"

// Pages are measured in half points, 144 to the inch, since fonts come in whole units.
namespace rondo::report {

constexpr double pageMargin = 72;
constexpr double gutter = 32;
constexpr double headingHeight = 74;
constexpr double sectionTitleHeight = 108; ///< with the room above it
constexpr double lineHeight = 26;
constexpr double bodySize = 17;

TextStyle bodyStyle(QFont::Weight weight = QFont::Normal);
/// For what a user wrote, in its own direction.
TextStyle proseStyle(const QString& text);
TextStyle mutedStyle(double size = 15);
/// For small capitals.
TextStyle labelStyle();

/// The left (0) or right (1) of two columns.
QRectF halfOf(const QRectF& area, std::size_t side);
/// A title, with a muted remark at its right, over a rule at the foot of `box`.
void paintHeading(QPainter& painter, const QRectF& box, const QString& title, const QString& remark = {});
/// As large as fits, at the right of `box`.
void paintLogo(QPainter& painter, const QRectF& box, const QImage& logo);

struct Block {
    using Painter = PlotPainter;

    QRectF area;
    Painter paint;
    QString section;           ///< the title of the one that it goes on with; empty for that title itself
    bool mayStartPage = false; ///< a title, a heading that does not follow one, or a list's row
};

struct Page {
    std::vector<Block> blocks;
    bool standsAlone = false; ///< nothing may move to or from it
};

/// Stacks blocks down the pages, turning to a new one when they do not fit.
class PageFlow {
public:
    PageFlow(QSizeF pageSize, double footerHeight);

    double width() const { return body_.width(); }
    double halfWidth() const { return (width() - gutter) / 2; }
    /// What is left of this page.
    double room() const { return body_.bottom() - y_; }
    std::size_t pageCount() const { return pages_.size(); }
    /// Where a page would be left mostly empty, it takes over the last headings or rows of the one before.
    std::vector<Page> pages() const;

    /// Starts a page with a block that runs from edge to edge along its top.
    void startWithBanner(double height, Block::Painter paint);
    /// A large title: on this page where `enoughRoom` is left, and else on a new one.
    void startSection(const QString& title, double enoughRoom = 620);
    /// A large title on a page that can be handed out by itself.
    void startOwnPage(const QString& title);
    void turnPage();
    /// Turns the page unless `height` is left. Returns whether it did.
    bool reserve(double height);
    void skip(double height) { y_ += height; }
    void add(double height, Block::Painter paint);
    /// One of a long list, which may go on over the page from any row.
    void addListRow(double height, Block::Painter paint);
    /// Stays with the `following` height.
    void addHeading(const QString& title, const QString& remark, double following);
    void addParagraph(const QString& text, const TextStyle& style);

private:
    void balance(Page& before, Page& page) const;

    QSizeF pageSize_;
    QRectF body_;
    double y_;
    QString section_;
    bool followsTitle_ = false;
    std::vector<Page> pages_;
};

} // namespace rondo::report
