// With RONDO_PICTURES set to a folder, every page is also saved there in every language.
#include "base/language.h"
#include "simulate/simulate.h"
#include "tests/ui/window/window_driver.h"
#include "ui/video/video_actions.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTranslator>

using namespace rondo;
using namespace rondo::test;

namespace {

/// The texts of the buttons and one-line labels that have less room than they need.
QStringList clippedTexts(const QWidget& window) {
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool hasOneLine = qobject_cast<const QAbstractButton*>(widget) || (label && !label->wordWrap());
        const QString text = widget->property("text").toString();
        if (hasOneLine && widget->isVisible() && !text.isEmpty() && widget->width() < widget->sizeHint().width())
            clipped << text;
    }
    return clipped;
}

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
        WindowDriver user;
        user.workspace.setMatch(simulateMatch(demoSettings()));
        if (!pictures.isEmpty())
            attachDemoVideo(user.workspace);
        user.settle();
        const Event goal = *std::ranges::find_if(user.match().events, &Event::isGoal);
        user.workspace.select({goal.id});

        QStringList clipped;
        const QStringList pages{"start", "match", "label", "analysis", "shots", "report", "models"};
        for (const QString& name : pages) {
            user.workspace.playhead().seek(goal.at - oneSecond / 5);
            user.window.showPage(Page(pages.indexOf(name)));
            user.settle();
            if (!pictures.isEmpty()) {
                QTest::qWait(1500); // for the video's frame
                QVERIFY(user.window.grab().save(QDir(pictures).filePath(name + '-' + language + ".png")));
            }
            clipped += clippedTexts(user.window);
            for (QTabBar* bar : user.window.findChildren<QTabBar*>()) {
                for (int tab = bar->count() - 1; tab >= 0 && bar->isVisible() && bar->property("role") != "pages";
                     --tab) {
                    bar->setCurrentIndex(bar->isTabVisible(tab) ? tab : 0);
                    user.settle();
                    clipped += clippedTexts(user.window);
                }
            }
        }
        clipped.removeDuplicates();
        QCOMPARE(clipped.join("; "), "");
        QCOMPARE(user.window.size(), QSize(1366, 768));
        QCOMPARE(pageTitle(Page::Shots), shots);
    }
};

RONDO_TEST(LooksTest)
#include "looks_test.moc"
