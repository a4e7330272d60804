// With RONDO_PICTURES set to a folder, every page is also saved there in every language.
#include "base/language.h"
#include "io/project/project_file.h"
#include "io/read/statsbomb/statsbomb_formats.h"
#include "simulate/simulate.h"
#include "tests/ui/window/window_driver.h"
#include "ui/label/layout_dialog.h"
#include "ui/media/video/video_actions.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QRegularExpression>
#include <QTabBar>
#include <QTranslator>

using namespace rondo;
using namespace rondo::test;

namespace {

bool isControl(const QWidget& widget) {
    const auto isA = [](const QWidget* object, std::initializer_list<const char*> classes) {
        return std::ranges::any_of(classes, [object](const char* name) { return object->inherits(name); });
    };
    return isA(&widget, {"QAbstractButton", "QComboBox", "QLineEdit", "QSlider", "QAbstractSpinBox"}) &&
           !isA(widget.parentWidget(), {"QAbstractSpinBox", "QTabBar", "QTableView", "QLineEdit", "QComboBox"});
}

/// Texts with less room than they need, and controls without a name, a tooltip or a keyboard path.
QStringList flawsOf(const QWidget& window) {
    QStringList flaws;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool hasOneLine = widget->inherits("QPushButton") || widget->inherits("QToolButton") ||
                                widget->inherits("QCheckBox") || (label && !label->wordWrap());
        const QString text = widget->property("text").toString();
        if (hasOneLine && !text.isEmpty() && widget->width() < widget->sizeHint().width())
            flaws << "clipped: " + text;
        const bool reachable = widget->focusPolicy() & Qt::TabFocus || widget->inherits("QRadioButton");
        if (isControl(*widget) && (widget->accessibleName().isEmpty() || widget->toolTip().isEmpty() || !reachable))
            flaws << QString("bare: %1 %2 in %3")
                         .arg(widget->metaObject()->className(), widget->accessibleName(),
                              widget->parent()->metaObject()->className());
    }
    return flaws;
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
            flaws += flawsOf(user.window);
            for (QTabBar* bar : user.window.findChildren<QTabBar*>()) {
                for (int tab = bar->count() - 1; tab >= 0 && bar->isVisible() && bar->property("role") != "pages";
                     --tab) {
                    bar->setCurrentIndex(bar->isTabVisible(tab) ? tab : 0);
                    user.settle();
                    flaws += flawsOf(user.window);
                }
            }
        }
        user.window.showPage(Page::Label);
        auto* codes = new LayoutDialog(user.workspace, &user.window);
        codes->open();
        user.click(LayoutDialog::tr("Quick match coding"));
        QVERIFY(codes->width() <= 1366 && codes->height() <= 720);
        if (!pictures.isEmpty())
            QVERIFY(codes->grab().save(QDir(pictures).filePath("codes-" + language + ".png")));
        flaws.removeDuplicates();
        flaws += windows.shown.filter(QRegularExpression("^(?!rondo::MainWindow)"));
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join("; ")));
        QCOMPARE(user.window.size(), QSize(1366, 768));
        QCOMPARE(pageTitle(Page::Shots), shots);
        QCOMPARE(translatedCredits({statsBombCredit()}).front().contains("non-commercial"), language == "en");
    }
};

RONDO_TEST(LooksTest)
#include "looks_test.moc"
