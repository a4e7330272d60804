#pragma once

#include "base/progress.h"
#include "ui/report/pdf/page_flow.h"
#include "ui/report/pdf/report_options.h"

namespace rondo {

/// Any report, laid out in pages that paint alike on a screen and into a PDF. Immutable, and usable from any thread
/// once a QGuiApplication exists.
class PagedReport {
public:
    virtual ~PagedReport() = default;
    Q_DISABLE_COPY_MOVE(PagedReport)

    std::size_t pageCount() const { return pages_.size(); }
    /// In the units of paintPage(): 144 to the inch.
    QSizeF pageSize() const;
    void paintPage(QPainter& painter, std::size_t page) const;
    /// Vector graphics with selectable text. Throws Error, leaving an existing file as it was.
    void writePdf(const QString& path, const Progress& progress = {}) const;
    /// By date and teams, with no ending. It may hold any text.
    const QString& fileName() const { return frame_.fileName; }
    /// Asks for a logo that the data's terms require and the options lack; empty where there is none.
    QString missingCredit() const;
    /// Names a team, player or note with letters that no installed font has; empty where there is none.
    QString missingLetters() const;
    /// A sentence for each video that the stills would have come from, had it been usable.
    const QStringList& missingStills() const { return frame_.missingStills; }

protected:
    /// What stands round the pages' content.
    struct Frame {
        QString kind;  ///< "Match report"
        QString title; ///< whom it is about
        QString head;  ///< at the top of each page
        QString fileName;
        QStringList smallPrint;  ///< at the foot of each page
        QStringList dataCredits; ///< as the matches store them
        QStringList texts;       ///< from the data or the user, whose letters a font may lack
        QStringList missingStills;
        const MatchFacts* facts = nullptr; ///< that the blocks paint; it must last as long as the report
        bool opensWithBanner = true;       ///< then page one has no head
    };

    PagedReport() = default;

    /// Returns the flow to fill, and to hand to finish().
    report::PageFlow begin(const ReportOptions& options, Frame frame);
    void finish(const report::PageFlow& flow) { pages_ = flow.pages(); }

private:
    void paintRunningHead(const Canvas& canvas, const QString& section) const;
    void paintFooter(QPainter& painter, std::size_t page) const;
    double footerHeight() const;

    ReportOptions options_;
    Frame frame_;
    QStringList footerLines_;
    std::vector<report::Page> pages_;
};

namespace report {
/// Adds a model's credit to the small print, unless that holds the credit of the model's data already.
void addModelCredit(QStringList& lines, const QString& credit);
} // namespace report

} // namespace rondo
