#include "ui/report/pdf/paged_report.h"

#include "analysis/figures/match_figures.h"
#include "analysis/xg/match_xg.h"
#include "base/files.h"
#include "base/tr.h"

#include <QBuffer>
#include <QPdfWriter>

namespace rondo {
namespace {

constexpr int unitsPerInch = 144;
constexpr double footerLineHeight = 16;
constexpr double footerRightWidth = 110;
constexpr double dataLogoWidth = 170;

} // namespace

using namespace report;

void report::addModelCredit(QStringList& lines, const QString& credit) {
    if (!credit.isEmpty() && !lines.contains(credit.section(": ", 1)))
        lines << credit;
}

PageFlow PagedReport::begin(const ReportOptions& options, Frame frame) {
    constexpr qsizetype mostFooterLines = 12;
    options_ = options;
    frame_ = std::move(frame);
    const double width = pageSize().width() - 2 * pageMargin - footerRightWidth -
                         (options.dataLogo.isNull() ? 0 : dataLogoWidth + gutter);
    footerLines_ = wrappedLines(frame_.smallPrint.join('\n'), mutedStyle(11), width).mid(0, mostFooterLines);
    return {pageSize(), footerHeight() + 20};
}

QSizeF PagedReport::pageSize() const {
    return QPageSize::sizePixels(options_.paper, unitsPerInch);
}

double PagedReport::footerHeight() const {
    return 50 + footerLineHeight * double(std::max<qsizetype>(2, footerLines_.size()));
}

void PagedReport::paintRunningHead(const Canvas& canvas, const QString& section) const {
    QPainter& painter = canvas.painter;
    QRectF line(pageMargin, 48, pageSize().width() - 2 * pageMargin, 24);
    for (const Team team : bothTeams)
        painter.fillRect(QRectF(pageMargin + 24 * double(team), 78, 24, 4), canvas.colours.of(team));
    if (!options_.clubLogo.isNull())
        paintLogo(painter, {line.right() - 160, 38, 160, 46}, options_.clubLogo);
    else
        paintText(painter, line, (section.isEmpty() ? frame_.kind : section).toUpper(),
                  labelStyle().aligned(Qt::AlignRight));
    paintText(painter, line.adjusted(0, 0, -190, 0), frame_.head, {15, Palette::light().text, QFont::DemiBold});
}

void PagedReport::paintFooter(QPainter& painter, std::size_t page) const {
    QRectF line(pageMargin, pageSize().height() - footerHeight() + 9, pageSize().width() - 2 * pageMargin,
                footerLineHeight);
    paintRule(painter, line.left(), line.right(), line.top() - 9, Palette::light().border);
    paintText(painter, line, Tr::tr("Rondo · %1 / %2").arg(page + 1).arg(pages_.size()),
              mutedStyle(12).aligned(Qt::AlignRight));
    if (!options_.dataLogo.isNull())
        paintLogo(painter, {line.right() - footerRightWidth - dataLogoWidth, line.top(), dataLogoWidth, 30},
                  options_.dataLogo);
    for (const QString& text : footerLines_) {
        paintText(painter, line, text, mutedStyle(11));
        line.translate(0, footerLineHeight);
    }
}

void PagedReport::paintPage(QPainter& painter, std::size_t page) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setFont(mutedStyle(16).fontFor({}));
    Canvas canvas(painter, *frame_.facts, Palette::light());
    if (page > 0 || !frame_.opensWithBanner)
        paintRunningHead(canvas, pages_[page].blocks.front().section);
    for (const Block& block : pages_[page].blocks) {
        painter.save();
        block.paint(canvas, block.area);
        painter.restore();
    }
    paintFooter(painter, page);
    painter.restore();
}

// Through memory, since QPdfWriter does not report a failed write.
void PagedReport::writePdf(const QString& path, const Progress& progress) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(Tr::tr("%1: %2").arg(frame_.kind, frame_.title));
    writer.setCreator(QStringLiteral("Rondo"));
    writer.setResolution(unitsPerInch);
    writer.setPageLayout({QPageSize(options_.paper), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        progress.report(double(page) / double(pages_.size()));
        if (page > 0)
            writer.newPage();
        paintPage(painter, page);
    }
    painter.end();
    writeFile(path, buffer.data());
}

QString PagedReport::missingLetters() const {
    const QFontMetrics metrics(rondoFont(bodySize));
    for (const QString& text : frame_.texts)
        for (const char32_t letter : text.toUcs4())
            if (QChar::isLetter(letter) && !metrics.inFontUcs4(letter))
                return Tr::tr("No installed font has all the letters of “%1”, so some print as boxes.")
                    .arg(text.simplified().left(40));
    return {};
}

QString PagedReport::missingCredit() const {
    const bool asksForLogo = namesStatsBomb(frame_.dataCredits);
    return asksForLogo && options_.dataLogo.isNull()
               ? Tr::tr("StatsBomb's terms ask for their logo on analysis that you publish.")
               : QString();
}

} // namespace rondo
