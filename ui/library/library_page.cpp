#include "ui/library/library_page.h"

#include "document/workspace.h"
#include "ui/common/empty_state.h"
#include "ui/common/widgets.h"
#include "ui/library/match_list.h"

namespace rondo {
namespace {

QWidget* makeOffer(const QString& title, const QString& text, QWidget* button) {
    return makeCard(
        makeColumn({makeLabel(title, TextRole::Heading), makeParagraph(text), Spring(), makeRow({button, Spring()})}),
        16);
}

} // namespace

LibraryPage::LibraryPage(Workspace& workspace, QWidget* parent) : QStackedWidget(parent) {
    auto* list = new MatchList(workspace, makeAddingButtons());
    connect(list, &MatchList::analysisRequested, this, &LibraryPage::analysisRequested);
    addWidget(list);
    addWidget(makeWelcome());
    const auto choose = [this, &workspace] { setCurrentIndex(workspace.library().entries().empty() ? 1 : 0); };
    connect(&workspace.library(), &Library::changed, this, choose);
    choose();
}

QWidget* LibraryPage::makeDemoButton() {
    QPushButton* demo =
        makeButton(tr("Open the demo"), tr("Open a simulated match with tracking, events and video"), "play");
    connect(demo, &QPushButton::clicked, this, &LibraryPage::demoRequested);
    return demo;
}

QWidget* LibraryPage::makeOpenDataButton() {
    QPushButton* openData =
        makeButton(tr("Get open data…"), tr("Download real matches that their publishers offer freely"), "download");
    connect(openData, &QPushButton::clicked, this, &LibraryPage::openDataRequested);
    return openData;
}

QLayout* LibraryPage::makeAddingButtons() {
    QPushButton* files = makeButton(tr("Open files…"), tr("Choose the files of one match"), "open");
    QPushButton* folder = makeButton(tr("Open a folder…"), tr("Choose the folder of a match, or of a season"), "add");
    connect(files, &QPushButton::clicked, this, &LibraryPage::filesRequested);
    connect(folder, &QPushButton::clicked, this, &LibraryPage::folderRequested);
    QPushButton* live =
        makeButton(tr("Tag live"), tr("Tag a match against a running clock, and add its video afterwards"), "tag");
    connect(live, &QPushButton::clicked, this, &LibraryPage::liveMatchRequested);
    return makeRow({files, folder, live, makeOpenDataButton(), makeDemoButton()});
}

QWidget* LibraryPage::makeWelcome() {
    QLabel* logo = makeLabel();
    logo->setPixmap(QIcon(":/icons/rondo.svg").pixmap({56, 56}, devicePixelRatio()));
    QVBoxLayout* name = makeColumn(
        {makeLabel(QStringLiteral("Rondo"), TextRole::Title),
         makeLabel(tr("From tracking data and video to events, expected goals, clips and reports"), TextRole::Muted)});
    name->setSpacing(0);
    QHBoxLayout* masthead = makeRow({logo, name, Spring()});
    masthead->setSpacing(14);

    QHBoxLayout* offers =
        makeRow({makeOffer(tr("No files at hand?"), tr("Try everything on a short simulated match."), makeDemoButton()),
                 makeOffer(tr("Real matches"), tr("Metrica, the DFL, SkillCorner and StatsBomb publish some for free."),
                           makeOpenDataButton())});
    offers->setSpacing(12);
    QVBoxLayout* column = makeColumn({masthead, makeStartCard(), offers});
    column->setSpacing(12);
    column->insertSpacing(1, 12);
    column->setStretch(2, 1);
    auto* sheet = new QWidget;
    sheet->setLayout(column);
    sheet->setMaximumSize(720, 560);
    auto* page = new QWidget;
    (new QHBoxLayout(page))->addWidget(sheet);
    return page;
}

QWidget* LibraryPage::makeStartCard() {
    auto* drop =
        new EmptyState("open", tr("Drop a match's files here"),
                       tr("Tracking, events and video, in any order; or a folder, an archive or a Rondo "
                          "project. Each match that you open, or a whole folder of them, is then listed here."));
    connect(drop->addButton(tr("Open files…"), tr("Choose the files of one match")), &QPushButton::clicked, this,
            &LibraryPage::filesRequested);
    connect(drop->addButton(tr("Open a folder…"), tr("Choose the folder of a match, or of a season")),
            &QPushButton::clicked, this, &LibraryPage::folderRequested);
    connect(drop->addButton(tr("Tag live"), tr("Tag a match against a running clock, and add its video afterwards")),
            &QPushButton::clicked, this, &LibraryPage::liveMatchRequested);
    return makeCard(makeColumn({drop}), 24);
}

} // namespace rondo
