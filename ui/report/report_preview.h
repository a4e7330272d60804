#pragma once

#include "document/jobs.h"
#include "ui/report/pdf/paged_report.h"

#include <QAbstractScrollArea>

namespace rondo {

/// A report's pages, one under another. Only those in view are painted, and off the UI thread.
class ReportPreview : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit ReportPreview(Jobs& jobs, QWidget* parent = nullptr);

    /// Keeps the place, and the old pictures until new ones are ready.
    void setReport(std::shared_ptr<const PagedReport> report);
    /// In place of a report.
    void setMessage(const QString& message);
    /// Whole pages, or else pages as wide as the view.
    void setFitsPage(bool fits);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Picture {
        QImage image;
        bool current = false;
    };

    QSize shownPageSize() const;
    int columns() const;
    QRect placeOf(std::size_t page) const;
    void layOut();
    void paintInBackground(std::size_t page);

    Jobs& jobs_;
    std::shared_ptr<const PagedReport> report_;
    QString message_;
    bool fitsPage_ = true;
    std::map<std::size_t, Picture> pictures_; ///< of the pages in and near the view
};

} // namespace rondo
