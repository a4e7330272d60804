#pragma once

#include "document/workspace.h"
#include "ui/report/pdf/report_options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace rondo {

class LazyRefresh;
class PagedReport;
class ReportPreview;
class SetReportForm;

/// The options of the report on the open match, or on the chosen set, beside its preview. Paper, sections and logos are
/// kept in the settings, and texts in the match.
class ReportPage : public QWidget {
    Q_OBJECT
public:
    explicit ReportPage(Workspace& workspace, QWidget* parent = nullptr);

    /// Writes the report as it is set up now, in the background.
    void exportTo(const QString& path);

private:
    using Recipe = std::function<std::shared_ptr<const PagedReport>(const Progress&)>;

    QLayout* makeSectionBoxes();
    QLayout* makeLogoRow(const QString& setting, const QString& title, const QString& toolTip);
    /// Makes the report, on any thread.
    Recipe recipe() const;
    bool isOfSet() const;
    void showForm();
    void preview();
    void showStoredTexts();

    Workspace& workspace_;
    LazyRefresh* lazy_;
    QTimer pause_; ///< lets typing settle before the preview follows
    std::map<ReportSection, QCheckBox*> sections_;
    QComboBox* length_;
    QComboBox* paper_;
    QPlainTextEdit* notes_;
    QLineEdit* credit_;
    QLabel* status_;
    QPushButton* export_;
    ReportPreview* preview_;
    QWidget* matchForm_;
    SetReportForm* setForm_;
    QString fileName_; ///< of the report that is shown
};

} // namespace rondo
