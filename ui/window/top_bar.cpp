#include "ui/window/top_bar.h"

#include "library/projects/stored_matches.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/window/jobs_indicator.h"
#include "ui/window/scoreboard.h"

#include <QDir>
#include <QMenu>
#include <QTabBar>

namespace rondo {

TopBar::TopBar(Workspace& workspace, QMenu* menu, const QList<QAction*>& tools, QWidget* parent)
    : QFrame(parent), workspace_(workspace), tabs_(new QTabBar),
      warnings_(makeToolButton("warning", tr("Warnings about the files"))),
      saved_(makeToolButton("check", tr("Saved"))), menu_(makeToolButton("menu", tr("Menu (F10)"))) {
    setProperty("role", "bar");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    tabs_->setProperty("role", "pages");
    tabs_->setAccessibleName(tr("Pages"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setExpanding(false);
    for (int page = 0; page < pageCount; ++page) {
        const QString key = QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + page)).toString(QKeySequence::NativeText);
        tabs_->setTabToolTip(tabs_->addTab(pageTitle(Page(page))),
                             QStringLiteral("%1 (%2)").arg(pageDescription(Page(page)), key));
    }
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) { emit pageChanged(Page(index)); });
    // A playlist across matches may be showing in the place of the current tab's page.
    connect(tabs_, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index == tabs_->currentIndex())
            emit pageChanged(Page(index));
    });

    menu_->setMenu(menu);
    warnings_->setMenu(new QMenu(this));
    warnings_->menu()->setToolTipsVisible(true);
    for (QToolButton* button : {menu_, warnings_})
        button->setPopupMode(QToolButton::InstantPopup);
    for (QToolButton* button : {saved_, warnings_})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(warnings_->menu(), &QMenu::aboutToShow, this, &TopBar::listWarnings);
    connect(saved_, &QToolButton::clicked, this, &TopBar::saveAsRequested);

    QHBoxLayout* row =
        makeRow({menu_, tabs_, new Scoreboard(workspace), new JobsIndicator(workspace.jobs()), warnings_, saved_});
    for (QAction* tool : tools)
        row->addWidget(makeToolButton(tool));
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(4);
    setLayout(row);

    connect(&workspace, &Workspace::matchReplaced, this, &TopBar::showMatchState);
    workspace.onChange(MatchPart::Facts, this, &TopBar::showMatchState);
    connect(&workspace.document(), &Document::fileStateChanged, this, &TopBar::showMatchState);
    showMatchState();
}

void TopBar::setPage(Page page) {
    if (tabs_->isTabEnabled(int(page)))
        tabs_->setCurrentIndex(int(page));
}

Page TopBar::page() const {
    return Page(tabs_->currentIndex());
}

void TopBar::showMenu() {
    menu_->showMenu();
}

void TopBar::showMatchState() {
    if (!workspace_.hasMatch() && needsMatch(page()))
        setPage(Page::Library);
    for (int index = 0; index < pageCount; ++index)
        if (const bool enabled = workspace_.hasMatch() || !needsMatch(Page(index));
            enabled != tabs_->isTabEnabled(index))
            tabs_->setTabEnabled(index, enabled);
    warnings_->setText(QLocale().toString(qint64(workspace_.match().warnings.size())));
    warnings_->setVisible(!workspace_.match().warnings.empty());

    const Document& document = workspace_.document();
    const bool isOnDisk = !document.path().isEmpty() && document.saveError().isEmpty();
    const QString where =
        !isOnDisk ? tr("Your edits are not on disk. Click to save the project somewhere else.")
        : isUnnamedProject(document.path())
            ? tr("Every edit is kept in your library at once. Click to save the project under a name of its own.")
            : tr("Every edit goes to %1 at once.").arg(QDir::toNativeSeparators(document.path()));
    saved_->setVisible(workspace_.hasMatch());
    saved_->setText(isOnDisk ? tr("Saved") : tr("Not saved"));
    saved_->setIcon(icon(isOnDisk ? "check" : "warning"));
    setDescription(saved_, saved_->text(), where);
}

void TopBar::listWarnings() {
    constexpr int widest = 900; // pixels
    QMenu* menu = warnings_->menu();
    menu->clear();
    for (const Warning& warning : workspace_.match().warnings) {
        const QString text =
            (warning.at ? workspace_.match().formatMoment(*warning.at, 0) + QStringLiteral(" · ") : QString()) +
            warning.text;
        QAction* action =
            menu->addAction(withoutMnemonic(fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, widest)));
        action->setToolTip(plainToolTip(text));
        connect(action, &QAction::triggered, this, [this, warning] {
            if (warning.at) {
                emit workspace_.matchViewRequested();
                workspace_.playhead().seek(*warning.at);
            }
            emit workspace_.noticed(warning.text);
        });
    }
}

} // namespace rondo
