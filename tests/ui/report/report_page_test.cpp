#include "pdf_text.h"
#include "tests/core/analysis/figures/small_match.h"
#include "tests/support/controls.h"
#include "tests/support/full_disk.h"
#include "ui/common/theme.h"
#include "ui/report/report_page.h"
#include "ui/report/report_preview.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSignalSpy>

using namespace rondo;

class ReportPageTest : public QObject {
    Q_OBJECT

    static bool showsBanner(const ReportPage& page) {
        const QImage picture = page.findChild<ReportPreview*>()->grab().toImage();
        return picture.pixelColor(picture.width() / 3, 8) == QColor(0x111a26);
    }

private slots:
    void cleanup() { QSettings().remove("report"); }

    void thePreviewAndThePdfFollowTheOptions() {
        applyTheme(Palette::light());
        Workspace workspace;
        workspace.setMatch(test::smallMatch());
        ReportPage page(workspace);
        page.resize(1366, 660);
        QVERIFY(workspace.jobs().idle());
        page.show();
        QTRY_VERIFY_WITH_TIMEOUT(showsBanner(page), 30000);

        QTest::keyClicks(&test::shownControl<QLineEdit>(page, "Credit for the data"), "Data by the club");
        auto* notes = &test::shownControl<QPlainTextEdit>(page);
        QTest::keyClicks(notes, "Press higher.");
        QCOMPARE(workspace.match().reportNotes, "Press higher.");
        QTest::keyClick(page.findChildren<QCheckBox*>()[0], Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!showsBanner(page), 30000);

        QSignalSpy saved(&workspace, &Workspace::noticed);
        const QString path = test::scratchPath("page.pdf");
        page.exportTo(path);
        QVERIFY(saved.wait(30000));
        const QString text = test::pdfPages(path).join(' ');
        VERIFY_CONTAINS(text, "Press higher.");
        VERIFY_CONTAINS(text, "Data by the club");
        QVERIFY(!text.contains("Key figures"));

        workspace.document().undoStack().undo();
        QCOMPARE(notes->toPlainText(), "");
    }

    void aFullDiskKeepsTheOldPdfAndIsReported() {
        Workspace workspace;
        workspace.setMatch(test::smallMatch());
        ReportPage page(workspace);
        const QString path = test::scratchPath("page.pdf");
        const auto exportPdf = [&] {
            const QSignalSpy saved(&workspace, &Workspace::noticed);
            const QSignalSpy failed(&workspace.jobs(), &Jobs::failed);
            page.exportTo(path);
            if (QTest::qWaitFor([&] { return saved.size() + failed.size() > 0; }, 30000) && saved.isEmpty())
                throw Error(failed.first().last().toString());
        };
        QCOMPARE(test::faultOnFullDisk(QFileInfo(path).path(), exportPdf, 4), "");
    }
};

RONDO_TEST(ReportPageTest)
#include "report_page_test.moc"
