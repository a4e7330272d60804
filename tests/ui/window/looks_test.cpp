// With RONDO_PICTURES set to a folder, every page is also saved there in every language.
#include "base/language.h"
#include "base/tr.h"
#include "document/chosen_matches.h"
#include "io/project/project_file.h"
#include "io/read/statsbomb/statsbomb_formats.h"
#include "match/names.h"
#include "simulate/simulate.h"
#include "tests/core/library/small_league.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/flaws.h"
#include "tests/ui/window/window_driver.h"
#include "ui/label/layout_dialog.h"
#include "ui/library/match_list.h"
#include "ui/match/filter/filter_panel.h"
#include "ui/media/video/video_actions.h"
#include "ui/models/detector/match_choice.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QRegularExpression>
#include <QScreen>
#include <QTabBar>
#include <QTableView>
#include <QTimer>
#include <QTranslator>

using namespace rondo;
using namespace rondo::test;

namespace {

constexpr int heightUnderTitleBar = 730; ///< on a screen of 768

/// Of the page in view under each of its tabs, and with the filter unfolded.
QStringList flawsOfPage(WindowDriver& user) {
    QStringList flaws = flawsOf(user.window);
    if (user.window.minimumHeight() > heightUnderTitleBar)
        flaws << "the window cannot be made low enough";
    for (QAbstractButton* button : user.window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->accessibleName() == FilterPanel::tr("More")) {
            button->click();
            user.settle();
            flaws += flawsOf(user.window);
            button->click();
        }
    }
    for (QTabBar* bar : user.window.findChildren<QTabBar*>()) {
        for (int tab = bar->count() - 1; tab >= 0 && bar->isVisible() && bar->property("role") != "pages"; --tab) {
            bar->setCurrentIndex(bar->isTabVisible(tab) ? tab : 0);
            user.settle();
            flaws += flawsOf(user.window);
        }
    }
    return flaws;
}

/// Of the dialog that `open` shows, which it then closes. It may be one that blocks.
QStringList flawsOfDialog(const std::function<void()>& open) {
    std::optional<QStringList> flaws;
    QTimer look;
    QObject::connect(&look, &QTimer::timeout, [&flaws] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()); dialog && !flaws) {
            flaws = flawsOf(*dialog);
            if (dialog->width() > 1366 || dialog->height() > heightUnderTitleBar)
                *flaws << "too large: " + dialog->windowTitle();
            dialog->reject();
        }
    });
    look.start(20);
    open();
    return QTest::qWaitFor([&] { return flaws.has_value(); }) ? *flaws : QStringList("no dialog");
}

/// Notes each window that is shown. A widget that is made visible before it has a parent flashes up as one.
class WindowWatcher : public QObject {
public:
    WindowWatcher() { qApp->installEventFilter(this); }

    QStringList shown;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show && watched->isWidgetType() && !watched->parent())
            shown << watched->metaObject()->className() + watched->property("accessibleName").toString();
        return false;
    }
};

} // namespace

class LooksTest : public QObject {
    Q_OBJECT
private slots:
    void init() { startAfresh(); }

    void cleanup() {
        qDeleteAll(qApp->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale::system());
    }

    void everyPageFitsASmallScreen_data() {
        QTest::addColumn<QString>("shots");
        QTest::newRow("en") << "Shots";
        QTest::newRow("de") << "Schüsse";
        QTest::newRow("es") << "Tiros";
    }

    void everyPageFitsASmallScreen() {
        QFETCH(QString, shots);
        const QString language = QTest::currentDataTag();
        const QString pictures = qEnvironmentVariable("RONDO_PICTURES");
        installLanguage(language);
        WindowWatcher windows;
        WindowDriver user;
        const QString project = scratchPath("demo.rondo");
        writeProject(project, simulateMatch(demoSettings()));
        user.drop({project});
        if (!pictures.isEmpty())
            attachDemoVideo(user.workspace);
        user.settle();
        const Event goal = *std::ranges::find_if(
            user.match().events, [](const Event& event) { return event.isGoal() && event.team == Team::Away; });
        user.workspace.select({goal.id});

        QStringList flaws;
        const QStringList pages{"start", "match", "label", "analysis", "shots", "report", "models"};
        for (const QString& name : pages) {
            user.workspace.playhead().seek(goal.at - oneSecond / 2);
            user.window.showPage(Page(pages.indexOf(name)));
            user.settle();
            if (!pictures.isEmpty()) {
                QTest::qWait(1500); // for the video's frame
                QVERIFY(user.window.grab().save(QDir(pictures).filePath(name + '-' + language + ".png")));
            }
            flaws += flawsOfPage(user);
        }
        user.window.showPage(Page::Label);
        auto* codes = new LayoutDialog(user.workspace, &user.window);
        codes->open();
        user.click(LayoutDialog::tr("Quick match coding"));
        if (!pictures.isEmpty())
            QVERIFY(codes->grab().save(QDir(pictures).filePath("codes-" + language + ".png")));
        flaws += flawsOfDialog([] {});
        for (const QString& entry :
             {MainWindow::tr("Teams and players…"), MainWindow::tr("Swap two tracks…"), MainWindow::tr("Keys"),
              MainWindow::tr("Video clips…"), MainWindow::tr("Get open data…"), MainWindow::tr("About Rondo"),
              Tr::tr("Speed bands…")})
            flaws += flawsOfDialog([&] { user.chooseFromMenu(entry); });
        flaws.removeDuplicates();
        flaws += windows.shown.filter(QRegularExpression("^(?!rondo::MainWindow)"));
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join("; ")));
        QCOMPARE(user.window.size(), QSize(1366, 768));
        QCOMPARE(pageTitle(Page::Shots), shots);
        QCOMPARE(codeTitle("Left Foot"), language == "en" ? "Left Foot" : codeTitle("Left foot"));
        QCOMPARE(translatedCredits({statsBombCredit()}).front().contains("non-commercial"), language == "en");
    }

    void theFirstWindowFillsASmallScreenAndLaterOnesStayAsLeft() {
        for (const bool isFirst : {true, false}) {
            Workspace workspace;
            MainWindow window(workspace);
            QVERIFY(window.screen()->availableSize().width() < window.width());
            window.showAsLastLeft();
            QCOMPARE(window.isMaximized(), isFirst);
            window.showNormal();
            QVERIFY(window.close());
        }
    }

    void theViewsOfManyMatchesFitASmallScreen_data() { everyPageFitsASmallScreen_data(); }

    void theViewsOfManyMatchesFitASmallScreen() {
        installLanguage(QTest::currentDataTag());
        WindowDriver user;
        std::vector<LibraryEntry> entries;
        for (const ListedMatch& match : smallLeague())
            entries.push_back({match.name, match.paths});
        user.workspace.library().add(entries);
        user.settle();
        QStringList flaws = flawsOfPage(user);
        flaws += flawsOfDialog([&] { user.click(MatchList::tr("Join or split…")); });
        for (const QString& team : {QString(), user.workspace.matches().index()->teams().front().key}) {
            user.workspace.matches().choose(SetChoice{.team = team});
            for (const Page page : {Page::Analysis, Page::Shots, Page::Report}) {
                user.window.showPage(page);
                user.settle();
                flaws += flawsOfPage(user);
            }
        }
        flaws.removeDuplicates();
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join("; ")));
        QCOMPARE(user.window.size(), QSize(1366, 768));

        user.window.showPage(Page::Models); // none of these matches has tracking for a detector to learn from
        user.settle();
        QCOMPARE(user.shown<QTableView>(MatchChoice::tr("Matches to train and test on")).model()->rowCount(), 0);
    }

    void whatAMatchCannotUseIsNotShown() {
        WindowDriver user;
        const auto shows = [&](const QString& name) {
            user.settle();
            return std::ranges::any_of(user.window.findChildren<QWidget*>(), [&](const QWidget* widget) {
                return widget->isVisible() && widget->accessibleName() == name;
            });
        };
        user.clickTab("Analysis");
        QVERIFY(!shows("Matches") && !shows("Terms of the xG model"));

        Match match;
        match.periods = {{.span = {1, 0, 120 * oneSecond}}};
        user.workspace.setMatch(match);
        QVERIFY(shows("Terms of the xG model"));
        user.clickTab("Match");
        QVERIFY(!shows("More"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.clickTab("Review"));

        user.workspace.edit("add", [](Match& edited) {
            edited.events.push_back({.at = {1, oneSecond}, .type = EventType::Shot, .source = Source::Detected});
            edited.orderEvents();
        });
        QVERIFY(shows("More") && !shows("1st"));
        user.clickTab("Review");
        user.clickTab("Shots");
        user.settle();
        QCOMPARE(user.window.findChild<QLabel*>("shotsTotals")->text(), "A shot needs a team and a place for its xG.");
    }
};

RONDO_TEST(LooksTest)
#include "looks_test.moc"
