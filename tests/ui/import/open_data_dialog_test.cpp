#include "tests/core/io/opendata/mirror_server.h"
#include "tests/support/controls.h"
#include "tests/support/test.h"
#include "ui/common/theme.h"
#include "ui/import/opendata/open_data_dialog.h"

#include <QFile>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>

using namespace rondo;
using namespace rondo::test;

class OpenDataDialogTest : public QObject {
    Q_OBJECT

    static QPushButton* buttonOf(const QDialog& dialog, const QString& text) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text() == text && button->isVisible() && button->isEnabled())
                return button;
        return nullptr;
    }
    static void press(const QDialog& dialog, const QString& text) {
        QTRY_VERIFY2(buttonOf(dialog, text), qPrintable(text));
        QTest::mouseClick(buttonOf(dialog, text), Qt::LeftButton);
    }

private slots:
    void initTestCase() { applyTheme(Palette::dark()); }
    void init() { qputenv("XDG_DATA_HOME", scratchPath("data").toLocal8Bit()); }

    void showsTheTermsBeforeAnyRequestAndThenOpensTheMatch() {
        MirrorServer server;
        serveStatsBomb(server);
        Workspace workspace;
        OpenDataDialog dialog(workspace);
        QSignalSpy opened(&dialog, &OpenDataDialog::openRequested);
        dialog.show();
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(dialog.findChild<QListWidget*>(), Qt::Key_Down);
        VERIFY_CONTAINS(shownText(dialog), "commercial use");
        QVERIFY(workspace.jobs().idle());
        QCOMPARE(server.takeRequests(), QByteArrayList());

        press(dialog, "Accept and list the matches");
        auto* table = dialog.findChild<QTableView*>();
        QTRY_COMPARE(table->model()->rowCount(), 2);
        QCOMPARE(table->model()->index(1, 0).data(), "<b>East</b> – West");
        QTest::keyClick(table, Qt::Key_A, Qt::ControlModifier);
        press(dialog, "Accept and download");
        QTRY_COMPARE(opened.size(), 1);
        const QStringList paths = opened[0][0].toStringList();
        QVERIFY(paths.last().endsWith("/statsbomb/101/101.json") && QFile::exists(paths.last()));
        QCOMPARE(workspace.library().entries().size(), 2u);
        QCOMPARE(dialog.result(), QDialog::Accepted);
    }

    void cancelsFailsAndTriesAgain() {
        MirrorServer server;
        server.serve("Data.csv", {MirrorServer::ok("events")});
        server.serve("Team.csv", {"HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n<stall>",
                                  MirrorServer::reply("403 Forbidden"), MirrorServer::ok("rows")});
        Workspace workspace;
        OpenDataDialog dialog(workspace);
        QSignalSpy opened(&dialog, &OpenDataDialog::openRequested);
        dialog.show();
        press(dialog, "Accept and download");
        QByteArrayList requests;
        QTRY_COMPARE((requests += server.takeRequests()).size(), 2);
        press(dialog, "Cancel");
        QTRY_VERIFY(workspace.jobs().idle());
        QVERIFY(dialog.isVisible());

        press(dialog, "Accept and download");
        QTRY_VERIFY(shownText(dialog).contains("status 403"));
        QCOMPARE(opened.size(), 0);
        press(dialog, "Try again");
        QTRY_COMPARE(opened.size(), 1);

        server.takeRequests();
        OpenDataDialog later(workspace);
        later.show();
        press(later, "Open");
        QTRY_COMPARE(later.result(), QDialog::Accepted);
        QCOMPARE(server.takeRequests(), QByteArrayList());
    }
};

RONDO_TEST(OpenDataDialogTest)
#include "open_data_dialog_test.moc"
