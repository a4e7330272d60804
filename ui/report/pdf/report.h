#pragma once

#include "ui/report/pdf/sections.h"

namespace rondo {

/// A match report, laid out in pages that paint alike on a screen and into a PDF. Immutable, and usable from any
/// thread once a QGuiApplication exists.
class Report {
public:
    /// Throws Error where the sections leave no page.
    Report(const CountedPtr& match, const ReportOptions& options, const Progress& progress = {});
    Q_DISABLE_COPY_MOVE(Report)

    std::size_t pageCount() const { return pages_.size(); }
    /// In the units of paintPage(): 144 to the inch.
    QSizeF pageSize() const;
    void paintPage(QPainter& painter, std::size_t page) const;
    /// Vector graphics with selectable text. Throws Error, leaving an existing file as it was.
    void writePdf(const QString& path, const Progress& progress = {}) const;
    /// Asks for a logo that the data's terms require and the options lack; empty where there is none.
    QString missingCredit() const;
    /// Names a team, player or note with letters that no installed font has; empty where there is none.
    QString missingLetters() const;

private:
    void addSection(report::PageFlow& flow, ReportSection section, const Progress& progress) const;
    void paintRunningHead(QPainter& painter, const QString& section) const;
    void paintFooter(QPainter& painter, std::size_t page) const;
    double footerHeight() const;

    report::Subject subject_;
    QStringList footerLines_;
    std::vector<report::Page> pages_;
};

} // namespace rondo
