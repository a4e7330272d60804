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
class Report;
class ReportPreview;

/// The report's options beside its preview. Paper, sections and logos are kept in the settings, and texts in the match.
class ReportPage : public QWidget {
    Q_OBJECT
public:
    explicit ReportPage(Workspace& workspace, QWidget* parent = nullptr);

    /// Writes the report as it is set up now, in the background.
    void exportTo(const QString& path);

private:
    using Recipe = std::function<std::shared_ptr<const Report>(const Progress&)>;

    QLayout* makeSectionBoxes();
    QLayout* makeLogoRow(const QString& setting, const QString& title, const QString& toolTip);
    /// Makes the report, on any thread.
    Recipe recipe() const;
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
};

} // namespace rondo
