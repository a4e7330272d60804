#include "ui/report/report_preview.h"

#include "ui/common/scroll_bars.h"

#include <QScrollBar>

namespace rondo {
namespace {

constexpr int pageGap = 12;
constexpr const char* previewJob = "report preview";

} // namespace

ReportPreview::ReportPreview(Jobs& jobs, QWidget* parent) : QAbstractScrollArea(parent), jobs_(jobs) {
    setAccessibleName(tr("Preview of the report"));
    setFrameShape(QFrame::NoFrame);
    reserveScrollBar(*this, Qt::Vertical);
    verticalScrollBar()->setSingleStep(40);
}

void ReportPreview::setReport(std::shared_ptr<const PagedReport> report) {
    report_ = std::move(report);
    layOut();
}

void ReportPreview::setMessage(const QString& message) {
    message_ = message;
    pictures_.clear();
    setReport(nullptr);
}

void ReportPreview::setFitsPage(bool fits) {
    fitsPage_ = fits;
    layOut();
}

QSize ReportPreview::shownPageSize() const {
    const QSizeF room(std::clamp(viewport()->width() - 2 * pageGap, 50, 1100),
                      fitsPage_ ? std::max(50, viewport()->height() - pageGap) : 10000);
    const QSizeF size = report_->pageSize().scaled(room, Qt::KeepAspectRatio);
    // Two pages side by side are worth a tenth of their size.
    const double paired = (viewport()->width() / 2.0 - pageGap - 1) / size.width();
    return (fitsPage_ && paired >= 0.9 && paired < 1 ? size * paired : size).toSize();
}

int ReportPreview::columns() const {
    return std::max(1, std::min(int(report_->pageCount()), viewport()->width() / (shownPageSize().width() + pageGap)));
}

QRect ReportPreview::placeOf(std::size_t page) const {
    const QSize step = shownPageSize() + QSize(pageGap, pageGap);
    const int left = (viewport()->width() - columns() * step.width() + pageGap) / 2;
    return {{left + int(page) % columns() * step.width(),
             int(page) / columns() * step.height() - verticalScrollBar()->value()},
            shownPageSize()};
}

void ReportPreview::layOut() {
    jobs_.cancel(previewJob);
    for (auto& entry : pictures_)
        entry.second.current = false;
    QScrollBar& bar = *verticalScrollBar();
    const double share = double(bar.value()) / (bar.maximum() + bar.pageStep());
    const int height = report_ ? placeOf(report_->pageCount() - 1).bottom() + bar.value() + pageGap : 0;
    bar.setPageStep(std::max(1, viewport()->height()));
    bar.setRange(0, std::max(0, height - viewport()->height()));
    bar.setValue(qRound(share * height));
    viewport()->update();
}

void ReportPreview::resizeEvent(QResizeEvent*) {
    layOut();
}

void ReportPreview::paintEvent(QPaintEvent*) {
    const Palette& colours = Palette::of(palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours.window);
    if (!report_) {
        painter.setPen(colours.mutedText);
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, message_);
        return;
    }
    std::erase_if(pictures_, [&](const auto& entry) {
        return !placeOf(entry.first).intersects(viewport()->rect().adjusted(0, -height(), 0, height()));
    });
    for (std::size_t page = 0; page < report_->pageCount(); ++page) {
        const QRect place = placeOf(page);
        if (!place.intersects(viewport()->rect()))
            continue;
        painter.fillRect(place.adjusted(-1, -1, 1, 1), colours.border);
        painter.fillRect(place, Qt::white);
        painter.drawImage(place, pictures_[page].image);
        if (!pictures_[page].current && !jobs_.isRunning(previewJob))
            paintInBackground(page);
    }
}

// At twice the size, then scaled down: small text that is painted directly comes out unevenly spaced.
void ReportPreview::paintInBackground(std::size_t page) {
    const auto paint = [report = report_, page, size = shownPageSize() * devicePixelRatioF()](const Progress&) {
        QImage image(size * (size.width() < 1200 ? 2 : 1), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        const double scale = image.width() / report->pageSize().width();
        painter.scale(scale, scale);
        report->paintPage(painter, page);
        painter.end();
        return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    jobs_.run({.key = previewJob}, this, paint, [this, page](QImage image) {
        pictures_[page] = {std::move(image), true};
        viewport()->update();
    });
}

} // namespace rondo
