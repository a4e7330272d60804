#include "ui/import/opendata/open_data_dialog.h"

#include "ui/common/empty_state.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDateTime>
#include <QDesktopServices>
#include <QHeaderView>
#include <QListWidget>
#include <QLocale>
#include <QProgressBar>
#include <QStackedWidget>
#include <QStandardItemModel>

namespace rondo {
namespace {

constexpr QLatin1String openDataJob("open data");

QString roughSizeText(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, bytes >= 1'000'000'000 ? 1 : 0, QLocale::DataSizeSIFormat);
}

} // namespace

OpenDataDialog::OpenDataDialog(Workspace& workspace, QWidget* parent) : QDialog(parent), workspace_(workspace) {
    setWindowTitle(tr("Open data"));
    resize(880, 600);
    setList_ = described(new QListWidget, tr("Publisher"), tr("Whose data to show"));
    setList_->setFixedWidth(180);
    for (const DataSet& set : sets_)
        (new QListWidgetItem(set.title, setList_))->setSizeHint({0, 34});

    QHBoxLayout* body = makeRow({setList_, makeTermsAndList()});
    body->setSpacing(14);
    setLayout(makeColumn({body, makeFooter()}));
    layout()->setContentsMargins(14, 14, 14, 14);
    layout()->setSpacing(10);

    connect(setList_, &QListWidget::currentRowChanged, this, &OpenDataDialog::showSet);
    connect(&workspace_.jobs(), &Jobs::changed, this, &OpenDataDialog::showProgress);
    setList_->setCurrentRow(0);
}

QLayout* OpenDataDialog::makeTermsAndList() {
    content_ = makeParagraph({}, TextRole::Body);
    terms_ = makeParagraph({}, TextRole::Body);
    fullTerms_ = makeButton(tr("Read in full"), {}, "link");
    fullTerms_->setAutoDefault(false);
    connect(fullTerms_, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(currentSet().termsAddress); });

    competitions_ = described(new QComboBox, tr("Competition"), tr("The competition and season to list"));
    competitions_->setMaxVisibleItems(20);
    connect(competitions_, &QComboBox::activated, this, &OpenDataDialog::fetchList);

    auto* consent = new EmptyState("download", tr("The list comes from the publisher"),
                                   tr("Rondo asks for it once you have accepted the terms above."));
    list_ = consent->addButton(tr("Accept and list the matches"), tr("Fetch the publisher's list of matches"));
    connect(list_, &QPushButton::clicked, this, &OpenDataDialog::fetchList);

    rows_ = new QStandardItemModel(this);
    rows_->setHorizontalHeaderLabels({tr("Match"), tr("Date"), tr("Download")});
    table_ = makeTable(tr("Matches"));
    table_->setToolTip(tr("Choose one match, or several with Shift or Ctrl"));
    table_->setModel(rows_);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->horizontalHeader()->setDefaultSectionSize(140);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OpenDataDialog::updateControls);
    connect(table_, &QTableView::doubleClicked, this, &OpenDataDialog::download);

    pages_ = new QStackedWidget;
    pages_->addWidget(consent);
    pages_->addWidget(table_);
    QLayout* heading = makeRow({makeLabel(tr("Terms of use"), TextRole::Heading), Spring{}, fullTerms_});
    QVBoxLayout* column = makeColumn({content_, makeCard(makeColumn({heading, terms_})), competitions_});
    column->addWidget(pages_, 1);
    column->setSpacing(10);
    return column;
}

QLayout* OpenDataDialog::makeFooter() {
    progress_ = described(new QProgressBar, tr("Progress"));
    progress_->setRange(0, 1000);
    status_ = makeLabel({}, TextRole::Muted);
    failure_ = makeParagraph({}, TextRole::Error);
    failure_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    close_ = makeButton(tr("Close"), tr("Stop a download, or else close this window"));
    close_->setAutoDefault(false);
    download_ =
        makePrimaryButton(tr("Open"), tr("Download the chosen matches, add them to the library and open the first"));
    download_->setDefault(true);
    connect(download_, &QPushButton::clicked, this, &OpenDataDialog::download);
    connect(close_, &QPushButton::clicked, this, [this] {
        if (workspace_.jobs().isRunning(openDataJob))
            workspace_.jobs().cancel(openDataJob);
        else
            reject();
    });
    return makeColumn({failure_, progress_, makeRow({status_, Spring{}, close_, download_})});
}

const DataSet& OpenDataDialog::currentSet() const {
    return sets_[std::size_t(std::max(0, setList_->currentRow()))];
}

std::vector<RemoteMatch> OpenDataDialog::chosenMatches() const {
    std::vector<RemoteMatch> chosen;
    for (std::size_t row = 0; row < matches_.size(); ++row)
        if (table_->selectionModel()->isRowSelected(int(row)))
            chosen.push_back(matches_[row]);
    return chosen;
}

JobOptions OpenDataDialog::beginJob(const QString& title) {
    jobTitle_ = title;
    failure_->hide();
    progress_->setValue(0);
    close_->setFocus();
    return {.title = title, .key = openDataJob, .outlivesMatch = true, .stopped = [this](const QString& message) {
                showFailure(message);
            }};
}

PauseSink OpenDataDialog::newPauseSink() {
    pauseEnd_ = std::make_shared<std::atomic<qint64>>(0);
    return [end = pauseEnd_](int seconds) { end->store(QDateTime::currentMSecsSinceEpoch() + qint64(1000) * seconds); };
}

void OpenDataDialog::showSet() {
    content_->setText(currentSet().content);
    terms_->setText(currentSet().terms);
    fullTerms_->setToolTip(tr("Open %1 in your browser").arg(currentSet().termsAddress));
    competitions_->clear();
    failure_->hide();
    showListing({{}, knownMatches(currentSet().publisher)});
}

void OpenDataDialog::fetchList() {
    const auto work = [publisher = currentSet().publisher, pauses = newPauseSink(),
                       chosen = competitions_->currentData().toString()](const Progress& progress) {
        Catalogue catalogue(pauses);
        Listing listing{catalogue.competitions(publisher, progress.part(0, 0.5))};
        const QString key = chosen.isEmpty() && !listing.competitions.empty() ? listing.competitions[0].key : chosen;
        listing.matches = catalogue.matches(publisher, key, progress.part(0.5, 1));
        return listing;
    };
    showListing({});
    workspace_.jobs().run(beginJob(tr("Fetching the list of matches")), this, work, [this](Listing listing) {
        showListing(std::move(listing));
        table_->setFocus();
    });
}

void OpenDataDialog::showListing(Listing listing) {
    if (competitions_->count() == 0)
        for (const Competition& competition : listing.competitions)
            competitions_->addItem(competition.title, competition.key);
    competitions_->setVisible(competitions_->count() > 0);
    rows_->setRowCount(0);
    matches_ = std::move(listing.matches);
    for (const RemoteMatch& match : matches_) {
        const QString date = QLocale().toString(QDate::fromString(match.date, Qt::ISODate), "d MMM yyyy");
        rows_->appendRow({new QStandardItem(match.title), new QStandardItem(date), new QStandardItem});
    }
    table_->setColumnHidden(1, !matches_.empty() && matches_.front().date.isEmpty());
    downloadFailed_ = false;
    pages_->setCurrentIndex(matches_.empty() ? 0 : 1);
    table_->selectRow(0);
    showAvailability();
}

void OpenDataDialog::showAvailability() {
    const QString folder = openDataFolder(currentSet());
    for (std::size_t row = 0; row < matches_.size(); ++row)
        rows_->item(int(row), 2)
            ->setText(matches_[row].isIn(folder) ? tr("On this computer")
                                                 : tr("about %1").arg(roughSizeText(matches_[row].roughSize())));
    updateControls();
}

void OpenDataDialog::download() {
    const std::vector<RemoteMatch> chosen = chosenMatches();
    if (chosen.empty())
        return;
    const QString folder = openDataFolder(currentSet());
    const auto work = [chosen, folder, pauses = newPauseSink()](const Progress& progress) {
        return Catalogue(pauses).download(chosen, folder, progress);
    };
    const auto finish = [this, chosen, folder](const QStringList& failures) {
        std::vector<LibraryEntry> arrived;
        for (const RemoteMatch& match : chosen)
            if (match.isIn(folder))
                arrived.push_back({match.title, match.pathsIn(folder)});
        workspace_.library().add(arrived);
        if (!failures.isEmpty())
            return showFailure(failures.mid(0, 3).join('\n'));
        accept();
        emit openRequested(chosen.front().pathsIn(folder));
    };
    workspace_.jobs().run(beginJob(tr("Downloading open data")), this, work, finish);
}

void OpenDataDialog::showProgress() {
    for (const Jobs::Status& job : workspace_.jobs().statuses())
        if (job.title == jobTitle_)
            progress_->setValue(int(job.fraction * progress_->maximum()));
    if (workspace_.jobs().isRunning(openDataJob) == progress_->isHidden())
        updateControls();
    if (pauseEnd_ && workspace_.jobs().isRunning(openDataJob)) {
        const qint64 left = pauseEnd_->load() - QDateTime::currentMSecsSinceEpoch();
        status_->setText(left > 0 ? pauseNotice(int((left + 999) / 1000)) : jobTitle_);
    }
}

void OpenDataDialog::showFailure(const QString& message) {
    downloadFailed_ = !message.isEmpty();
    failure_->setText(message);
    failure_->setVisible(downloadFailed_);
    showAvailability();
    (matches_.empty() ? list_ : download_)->setFocus();
}

void OpenDataDialog::updateControls() {
    const bool busy = workspace_.jobs().isRunning(openDataJob);
    const std::vector<RemoteMatch> chosen = chosenMatches();
    const qint64 missing = roughSizeMissing(chosen, openDataFolder(currentSet()));
    for (QWidget* control : std::initializer_list<QWidget*>{setList_, competitions_, table_, list_})
        control->setEnabled(!busy);
    progress_->setVisible(busy);
    status_->setText(busy          ? jobTitle_
                     : missing > 0 ? tr("About %1 to download").arg(roughSizeText(missing))
                                   : QString());
    close_->setText(busy ? tr("Cancel") : tr("Close"));
    download_->setEnabled(!busy && !chosen.empty());
    download_->setText(missing == 0 ? tr("Open") : downloadFailed_ ? tr("Try again") : tr("Accept and download"));
    for (QPushButton* button : {close_, download_})
        button->setAccessibleName(button->text());
}

void OpenDataDialog::done(int result) {
    workspace_.jobs().cancel(openDataJob);
    QDialog::done(result);
}

} // namespace rondo
