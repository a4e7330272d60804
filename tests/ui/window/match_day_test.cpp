#include "analysis/figures/time_on_pitch.h"
#include "analysis/match_analysis.h"
#include "base/files.h"
#include "io/project/project_file.h"
#include "match/qualifiers.h"
#include "tests/support/controls.h"
#include "tests/support/video/numbered_video.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"
#include "ui/match/pitch/pitch_view.h"
#include "ui/media/video/video_view.h"

#include <QClipboard>
#include <QDialog>
#include <QDirIterator>
#include <QTableView>

using namespace rondo;
using namespace rondo::test;

/// A club's day with nothing but video, by keys, clicks and drops alone. Each step goes on from the one before.
class MatchDayTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;
    static constexpr int framesInSecond = 5;
    std::unique_ptr<WindowDriver> user_;
    QString returned_; ///< the colleague's project

    const Event& current() const { return *user_->workspace.currentEvent(); }
    int frameShown() const { return numberOn(user_->window.findChild<VideoView*>()->picture()); }

    static void letPass(WindowDriver& user, int seconds) {
        for (int passed = 0; passed < seconds; passed += 5)
            user.press(Qt::Key_Right, Qt::ShiftModifier);
    }

    void clickPitch(Point place) {
        auto& pitch = user_->shown<PitchView>();
        QTest::mouseClick(&pitch, Qt::LeftButton, {}, pitch.transform().map(place).toPoint());
    }

    QString mergeTheColleaguesWork() {
        answerFileDialog(returned_);
        user_->press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        user_->settle();
        QString summary = shownText(user_->shown<QDialog>());
        user_->confirmDialog();
        return summary;
    }

private slots:
    void initTestCase() { user_ = std::make_unique<WindowDriver>(); }
    void cleanupTestCase() {
        user_.reset();
        startAfresh();
    }

    void opensTwoHalvesAndMarksBothKickOffs() {
        const NumberedVideo half{80 * framesInSecond, QString::number(framesInSecond)};
        const NumberedVideo longerHalf{half.frames + framesInSecond, half.rate};
        const QString first = half.writeTo(scratchPath("half 1.mp4"));
        user_->drop({first, longerHalf.writeTo(QFileInfo(first).dir().filePath("half 2.mp4"))});
        user_->clickTab("Video");
        letPass(*user_, 5);
        QTRY_COMPARE_WITH_TIMEOUT(frameShown(), 5 * framesInSecond, patienceMs);
        user_->click("Mark kick-off: First half");
        user_->press(Qt::Key_End);
        letPass(*user_, 10);
        QTRY_COMPARE_WITH_TIMEOUT(frameShown(), 10 * framesInSecond, patienceMs);
        user_->click("Mark kick-off: Second half");
        user_->settle();
        VERIFY_CONTAINS(shownText(user_->window), "✓ 00:05 in file 1\n");
        VERIFY_CONTAINS(shownText(user_->window), "✓ 00:10.00\n");
    }

    void pastesTheSquadAndChoosesTheQuickLayout() {
        user_->clickTab("Label");
        user_->click("Add the players of Home…");
        QTest::keyClicks(&user_->shown<QLineEdit>("Home team's name"), "Reds");
        QTest::keyClicks(&user_->shown<QLineEdit>("Away team's name"), "Blues");
        QApplication::clipboard()->setText(
            "No\tName\tPosition\n1\tKeeper\tGK\n9\t<b>Ø'Neil</b>\tST\n14\tReserve\tCM\n");
        user_->click("Paste squad");
        for (const int starter : {0, 1}) {
            user_->clickCell(user_->shown<QTableView>("Home"), starter, 1);
            user_->press(Qt::Key_End);
            user_->press(Qt::Key_Space);
        }
        user_->confirmDialog();
        QVERIFY(user_->match().findPlayer({Team::Home, "9"})->starts == true);
        user_->click("Edit codes…");
        user_->click("Quick match coding");
        user_->confirmDialog();
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user_->shown<QAbstractButton>("14 Reserve, Reds"));
    }

    void codesTheMatch() {
        user_->press(Qt::Key_Home);
        user_->press(Qt::Key_Left);
        user_->press(Qt::Key_Home);
        letPass(*user_, 5);
        QVERIFY(user_->now() == Moment({1, 0}));
        user_->type("q");
        letPass(*user_, 30);
        user_->type("s");
        user_->click("9 <b>Ø'Neil</b>, Reds");
        clickPitch({45, 2});
        user_->press(Qt::Key_Right);
        user_->type("eg");
        QVERIFY(current().isGoal() && current().player == "9" && bodyPartOf(current()) == BodyPart::Head);
        letPass(*user_, 10);
        user_->type("w");
        letPass(*user_, 10);
        user_->type("r");

        user_->press(Qt::Key_End);
        letPass(*user_, 20);
        user_->type("b");
        user_->click("9 <b>Ø'Neil</b>, Reds");
        user_->click("14 Reserve, Reds");
        letPass(*user_, 10);
        user_->type("s");
        user_->click("14 Reserve, Reds");
        user_->click("Shot outcome: Saved");
        QVERIFY(user_->match().score.goals == std::to_array({1, 0}));
        QVERIFY(timeOnPitch(user_->match()).at({Team::Home, "14"}) == Stretches({{2, 10 * oneSecond, 71 * oneSecond}}));
    }

    void aColleagueAddsToACopy() {
        returned_ = scratchPath("colleague.rondo");
        writeProject(returned_, user_->stated());
        WindowDriver colleague;
        colleague.drop({returned_});
        colleague.clickTab("Label");
        colleague.press(Qt::Key_End);
        letPass(colleague, 50);
        colleague.press(Qt::Key_C, Qt::ShiftModifier);
        letPass(colleague, 5);
        colleague.press(Qt::Key_G, Qt::ShiftModifier);
        QVERIFY(colleague.match().score.goals == std::to_array({1, 1}));
    }

    void mergesTheirTagsOnce() {
        const std::size_t own = user_->match().events.size();
        VERIFY_CONTAINS(mergeTheColleaguesWork(), "New: 3.");
        VERIFY_CONTAINS(mergeTheColleaguesWork(), "You have all of this already.");
        QVERIFY(user_->match().events.size() == own + 3 && user_->match().score.goals == std::to_array({1, 1}));
    }

    void codedCornersAreNoCountOfPasses() {
        const Tally away = MatchFigures(analyse(user_->workspace.snapshot())->facts).of(Team::Away);
        QVERIFY(away.value(Figure::Shots) == 1 && std::isnan(away.value(Figure::Passes)));
    }

    void theMatrixGivesPossessionItsTimeAndShare() {
        user_->clickTab("Analysis");
        user_->settle();
        user_->clickTab("Matrix");
        user_->choose("Rows", "Teams");
        user_->settle();
        const QAbstractItemModel& matrix = *user_->shown<QTableView>("Matrix").model();
        const int possession = matrix.columnCount() - 1;
        QCOMPARE(matrix.headerData(possession, Qt::Horizontal).toString(), "In possession");
        QCOMPARE(matrix.index(0, possession).data().toString(), "1 · 00:30 · 67%");
    }

    void exportsTheMeeting() {
        user_->clickTab("Match");
        user_->settle();
        auto& list = user_->shown<QTableView>("Events");
        for (int row = 0, chosen = 0; row < list.model()->rowCount(); ++row)
            if (list.model()->index(row, 3).data() == "Goal")
                user_->clickCell(list, row, 0, chosen++ == 0 ? Qt::NoModifier : Qt::ControlModifier);
        user_->press(Qt::Key_B, Qt::ControlModifier);
        user_->clickTab("Playlists");
        QCOMPARE(user_->match().playlists.at(0).clips.size(), 2U);

        const QString folder = scratchPath("meeting");
        QDir().mkpath(folder);
        QTimer::singleShot(0, this, [&] { // the dialog waits in a loop of its own
            user_->choose("Files", "A web page");
            answerFileDialog(folder);
            clickButton(user_->shown<QDialog>(), "Export…");
        });
        user_->click("Export…");
        user_->settle();
        QStringList files;
        for (QDirIterator found(folder, QDir::Files, QDirIterator::Subdirectories); found.hasNext();)
            files << found.next();
        QVERIFY2(files.filter(".html").size() == 1 && files.filter(".mp4").size() == 2, qPrintable(user_->message()));
        const QString page = QString::fromUtf8(readFile(files.filter(".html").front(), 1 << 20));
        QVERIFY(page.contains("&lt;b&gt;Ø") && !page.contains("<b>Ø"));
    }
};

RONDO_TEST(MatchDayTest)
#include "match_day_test.moc"
