#include "tests/support/test.h"
#include "ui/common/theme.h"
#include "ui/import/mapping/mapping_dialog.h"
#include "ui/import/mapping/mapping_preview.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

using namespace rondo;
using namespace rondo::test;

class MappingDialogTest : public QObject {
    Q_OBJECT

    QPointer<MappingDialog> dialog_;
    std::optional<ColumnMapping> chosen_;

    void open(const QString& path) {
        chosen_.reset();
        dialog_ = new MappingDialog(InputFile::onDisk(path));
        connect(dialog_, &MappingDialog::chosen, this, [this](const ColumnMapping& mapping) { chosen_ = mapping; });
        dialog_->show();
    }
    void openLongTable() { open(sourcePath("tests/fixtures/samples/mapped-long/table.csv")); }

    QComboBox* box(const QString& name) const {
        for (QComboBox* found : dialog_->findChildren<QComboBox*>())
            if (found->accessibleName() == name)
                return found;
        return nullptr;
    }
    MatchPtr shown() const { return dialog_->findChild<MappingPreview*>()->match(); }
    Point firstBall() const { return shown() ? shown()->tracks(1)->ball.at(0) : Point(); }
    QString allText() const {
        QString text;
        for (const QLabel* label : dialog_->findChildren<QLabel*>())
            text += label->text();
        return text;
    }
    void clickOk() {
        QTest::mouseClick(dialog_->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
    }

private slots:
    void initTestCase() { applyTheme(Palette::dark()); }
    void cleanup() { delete dialog_; }

    void thePreviewFollowsEachChoice() {
        openLongTable();
        for (QTableView* table : dialog_->findChildren<QTableView*>())
            new QAbstractItemModelTester(table->model(), table);
        QTRY_COMPARE(firstBall(), (Point{1, -2}));
        QTest::keyClick(box("Origin"), Qt::Key_Down);
        QTRY_COMPARE(firstBall(), (Point{1, 2}));
        QCOMPARE(shown()->teamName(Team::Home), "North");

        QTest::keyClick(box("Side of North"), Qt::Key_Down);
        QTest::keyClick(box("Side of South"), Qt::Key_Up);
        QTRY_COMPARE(shown() ? shown()->teamName(Team::Home) : QString(), "South");
        clickOk();
        QTRY_VERIFY(chosen_);
        QCOMPARE(chosen_->origin, ColumnMapping::Origin::TopLeft);
        QCOMPARE(chosen_->sides.at("North"), ColumnMapping::Side::Away);
    }

    void okWaitsForTheTable() {
        openLongTable();
        clickOk();
        QTRY_VERIFY(chosen_);
        QCOMPARE(chosen_->sides.at("South"), ColumnMapping::Side::Away);
    }

    void aMappingThatCannotReadIsRefused() {
        openLongTable();
        QTest::keyClick(box("X"), Qt::Key_Up);
        QTest::keyClick(box("X"), Qt::Key_Up);
        QTRY_VERIFY(allText().contains("line 2: column Club"));
        clickOk();
        QVERIFY(!chosen_ && !shown() && dialog_->isVisible());
    }

    void aSavedMappingLoadsAgain() {
        openLongTable();
        QTest::keyClick(box("Origin"), Qt::Key_Down);
        QTRY_COMPARE(firstBall(), (Point{1, 2}));
        const ColumnMapping saved = dialog_->mapping();
        const QString path = scratchPath("mapping.json");
        dialog_->save(path);
        cleanup();
        openLongTable();
        dialog_->load(path);
        QTRY_COMPARE(firstBall(), (Point{1, 2}));
        QVERIFY(dialog_->mapping() == saved);
        dialog_->load(sourcePath("tests/fixtures/samples/mapped-wide/mapping.json"));
        VERIFY_CONTAINS(allText(), "no column “period_id”");
    }

    void vestsAreShownTogetherAndPlacedByTheirCorners() {
        const QString folder = sourcePath("tests/fuzz/seeds/gps-statsports");
        dialog_ = new MappingDialog(InputFile::onDisk(folder + "/2024-05-01-Keeper.csv"), nullptr, {folder});
        dialog_->show();
        QTRY_VERIFY(shown());
        QCOMPARE(shown()->roster.size(), 2U);
        QCOMPARE(shown()->roster[1].key.team, Team::Home);
        VERIFY_CONTAINS(allText(), "an estimate");

        const auto fields = dialog_->findChildren<QLineEdit*>();
        QLineEdit* corners = *std::ranges::find(fields, "Corners", &QWidget::accessibleName);
        QTest::keyClicks(corners, "47.9997,10.9993 47.9997,11.0007");
        QTRY_VERIFY(!shown() && allText().contains("four pairs"));
        QTest::keyClicks(corners, " 48.0003,11.0007 48.0003,10.9993");
        QTRY_VERIFY(shown());
        QVERIFY(shown()->pitch == (Pitch{104.5, 66.7}) && !allText().contains("an estimate"));
        QVERIFY(dialog_->mapping().corners);
    }

    void realClipsNeedNoChoices() {
        REQUIRE_SHARED_DATA();
        open(sharedPath("data/unlabelled/bundesliga-clips.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(shown() || allText().contains("bundesliga-clips.csv"), 60'000);
        QVERIFY2(shown(), qPrintable(allText()));
        QCOMPARE(shown()->tracking->periods.front().rate, 25);
        QVERIFY(shown()->roster.size() >= 22);
    }
};

RONDO_TEST(MappingDialogTest)
#include "mapping_dialog_test.moc"
