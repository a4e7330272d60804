#include "base/files.h"
#include "pdf_text.h"

#include <QDir>

using namespace rondo;

class ReportCommandTest : public QObject {
    Q_OBJECT

    const QByteArray events_ = "period,time,type,team,player,x,y,outcome\n1,5,shot,home,9,45,0,goal\n";

private slots:
    void theFinalOf2005() {
        REQUIRE_SHARED_DATA();
        const QString out = test::scratchPath("final.pdf");
        const test::RunResult run = test::runCli(
            {"report", test::sharedPath("data/statsbomb/final-2005"), "--out", out, "--notes", "Never give up."});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        VERIFY_CONTAINS(run.err, "--data-logo");
        const QString first = test::pdfPages(out)[0];
        for (const char* part : {"Milan", "Liverpool", "3 – 3", "2 – 3 on penalties", "Maldini · 1′",
                                 "AC Milan scored from a wide free kick.", "684 Passes 611", "7 Shots on target 7",
                                 "StatsBomb", "Never give up."})
            VERIFY_CONTAINS(first, QString::fromUtf8(part));
        const QString timeline = test::pdfPages(out).mid(1, 2).join(' ');
        for (const char* part : {"3 Goals 0 0 Goals 3 0 Goals 0", "60′ · 3 – 3", "on for 7 Kewell",
                                 "Goal · 15 Tomasson 3 Saved · 6 Riise"})
            VERIFY_CONTAINS(timeline, QString::fromUtf8(part));
    }

    void bareLabelsOnTrackingGiveTheScoreAndRunning() {
        REQUIRE_SHARED_DATA();
        const QString out = test::scratchPath("half.pdf");
        QCOMPARE(test::runCli({"report", test::sharedPath("data/labelled/metrica-half"), "--sections",
                               "summary,shots,players,moments", "--credit", "Data by Metrica Sports", "--out", out})
                     .exitCode,
                 0);
        const QString text = test::pdfPages(out).join(' ');
        for (const char* part : {"1 – 0", "First half", "Opponents bypassed", "Running", "Off target", "Move began",
                                 "Data by Metrica Sports"})
            VERIFY_CONTAINS(text, QString::fromUtf8(part));
        QVERIFY(!text.contains("Pass networks"));
    }

    void aWrongCallLeavesTheOldReport() {
        const QString input = test::scratchFile("events.csv", events_);
        const QString out = test::scratchFile("old.pdf", "old");
        QCOMPARE(test::runCli({"report", input, "--sections", "gossip", "--out", out}).exitCode, 2);
        const test::RunResult run = test::runCli({"report", input, "--logo", input, "--out", out});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "events.csv: cannot be read as a logo");
        QCOMPARE(readFile(out, 100), "old");
    }

    void aFolderOfMatchesGetsAReportEach() {
        const QString season = test::scratchPath("season");
        for (const QString name : {"a", "b", "bad"}) {
            QDir().mkpath(season + '/' + name);
            writeFile(season + '/' + name + "/events.csv", name == "bad" ? events_ + "x,y,z,home,9,,,\n" : events_);
        }
        const QString out = test::scratchPath("reports");
        const test::RunResult run = test::runCli({"report", season, "--out", out});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "bad: ");
        VERIFY_CONTAINS(test::pdfPages(out + "/b.pdf").value(0), "1 – 0");
        VERIFY_CONTAINS(test::runCli({"report", season, "--out", out}).err, "2 already up to date");
    }
};

RONDO_TEST(ReportCommandTest)
#include "report_command_test.moc"
