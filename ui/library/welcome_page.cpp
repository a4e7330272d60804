#include "ui/library/welcome_page.h"

#include "base/error.h"
#include "library/stored_matches.h"

#include "ui/common/empty_state.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QDateTime>
#include <QDir>
#include <QHeaderView>
#include <QMessageBox>
#include <QStackedWidget>
#include <QStandardItemModel>

namespace rondo {
namespace {

constexpr int pathsRole = Qt::UserRole;

QWidget* makeOffer(const QString& title, const QString& text, QPushButton* button) {
    return makeCard(
        makeColumn({makeLabel(title, TextRole::Heading), makeParagraph(text), Spring(), makeRow({button, Spring()})}),
        16);
}

} // namespace

WelcomePage::WelcomePage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), matches_(new QStandardItemModel(this)),
      table_(makeTable(tr("Your matches"))), libraryStack_(new QStackedWidget) {
    QLabel* logo = makeLabel();
    logo->setPixmap(QIcon(":/icons/rondo.svg").pixmap({56, 56}, devicePixelRatio()));
    QVBoxLayout* name = makeColumn(
        {makeLabel(QStringLiteral("Rondo"), TextRole::Title),
         makeLabel(tr("From tracking data and video to events, expected goals, clips and reports"), TextRole::Muted)});
    name->setSpacing(0);
    QHBoxLayout* masthead = makeRow({logo, name, Spring()});
    masthead->setSpacing(14);

    QPushButton* demo =
        makeButton(tr("Open the demo"), tr("Open a simulated match with tracking, events and video"), "play");
    QPushButton* openData =
        makeButton(tr("Get open data…"), tr("Download real matches that their publishers offer freely"), "download");
    connect(demo, &QPushButton::clicked, this, &WelcomePage::demoRequested);
    connect(openData, &QPushButton::clicked, this, &WelcomePage::openDataRequested);
    QHBoxLayout* offers =
        makeRow({makeOffer(tr("No files at hand?"), tr("Try everything on a short simulated match."), demo),
                 makeOffer(tr("Real matches"), tr("Metrica, the DFL, SkillCorner and StatsBomb publish some for free."),
                           openData)});
    QVBoxLayout* left = makeColumn({makeStartCard(), offers});
    QHBoxLayout* body = makeRow({left, makeLibraryCard()});
    auto* sheet = new QWidget;
    QVBoxLayout* column = makeColumn({masthead, body});
    for (QBoxLayout* box : std::initializer_list<QBoxLayout*>{offers, left, body})
        box->setSpacing(12);
    left->setStretch(0, 1);
    body->setStretch(0, 1);
    body->setStretch(1, 1);
    column->setSpacing(24);
    column->setStretch(1, 1);
    sheet->setLayout(column);
    sheet->setMaximumSize(1100, 560);
    auto* centring = new QHBoxLayout(this);
    centring->addWidget(sheet);

    auto* refresh = new LazyRefresh(this, [this] { showLibrary(); });
    connect(&workspace.library(), &Library::changed, refresh, &LazyRefresh::request);
}

QWidget* WelcomePage::makeStartCard() {
    auto* drop = new EmptyState("open", tr("Drop a match's files here"),
                                tr("Tracking, events and video, in any order; or a folder, an archive or a Rondo "
                                   "project. A folder of many matches goes into your library."));
    connect(drop->addButton(tr("Open files…"), tr("Choose the files of one match")), &QPushButton::clicked, this,
            &WelcomePage::filesRequested);
    connect(drop->addButton(tr("Open a folder…"), tr("Choose the folder of a match, or of a season")),
            &QPushButton::clicked, this, &WelcomePage::folderRequested);
    connect(drop->addButton(tr("Tag live"), tr("Tag a match against a running clock, and add its video afterwards")),
            &QPushButton::clicked, this, &WelcomePage::liveMatchRequested);
    return makeCard(makeColumn({drop}), 24);
}

QWidget* WelcomePage::makeLibraryCard() {
    matches_->setHorizontalHeaderLabels({tr("Match"), tr("Kept in")});
    table_->setModel(matches_);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->verticalHeader()->setDefaultSectionSize(30);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    QPushButton* open = makeButton(tr("Open"), tr("Open the selected match"));
    QPushButton* remove = makeButton(tr("Remove"), tr("Take the selected matches out of the library"));
    const auto openCurrent = [this] {
        emit workspace_.openRequested(table_->currentIndex().siblingAtColumn(0).data(pathsRole).toStringList());
    };
    const auto enableButtons = [this, open, remove] {
        open->setEnabled(table_->selectionModel()->selectedRows().size() == 1);
        remove->setEnabled(table_->selectionModel()->hasSelection());
    };
    connect(table_, &QTableView::activated, this, openCurrent);
    connect(open, &QPushButton::clicked, this, openCurrent);
    connect(remove, &QPushButton::clicked, this, &WelcomePage::removeSelected);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, enableButtons);
    enableButtons();

    auto* list = new QWidget;
    list->setLayout(makeColumn({table_, makeRow({Spring(), remove, open})}));
    libraryStack_->addWidget(list);
    libraryStack_->addWidget(new EmptyState(
        "pitch", tr("No matches yet"), tr("The matches that you open are listed here, with all your work on them.")));
    return makeCard(makeColumn({makeLabel(tr("Your matches"), TextRole::Heading), libraryStack_}), 16);
}

void WelcomePage::showLibrary() {
    matches_->setRowCount(0);
    for (const LibraryEntry& entry : workspace_.library().entries()) {
        const QFileInfo file(entry.paths.value(0));
        const QString place = isUnnamedProject(file.filePath())
                                  ? tr("Rondo, %1").arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat))
                                  : file.fileName();
        const QList row{new QStandardItem(entry.title), new QStandardItem(file.exists() ? place : tr("Not found"))};
        row[0]->setData(entry.paths, pathsRole);
        for (QStandardItem* item : row)
            item->setToolTip(plainToolTip(QDir::toNativeSeparators(entry.paths.join('\n'))));
        matches_->appendRow(row);
    }
    // Unlike selectRow(), this does not depend on which modifier keys are down.
    table_->selectionModel()->setCurrentIndex(matches_->index(0, 0),
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    libraryStack_->setCurrentIndex(matches_->rowCount() == 0);
}

/// A match that was never named exists only through the library, so removing it deletes it.
void WelcomePage::removeSelected() {
    QList<QStringList> removed;
    QStringList unnamed;
    for (const QModelIndex& index : table_->selectionModel()->selectedRows()) {
        const QString path = removed.emplace_back(index.data(pathsRole).toStringList()).value(0);
        if (isUnnamedProject(path) && QFile::exists(path))
            unnamed << path;
    }
    const QString question = tr("This deletes your labels and other work on %n match(es) that you never saved under a "
                                "name. The files that they were read from stay.",
                                nullptr, int(unnamed.size()));
    if (!unnamed.isEmpty() &&
        QMessageBox::warning(this, tr("Remove from the library"), question, QMessageBox::Discard | QMessageBox::Cancel,
                             QMessageBox::Cancel) != QMessageBox::Discard)
        return;
    if (unnamed.contains(workspace_.document().path()))
        workspace_.closeMatch();
    try {
        for (const QStringList& paths : removed) {
            if (unnamed.contains(paths.value(0)))
                deleteProject(paths.front());
            workspace_.library().remove(paths);
        }
    } catch (const Error& error) {
        emit workspace_.failed(error.message());
    }
}

} // namespace rondo
