#include "ui/window/main_window.h"

#include "io/write/export_match.h"
#include "media/video/video_file.h"
#include "ui/common/actions.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/import/opendata/open_data_dialog.h"
#include "ui/library/library_page.h"
#include "ui/match/setup/match_dialog.h"
#include "ui/match/setup/swap_dialog.h"
#include "ui/media/playlists/export_clips_dialog.h"
#include "ui/media/playlists/playlist_page.h"
#include "ui/models/detector/detect_job.h"
#include "ui/models/xg/xg_terms.h"
#include "ui/window/about_dialog.h"
#include "ui/window/key_router.h"
#include "ui/window/key_sheet.h"
#include "ui/window/match_files.h"
#include "ui/window/measure_job.h"
#include "ui/window/message_bar.h"
#include "ui/window/preferences.h"
#include "ui/window/stage.h"
#include "ui/window/top_bar.h"

#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace rondo {
namespace {

QStringList localPathsOf(const QMimeData* dragged) {
    QStringList paths;
    for (const QUrl& url : dragged->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), files_(new MatchFiles(workspace, this)), stack_(new QStackedWidget(this)),
      stage_(new Stage(workspace, stack_)), messages_(new MessageBar(this)) {
    setAccessibleName(tr("Everywhere"));
    setWindowIcon(QIcon(":/icons/rondo.svg"));
    setWindowTitle("Rondo");
    setAcceptDrops(true);
    new KeyRouter(this);

    QUndoStack* history = &workspace.document().undoStack();
    QAction* undo = makeAction(
        this, tr("Undo"), QKeySequence::Undo, [history] { history->undo(); }, "undo");
    QAction* redo = makeAction(
        this, tr("Redo"), {}, [history] { history->redo(); }, "redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto showHistory = [history, undo, redo] {
        undo->setEnabled(history->canUndo());
        redo->setEnabled(history->canRedo());
        undo->setToolTip(
            plainToolTip(history->canUndo() ? tr("Undo: %1").arg(history->undoText()) : tr("Nothing to undo")));
        redo->setToolTip(
            plainToolTip(history->canRedo() ? tr("Redo: %1").arg(history->redoText()) : tr("Nothing to redo")));
    };
    connect(history, &QUndoStack::indexChanged, this, showHistory);
    QAction* keys = makeAction(
        this, tr("Keys"), Qt::Key_Question, [this] { (new KeySheet(this))->open(); }, "keyboard");

    auto* menu = new QMenu(this);
    fillMenu(menu, keys);
    topBar_ = new TopBar(workspace, menu, {undo, redo, keys});
    showHistory();
    addKeys();
    pages_ = {makeLibraryPage(), stage_, stage_};
    stack_->addWidget(pages_.front());
    stack_->addWidget(stage_);
    auto* terms = new XgTermsBar(workspace);
    connect(topBar_, &TopBar::pageChanged, terms, [terms](Page page) {
        terms->setXgInView(page == Page::Analysis || page == Page::Shots || page == Page::Report);
    });
    setLayout(makeColumn({topBar_, terms, stack_}));
    layout()->setSpacing(0);
    resize(1366, 768);
    stack_->setFocus();

    connect(topBar_, &TopBar::pageChanged, this, &MainWindow::switchTo);
    connect(topBar_, &TopBar::saveAsRequested, &files_->keeper(), &ProjectKeeper::saveAs);
    connect(stage_, &Stage::detectRequested, this, [this] { detectInBackground(workspace_); });
    connect(files_, &MatchFiles::opened, &workspace, &Workspace::matchViewRequested);
    connect(files_, &MatchFiles::videoAttached, &workspace, &Workspace::matchViewRequested);
    connect(files_, &MatchFiles::videoAttached, stage_, &Stage::showSyncPanel);
    connect(files_, &MatchFiles::liveMatchMade, this, [this] { showPage(Page::Label); });
    connect(files_, &MatchFiles::seasonAdded, this, [this] { showPage(Page::Library); });
    connect(&workspace, &Workspace::openRequested, this, [this](const QStringList& paths) { files_->open(paths); });
    connect(&Playlists::of(workspace), &Playlists::showRequested, this, &MainWindow::showPlaylist);
    connect(&workspace, &Workspace::noticed, messages_, &MessageBar::showNotice);
    connect(&workspace, &Workspace::offered, messages_, &MessageBar::showOffers);
    connect(&workspace, &Workspace::failed, messages_, &MessageBar::showError);
    connect(&workspace, &Workspace::matchReplaced, messages_, &QWidget::hide);
    connect(&workspace, &Workspace::matchViewRequested, this,
            [this] { showPage(stack_->currentWidget() == stage_ ? topBar_->page() : Page::Match); });
    workspace.onChange(MatchPart::Teams | MatchPart::Facts, this, [this] {
        setWindowTitle(workspace_.hasMatch() ? workspace_.match().displayTitle() + QStringLiteral(" — Rondo")
                                             : "Rondo");
    });
    connect(&workspace.document(), &Document::fileStateChanged, this, &MainWindow::showSaveError);
    keepMeasured(workspace, this);
}

void MainWindow::showSaveError() {
    const QString& error = workspace_.document().saveError();
    if (!saveErrorShown_.isEmpty() && messages_->message() == saveErrorShown_)
        messages_->hide();
    saveErrorShown_.clear();
    if (error.isEmpty())
        return;
    messages_->showError(
        tr("Your latest edits are not on disk yet. %1. Rondo tries again with each edit; or choose Save as.")
            .arg(error));
    saveErrorShown_ = messages_->message();
}

QWidget* MainWindow::makeLibraryPage() {
    auto* library = new LibraryPage(workspace_);
    connect(library, &LibraryPage::filesRequested, this, &MainWindow::chooseFiles);
    connect(library, &LibraryPage::folderRequested, this, &MainWindow::chooseFolder);
    connect(library, &LibraryPage::liveMatchRequested, files_, &MatchFiles::newLiveMatch);
    connect(library, &LibraryPage::demoRequested, files_, &MatchFiles::openDemo);
    connect(library, &LibraryPage::openDataRequested, this, &MainWindow::showOpenData);
    connect(library, &LibraryPage::analysisRequested, this, [this] { showPage(Page::Analysis); });
    return library;
}

QAction* MainWindow::matchAction(QAction* action, bool needsTracking) {
    action->setEnabled(false);
    workspace_.onChange(MatchPart::Tracks, action, [this, action, needsTracking] {
        action->setEnabled(workspace_.hasMatch() && (!needsTracking || workspace_.match().tracking));
    });
    return action;
}

void MainWindow::addImportActions(QMenu* menu) {
    menu->addAction(matchAction(makeAction(
        this, tr("Attach video…"), {},
        [this] { files_->attach(askOpenPaths(this, tr("Attach video"), videoFileFilter())); }, "video")));
    menu->addAction(matchAction(makeAction(
        this, tr("Import Sportscode tags…"), {}, [this] { files_->importTags(); }, "tag")));
    menu->addAction(matchAction(makeAction(
        this, tr("Merge a colleague's work…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, [this] { files_->merge(); }, "team")));
    menu->addSeparator();
    menu->addAction(makeAction(this, tr("Map a table…"), {}, [this] { files_->mapTable(); }));
    menu->addAction(makeAction(
        this, tr("Get open data…"), {}, [this] { showOpenData(); }, "download"));
}

void MainWindow::addExportActions(QMenu* menu) {
    matchAction(menu->menuAction());
    menu->addAction(matchAction(
        makeAction(this, tr("Video clips…"), {}, [this] { ExportClipsDialog(workspace_, {}, this).exec(); })));
    menu->addAction(matchAction(
        makeAction(this, tr("Match with its videos…"), {}, [this] { exportMatchWithVideos(workspace_, this); })));
    menu->addSeparator();
    for (const ExportChoice& choice : exportChoices())
        menu->addAction(matchAction(
            makeAction(this, choice.title + QStringLiteral("…"), {}, [this, choice] { files_->exportAs(choice); }),
            choice.needsTracking));
    menu->addAction(matchAction(
        makeAction(this, tr("Phases, presses and runs as Sportscode XML…"), {}, [this] { files_->exportTactics(); })));
}

void MainWindow::fillMenu(QMenu* menu, QAction* keys) {
    menu->addAction(makeAction(
        this, tr("New match…"), QKeySequence::New, [this] { files_->newMatch(); }, "add"));
    menu->addAction(makeAction(this, tr("Tag a match live"), {}, [this] { files_->newLiveMatch(); }));
    menu->addAction(makeAction(
        this, tr("Open files…"), QKeySequence::Open, [this] { chooseFiles(); }, "open"));
    menu->addAction(
        makeAction(this, tr("Open a folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] { chooseFolder(); }));
    menu->addSeparator();
    addImportActions(menu->addMenu(icon("download"), tr("Import")));
    addExportActions(menu->addMenu(icon("export"), tr("Export")));
    menu->addAction(matchAction(makeAction(
        this, tr("Save as…"), QKeySequence::Save, [this] { files_->keeper().saveAs(); }, "save")));
    menu->addAction(matchAction(makeAction(this, tr("Close the match"), Qt::CTRL | Qt::Key_W, [this] {
        if (files_->keeper().mayClose())
            workspace_.closeMatch();
    })));
    menu->addSeparator();
    menu->addAction(matchAction(
        makeAction(
            this, tr("Detect events"), Qt::CTRL | Qt::Key_D, [this] { detectInBackground(workspace_); }, "detect"),
        true));
    menu->addAction(matchAction(makeAction(
        this, tr("Teams and players…"), Qt::CTRL | Qt::Key_T, [this] { (new MatchDialog(workspace_, this))->open(); },
        "team")));
    menu->addAction(matchAction(makeAction(
                                    this, tr("Swap two tracks…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                                    [this] { (new SwapDialog(workspace_, this))->open(); }, "flip"),
                                true));
    menu->addAction(makeAction(
        this, tr("Playlists across matches"), {}, [this] { showPlaylist({}, 0); }, "playlist"));
    menu->addSeparator();
    addPreferenceMenus(*menu->addMenu(icon("settings"), tr("Settings")), workspace_);
    QMenu* help = menu->addMenu(icon("info"), tr("Help"));
    help->addAction(makeAction(
        this, tr("Open the demo"), {}, [this] { files_->openDemo(); }, "play"));
    help->addAction(keys);
    help->addAction(makeAction(this, tr("About Rondo"), {}, [this] { (new AboutDialog(this))->open(); }));
    menu->addAction(makeAction(this, tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); }));
}

void MainWindow::addKeys() {
    for (int page = 0; page < pageCount; ++page)
        makeAction(this, tr("Go to a page"), Qt::CTRL | Qt::Key(Qt::Key_1 + page),
                   [this, page] { showPage(Page(page)); });
    makeAction(this, tr("Menu"), Qt::Key_F10, [this] { topBar_->showMenu(); });
    makeAction(this, tr("Full screen"), Qt::Key_F11, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    makeAction(this, tr("Dismiss, or leave a field"), Qt::Key_Escape, [this] {
        const QWidget* focused = QApplication::focusWidget();
        if (!messages_->isHidden())
            messages_->hide();
        else if (focused && focused->focusPolicy() & Qt::TabFocus)
            stack_->currentWidget()->setFocus();
        else
            workspace_.select({});
    });
}

void MainWindow::showAsLastLeft() {
    constexpr QMargins frame(8, 40, 8, 8); // a guess, since a window has none until it is shown
    const bool fits = QRect({}, screen()->availableSize()).contains(QRect({}, size().grownBy(frame)));
    if (restoreGeometry(QSettings().value("layout/window").toByteArray()) || fits)
        show();
    else
        showMaximized();
}

void MainWindow::showPage(Page page) {
    topBar_->setPage(page);
    if (stack_->currentWidget() == playlistPage_)
        switchTo(topBar_->page());
}

void MainWindow::showPlaylist(const PlaylistKey& key, int row) {
    if (!playlistPage_) {
        stack_->addWidget(playlistPage_ = new PlaylistPage(workspace_));
        connect(playlistPage_, &PlaylistPage::backRequested, this, [this] { switchTo(topBar_->page()); });
    }
    workspace_.playhead().pause();
    stack_->setCurrentWidget(playlistPage_);
    playlistPage_->setFocus();
    playlistPage_->play(key, row);
}

void MainWindow::switchTo(Page page) {
    QWidget*& shown = pages_[std::size_t(page)];
    if (!shown)
        stack_->addWidget(shown = makePage(page, workspace_, stack_));
    if (shown == stage_)
        stage_->setLabelling(page == Page::Label);
    else
        workspace_.playhead().pause();
    const bool usingTabs = topBar_->isAncestorOf(QApplication::focusWidget());
    stack_->setCurrentWidget(shown);
    if (!usingTabs)
        shown->setFocus();
}

void MainWindow::chooseFiles() {
    if (const QStringList paths = askOpenPaths(this, tr("Open the files of a match")); !paths.isEmpty())
        files_->open(paths);
}

void MainWindow::chooseFolder() {
    if (const QString folder = askFolder(this, tr("Open the folder of a match or a season")); !folder.isEmpty())
        files_->open({folder});
}

void MainWindow::showOpenData() {
    auto* dialog = new OpenDataDialog(workspace_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &OpenDataDialog::openRequested, &workspace_, &Workspace::openRequested);
    dialog->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->keeper().mayClose());
    QSettings().setValue("layout/window", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction); // never a move, after which the sender would delete the files
    event->setAccepted(!localPathsOf(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_->open(localPathsOf(event->mimeData()));
}

} // namespace rondo
