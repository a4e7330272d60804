#include "ui/report/report_page.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/match/filter/set_chooser.h"
#include "ui/report/pdf/report.h"
#include "ui/report/report_preview.h"
#include "ui/report/set_report_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace rondo {
namespace {

constexpr const char* clubLogoSetting = "report/club_logo";
constexpr const char* dataLogoSetting = "report/data_logo";
constexpr const char* briefSetting = "report/brief";
constexpr const char* letterSetting = "report/letter";

} // namespace

ReportPage::ReportPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), lazy_(new LazyRefresh(this, [this] { preview(); })),
      length_(described(new QComboBox, tr("Length"), tr("The full report, or two pages to hand out"))),
      paper_(described(new QComboBox, tr("Paper"), tr("The size of the report's pages"))),
      notes_(described(new QPlainTextEdit, tr("Coach's notes"),
                       tr("Printed after the summary, and saved with the match"))),
      credit_(described(new QLineEdit, tr("Credit for the data"),
                        tr("Printed at the foot of each page, for data whose files do not name their publisher"))),
      status_(makeParagraph()), export_(makePrimaryButton(tr("Export PDF…"), tr("Save the report as a PDF file"))),
      preview_(new ReportPreview(workspace.jobs())), matchForm_(new QWidget), setForm_(new SetReportForm(workspace)) {
    paper_->addItems({tr("A4"), tr("Letter")});
    paper_->setCurrentIndex(
        QSettings().value(letterSetting, locale().measurementSystem() == QLocale::ImperialUSSystem).toBool() ? 1 : 0);
    auto* zoom = described(new QComboBox, tr("Zoom"), tr("How large the preview is"));
    zoom->addItems({tr("Whole pages"), tr("Page width")});
    notes_->setPlaceholderText(tr("What should the team take from this match?"));
    credit_->setPlaceholderText(credit_->accessibleName());
    notes_->setTabChangesFocus(true);
    notes_->setMinimumHeight(50);

    length_->addItems({tr("Full report"), tr("Two-page brief")});
    auto* chooser = new SetChooser(workspace, Qt::Vertical);
    chooser->hideWhose();
    matchForm_->setLayout(
        makeColumn({length_, makeSectionBoxes(), credit_, makeLabel(tr("Coach's notes"), TextRole::Heading), notes_}));
    QVBoxLayout* column =
        makeColumn({chooser, matchForm_, setForm_, makeRow({paper_, zoom}),
                    makeLogoRow(clubLogoSetting, tr("Club logo…"), tr("An image for the top of each page")),
                    makeLogoRow(dataLogoSetting, tr("Data provider's logo…"),
                                tr("An image for the foot of each page, where the data's terms ask for one")),
                    status_, export_});
    column->setSpacing(7);
    QFrame* side = makeCard(column, 12);
    side->setFixedWidth(340);
    QHBoxLayout* row = makeRow({side, preview_});
    row->setContentsMargins(8, 8, 0, 8);
    setLayout(row);

    pause_.setSingleShot(true);
    pause_.setInterval(350);
    connect(&pause_, &QTimer::timeout, lazy_, &LazyRefresh::request);
    connect(zoom, &QComboBox::currentIndexChanged, this, [this](int index) { preview_->setFitsPage(index == 0); });
    connect(paper_, &QComboBox::currentIndexChanged, this, [this](int index) {
        QSettings().setValue(letterSetting, index == 1);
        lazy_->request();
    });
    connect(length_, &QComboBox::currentIndexChanged, this, [this](int index) {
        QSettings().setValue(briefSetting, index == 1);
        for (const auto& [section, box] : sections_)
            box->setVisible(index == 0);
        lazy_->request();
    });
    length_->setCurrentIndex(QSettings().value(briefSetting).toBool() ? 1 : 0);
    connect(&workspace, &Workspace::layersChanged, lazy_, &LazyRefresh::request);
    connect(notes_, &QPlainTextEdit::textChanged, this, [this] {
        workspace_.edit(tr("Edit the report's notes"),
                        [this](Match& match) { match.reportNotes = notes_->toPlainText(); }, {MergeKind::ReportNotes});
    });
    connect(credit_, &QLineEdit::textEdited, this, [this](const QString& text) {
        workspace_.edit(tr("Edit the report's credit"), [&](Match& match) { match.reportCredit = text; },
                        {MergeKind::ReportCredit});
    });
    connect(export_, &QPushButton::clicked, this, [this] {
        const QString path = askSavePath(this, tr("Export PDF"), fileName_ + ".pdf", tr("PDF documents (*.pdf)"));
        if (!path.isEmpty())
            exportTo(path);
    });
    connect(&workspace, &Workspace::matchReplaced, this,
            [this] { preview_->setMessage(tr("Laying out the report…")); });
    connect(&workspace, &Workspace::modelsChanged, lazy_, &LazyRefresh::request);
    workspace.onChange(playParts | MatchPart::Videos | MatchPart::ReportText, this, [this] {
        showStoredTexts();
        notes_->hasFocus() || credit_->hasFocus() ? pause_.start() : lazy_->request();
    });
    connect(setForm_, &SetReportForm::changed, this, [this] {
        showForm();
        if (isOfSet())
            lazy_->request();
    });
    connect(&workspace.matches(), &ChosenMatches::choiceChanged, this, [this] {
        preview_->setMessage(tr("Laying out the report…"));
        lazy_->request();
    });
    preview_->setMessage(tr("Laying out the report…"));
    showStoredTexts();
}

bool ReportPage::isOfSet() const {
    return workspace_.matches().choice().has_value();
}

void ReportPage::showForm() {
    matchForm_->setVisible(!isOfSet());
    setForm_->setVisible(isOfSet());
    export_->setEnabled(isOfSet() ? !workspace_.matches().choice()->team.isEmpty() : workspace_.hasMatch());
}

QLayout* ReportPage::makeSectionBoxes() {
    auto* boxes = new QGridLayout;
    const int rows = int(allNamed<ReportSection>().size() + 1) / 2;
    for (const Named<ReportSection>& section : allNamed<ReportSection>()) {
        const QString setting = QStringLiteral("report/sections/") + section.key;
        const QString title = titleOf(section.value);
        auto* box = described(new QCheckBox(title), title, tr("Include this section, where the match has data for it"));
        box->setChecked(QSettings().value(setting, usualSections().contains(section.value)).toBool());
        connect(box, &QCheckBox::toggled, this, [this, setting](bool on) {
            QSettings().setValue(setting, on);
            lazy_->request();
        });
        sections_[section.value] = box;
        boxes->addWidget(box, int(section.value) % rows, int(section.value) / rows);
    }
    return boxes;
}

QLayout* ReportPage::makeLogoRow(const QString& setting, const QString& title, const QString& toolTip) {
    QPushButton* choose = makeButton(title, toolTip);
    QLabel* file = makeLabel({}, TextRole::Muted);
    file->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* remove = makeToolButton("close", tr("Remove this logo"));
    remove->setParent(this);
    const auto showChoice = [=] {
        file->setText(QFileInfo(QSettings().value(setting).toString()).fileName());
        remove->setHidden(file->text().isEmpty());
    };
    const auto store = [=, this](const QString& path) {
        QSettings().setValue(setting, path);
        showChoice();
        lazy_->request();
    };
    connect(remove, &QToolButton::clicked, this, [store] { store({}); });
    connect(choose, &QPushButton::clicked, this, [this, store] {
        const QString path = askOpenPath(this, tr("Choose a logo"), tr("Images (*.png *.jpg *.jpeg *.svg *.bmp)"));
        if (!path.isEmpty())
            store(path);
    });
    showChoice();
    QHBoxLayout* row = makeRow({choose, file, remove});
    row->setStretch(1, 1);
    return row;
}

void ReportPage::showStoredTexts() {
    const QSignalBlocker blocker(notes_);
    if (const QString stored = workspace_.match().reportNotes; stored != notes_->toPlainText())
        notes_->setPlainText(stored);
    if (const QString stored = workspace_.match().reportCredit; stored != credit_->text())
        credit_->setText(stored);
    credit_->setEnabled(workspace_.hasMatch());
    notes_->setEnabled(workspace_.hasMatch());
    showForm();
}

ReportPage::Recipe ReportPage::recipe() const {
    ReportOptions options{.paper = paper_->currentIndex() == 1 ? QPageSize::Letter : QPageSize::A4,
                          .sections = {},
                          .notes = isOfSet() ? setForm_->notes() : workspace_.match().reportNotes,
                          .credit = isOfSet() ? setForm_->credit() : workspace_.match().reportCredit,
                          .detectorPath = workspace_.detectorPath(),
                          .xgModelPath = workspace_.xgModelPath(),
                          .layers = workspace_.layers(),
                          .isBrief = length_->currentIndex() == 1};
    for (const auto& [section, box] : sections_)
        if (box->isChecked())
            options.sections.insert(section);
    return [options, match = workspace_.snapshot(), set = isOfSet() ? std::optional(setForm_->set()) : std::nullopt,
            kind = setForm_->kind(), club = QSettings().value(clubLogoSetting).toString(),
            publisher = QSettings().value(dataLogoSetting).toString()](
               const Progress& progress) -> std::shared_ptr<const PagedReport> {
        ReportOptions withLogos = options;
        withLogos.clubLogo = readLogo(club);
        withLogos.dataLogo = readLogo(publisher);
        if (set)
            return std::make_shared<const SetReport>(*set, kind, withLogos, progress);
        return std::make_shared<const Report>(match, withLogos, progress);
    };
}

void ReportPage::preview() {
    status_->clear();
    fileName_ = tr("Report");
    setForm_->setPlaylist({});
    workspace_.jobs().cancel("report layout");
    if (!export_->isEnabled())
        return preview_->setMessage(
            isOfSet() ? tr("Choose a team at the top left, to prepare for it or to look back on its season.")
                      : tr("Open a match to see its report."));
    const auto stopped = [this](const QString& message) {
        if (!message.isEmpty())
            preview_->setMessage(message);
    };
    workspace_.jobs().run({.key = "report layout", .outlivesMatch = isOfSet(), .stopped = stopped}, this, recipe(),
                          [this](std::shared_ptr<const PagedReport> report) {
                              fileName_ = report->fileName();
                              if (const auto* ofSet = dynamic_cast<const SetReport*>(report.get()))
                                  setForm_->setPlaylist(ofSet->playlist());
                              status_->setText(QStringList{tr("Pages: %1.").arg(report->pageCount()),
                                                           report->missingStills().value(0), report->missingCredit(),
                                                           report->missingLetters()}
                                                   .join(' ')
                                                   .simplified());
                              preview_->setReport(std::move(report));
                          });
}

void ReportPage::exportTo(const QString& path) {
    workspace_.jobs().start(
        {.title = tr("Writing the report"), .outlivesMatch = true}, this,
        [make = recipe(), path](const Progress& progress) {
            make(progress.part(0, 0.6))->writePdf(path, progress.part(0.6, 1));
        },
        [this, path] { emit workspace_.noticed(tr("Saved the report as %1").arg(QFileInfo(path).fileName())); });
}

} // namespace rondo
