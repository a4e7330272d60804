#include "detect/auto_detect.h"
#include "pdf_text.h"
#include "simulate/simulate.h"
#include "tests/core/analysis/figures/small_match.h"
#include "tests/support/made_up_events.h"
#include "ui/report/pdf/report.h"

using namespace rondo;

class ReportTest : public QObject {
    Q_OBJECT

    const Match demo_ = simulateMatch(demoSettings());
    QString path_;

    QStringList pagesOf(const Match& match, const ReportOptions& options = {}) {
        path_ = test::scratchPath("report.pdf");
        Report(countMatch(match), options).writePdf(path_);
        return test::pdfPages(path_);
    }

    /// How far down its page the lowest ink above the footer lies.
    static double filledShare(const Report& report, std::size_t page) {
        QImage image((report.pageSize() / 8).toSize(), QImage::Format_Grayscale8);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.scale(0.125, 0.125);
        report.paintPage(painter, page);
        int row = image.height() * 9 / 10;
        while (row > 0 && std::ranges::min(std::span(image.constScanLine(row), std::size_t(image.width()))) == 255)
            --row;
        return double(row) / image.height();
    }

    QString pictureList() const { return test::runProgram("pdfimages", {"-list", path_}).out; }

private slots:
    void pageOneTellsTheMatchInTheScreensNumbers() {
        const AnalysisPtr analysis = analyse(countMatch(demo_));
        const MatchFigures figures(analysis->facts);
        const Score score = CountedMatch(demo_).score;
        const QStringList pages = pagesOf(demo_);
        VERIFY_CONTAINS(pages[0], QString("%1 – %2").arg(score.goals[0]).arg(score.goals[1]));
        VERIFY_CONTAINS(pages[0],
                        "xG " + figures.teams[0].text(Figure::Xg) + " – " + figures.teams[1].text(Figure::Xg));
        VERIFY_CONTAINS(pages[0],
                        figures.teams[0].text(Figure::Passes) + " Passes " + figures.teams[1].text(Figure::Passes));
        for (const char* part : {"Simulated match", "Key figures", "Shot map", "xG race", "StatsBomb"})
            VERIFY_CONTAINS(pages[0], part);
        for (const char* part :
             {"Pass networks", "Time on the ball", "Set up by", "Running", "Key moments", "Precision", "Recall"})
            VERIFY_CONTAINS(pages.join(' '), part);
        QVERIFY(!pages.join(' ').contains("unreviewed detections"));
        QVERIFY2(!pictureList().contains("image "), "everything is drawn as vectors");
    }

    void aMissingVideoIsNamedWhereItWouldGiveStills() {
        Match match = demo_;
        match.videos = {{.path = test::scratchPath("gone.mp4"), .duration = oneSecond}};
        const CountedPtr counted = countMatch(match);
        VERIFY_CONTAINS(Report(counted, {.sections = {ReportSection::Moments}}).missingStills().join(' '), "gone.mp4");
        QVERIFY(Report(counted, {.isBrief = true}).missingStills().isEmpty());
    }

    void playersWithNoShirtAreToldApartAndListedByPosition() {
        Match match;
        match.roster = {{{Team::Home, "1001"}, "C. Sánchez", "STZ"}, {{Team::Home, "1002"}, "D. Sánchez", "IVL"}};
        match.events = {test::eventAt(5, EventType::Pass, "1001"), test::eventAt(9, EventType::Pass, "1002")};
        match.orderEvents();
        match.coverContent();
        QCOMPARE(calledName(match, {Team::Home, "1001"}), "C. Sánchez");
        const QStringList pages = pagesOf(match, {.sections = {ReportSection::Models, ReportSection::PlayerPages}});
        QCOMPARE(pages.size(), 3);
        VERIFY_CONTAINS(pages[1], "D. Sánchez Home · Defender");
    }

    void trackingAloneIsDetectedAndSaysSo() {
        Match match = demo_;
        match.events.clear();
        match.labelled = {};
        QVERIFY(detectIfNeeded(match));
        const QStringList pages = pagesOf(match);
        for (const QString& page : pages)
            VERIFY_CONTAINS(page, "unreviewed detections");
        VERIFY_CONTAINS(pages[0], "Pass accuracy");
        VERIFY_CONTAINS(pages.back(), "cannot be measured");
    }

    void labelsAloneLeaveOutWhatTheyLack() {
        Match match;
        match.events = {{.team = Team::Home,
                         .code = "High press",
                         .labels = {{"Side", "Left"}},
                         .note = "Too late: (6) steps out at 12:30"},
                        {.code = "Counter"}};
        match.orderEvents();
        match.coverContent();
        const QString text = pagesOf(match).join(' ');
        VERIFY_CONTAINS(text, "High press 1 1");
        VERIFY_CONTAINS(text, "1 × Side: Left");
        VERIFY_CONTAINS(text, "Too late: (6) steps out at 12:30");
        for (const char* absent : {"xG", "0 – 0", "Pass networks", "Running", "StatsBomb"})
            QVERIFY2(!text.contains(absent), absent);
        VERIFY_CONTAINS(pagesOf({})[0], "no events");
        VERIFY_CONTAINS(test::errorOf([&] { pagesOf(match, {.sections = {ReportSection::Passing}}); }), "no data");
    }

    void namesStayTextAndOnThePage() {
        Match match = test::smallMatch();
        match.teams = {TeamInfo{"Verein für Leibesübungen Borussia 1900 Mönchengladbach"}, TeamInfo{"Παναθηναϊκός"}};
        match.roster[0].name = "<b>Ø'Neil</b> %2";
        match.roster[1].name = "=1+1";
        match.roster[2].name = "Шевченко " + QString(300, 'w');
        match.credits = QStringList{"Data: Example Sports"};
        const QString text = pagesOf(match).join(' ');
        for (const char* part :
             {"Mönchengladbach", "Παναθηναϊκός", "4 <b>Ø'Neil</b> %2", "6 =1+1", "Data: Example Sports", "…"})
            VERIFY_CONTAINS(text, QString::fromUtf8(part));
        QVERIFY(!text.contains(QString(100, 'w')));
    }

    void aRightToLeftNameLeavesTheScoreInOrder() {
        Match match = test::smallMatch();
        match.teams[0].name = "الأهلي";
        VERIFY_CONTAINS(pagesOf(match, {.sections = {ReportSection::Shots}})[0].remove(QRegularExpression("\\p{Cf}")),
                        QRegularExpression("Away · 2\\D+0"));
    }

    void aNameThatNoFontHasIsPointedOut() {
        Match match = test::smallMatch();
        match.teams[0].name = "Παναθηναϊκός";
        QCOMPARE(Report(countMatch(match), {}).missingLetters(), "");
        match.teams[1].name = QString::fromUcs4(U"Club \U00030001"); // a very rare ideograph
        VERIFY_CONTAINS(Report(countMatch(match), {}).missingLetters(), "“Club");
    }

    void shotsWithNoPlaceGetNoMadeUpColumns() {
        Match match;
        match.events = {{.type = EventType::Shot, .team = Team::Home, .player = "9", .outcome = Outcome::Saved}};
        match.orderEvents();
        match.coverContent();
        const QString text = pagesOf(match, {.sections = {ReportSection::Shots}})[0];
        VERIFY_CONTAINS(text, "Min Team Player Outcome 1′ Home No. 9 Saved");
    }

    void longNotesRunOnAndLoseNoLine() {
        QStringList lines;
        for (int line = 0; line < 90; ++line)
            lines << QString("Point %1 ends.").arg(line);
        const QString text =
            pagesOf(test::smallMatch(), {.sections = {ReportSection::Summary}, .notes = lines.join('\n')}).join(' ');
        for (const QString& line : lines)
            VERIFY_CONTAINS(text, line);
    }

    void paperLogoAndPlayerPagesAreChosen() {
        QImage logo(31, 17, QImage::Format_RGB32);
        logo.fill(Qt::red);
        const QStringList pages =
            pagesOf(test::smallMatch(),
                    {.paper = QPageSize::Letter, .sections = {ReportSection::PlayerPages}, .clubLogo = logo});
        QCOMPARE(pages.size(), 4);
        VERIFY_CONTAINS(pages[1], "Home 6");
        VERIFY_CONTAINS(test::runProgram("pdfinfo", {path_}).out, "612 x 792");
        VERIFY_CONTAINS(pictureList().simplified(), "image 31 17");
    }

    void stillsComeFromTheVideoWhileItIsThere() {
        const QString video = test::scratchPath("match.mp4");
        QCOMPARE(
            test::runProgram("ffmpeg", {"-f", "lavfi", "-i", "testsrc=s=160x90:r=2:d=10", "-pix_fmt", "yuv420p", video})
                .exitCode,
            0);
        Match match = test::smallMatch();
        match.videos = {{.path = video, .duration = 10 * oneSecond, .sync = {{{{1, 0}, 0}}}}};
        pagesOf(match, {.sections = {ReportSection::Moments}});
        VERIFY_CONTAINS(pictureList().simplified(), "image 160 90");
        match.videos[0].fingerprint = "1-0"; // so that the file is another video
        pagesOf(match, {.sections = {ReportSection::Moments}});
        QVERIFY(!pictureList().simplified().contains("image 160 90"));
        QFile::remove(video);
        VERIFY_CONTAINS(pagesOf(match, {.sections = {ReportSection::Moments}})[0], "2 passes in 6 s");
    }

    void tacticsHaveTheirPagesAndNoneIsMostlyEmpty() {
        const CountedPtr match = countMatch(test::simulatedMinutes(25));
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter}) {
            const Report report(match, {.paper = paper});
            for (std::size_t page = 0; page < report.pageCount(); ++page)
                QVERIFY2(filledShare(report, page) > 0.45, qPrintable(QString::number(page + 1)));
        }
        const QString text = pagesOf(*match).join(' ');
        for (const char* part : {"Line-ups", "Formation with the ball", "Who broke lines", "Phases without the ball",
                                 "Who pressed", "Where the ball came back", "Deliveries", "Run: 14.4"})
            VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains("leaves"));
    }

    void theBriefHasTwoPages() {
        const QStringList pages = pagesOf(demo_, {.isBrief = true});
        QCOMPARE(pages.size(), 2);
        VERIFY_CONTAINS(pages[0], "Key figures");
        VERIFY_CONTAINS(pages[1], "Line-ups");
    }

    void pageOneNamesRedCardsAndTheLineUpsTellWhoCameOn() {
        Match match = demo_;
        for (Player& player : match.roster)
            player.name = "Player " + player.key.number;
        match.events.push_back({.at = {1, 70 * oneSecond},
                                .type = EventType::Card,
                                .team = Team::Away,
                                .player = "4",
                                .labels = {{"", "Red"}}});
        match.events.push_back({.at = {1, 10 * oneSecond},
                                .type = EventType::Substitution,
                                .team = Team::Home,
                                .player = "7",
                                .receiver = "27"});
        match.orderEvents();
        match.coverContent();
        const QStringList pages = pagesOf(match, {.sections = {ReportSection::Summary, ReportSection::LineUps}});
        VERIFY_CONTAINS(pages[0], "Player 4 · sent off 2′");
        QVERIFY(!pages[0].contains("4 Player 4"));
        QVERIFY(pages.back().contains(QRegularExpression("Player 7 [^′]*off 1′.*No. 27 on 1′")));
    }

    void aKeepersPageIsAboutKeeping() {
        Match match = test::smallMatch();
        std::ranges::find(match.roster, PlayerKey{Team::Away, "7"}, &Player::key)->goalkeeper = true;
        const QString page = pagesOf(match, {.sections = {ReportSection::PlayerPages}}).back();
        for (const char* part : {"Shots faced", "Goals conceded", "xG faced", "No. 9 Goal"})
            VERIFY_CONTAINS(page, part);
        QVERIFY(!page.contains("Expected goals"));
    }

    void minutesCountAsInFootball() {
        QCOMPARE(minuteOf({}, {1, 50 * oneSecond}), "1′");
        QCOMPARE(minuteOf({}, {1, 2770 * oneSecond}), "45+2′");
        QCOMPARE(minuteOf({}, {2, 0}), "46′");
    }
};

RONDO_TEST(ReportTest)
#include "report_test.moc"
