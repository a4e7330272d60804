#include "base/files.h"
#include "document/chosen_matches.h"
#include "library/profile/dossier.h"
#include "pdf_text.h"
#include "tests/core/library/small_league.h"
#include "tests/support/controls.h"
#include "tests/ui/analysis/shots/shown_page.h"
#include "tests/ui/fresh_start.h"
#include "ui/common/theme.h"
#include "ui/report/pdf/season/set_report.h"
#include "ui/report/report_page.h"

#include <QComboBox>
#include <QJsonObject>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace rondo;
using namespace rondo::test;

class SetReportTest : public QObject {
    Q_OBJECT

    const std::vector<ListedMatch> league_ = smallLeague();

    QStringList leagueFiles() const {
        QStringList files;
        for (const ListedMatch& match : league_)
            files += match.paths;
        return files;
    }

    static QString keyOfTeam(const MatchIndex& index, const QString& name) {
        return std::ranges::find(index.teams(), name, &IndexedTeam::name)->key;
    }

    static void choose(ShownPage<ReportPage>& desk, const QString& name, const QString& entry) {
        auto& box = desk.shown<QComboBox>(name);
        const int row = box.findText(entry, Qt::MatchStartsWith);
        QVERIFY2(row >= 0, qPrintable(entry));
        QTest::mouseClick(&box, Qt::LeftButton);
        box.view()->setCurrentIndex(box.model()->index(row, 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
        desk.settle();
    }

private slots:
    void initTestCase() { applyTheme(Palette::light()); }
    void init() { startAfresh(); }

    void theDossierAgreesWithTheMatchesFromEitherSide() {
        const IndexPtr index = indexMatches({{league_}});
        const Dossier dossier =
            dossierOf(chooseMatches(index, {.team = keyOfTeam(*index, "Reds")}, {.types = {EventType::Pass}}));
        QCOMPARE(dossier.fixtures.size(), 4U);
        std::array<int, 2> goals{};
        for (const Dossier::Fixture& fixture : dossier.fixtures)
            for (const bool isOwn : {true, false})
                goals[isOwn] +=
                    fixture.match->score.goals[std::size_t(isOwn ? fixture.side : opponentOf(fixture.side))];
        QCOMPARE(dossier.own.value(Figure::Goals), goals[1]);
        QCOMPARE(dossier.against.value(Figure::Goals), goals[0]);
        int shots = 0;
        for (const auto& [origin, chances] : dossier.profile.conceded.origins)
            shots += chances.shots;
        QCOMPARE(shots, dossier.against.value(Figure::Shots));
        QVERIFY(!dossier.isRanked); // the others have too few matches of their own
        const auto scored = std::ranges::find(dossier.profile.chapters, "Goals scored", &Chapter::title);
        QCOMPARE(int(scored->clips.size()), std::min(goals[1], 15));
        for (const Clip& clip : scored->clips)
            QCOMPARE(index->open(clip.match)->findEvent(clip.event)->team,
                     index->findMatch(clip.match)->sideOf(dossier.set.choice.team));
        VERIFY_CONTAINS(errorOf([&] { dossierOf(chooseMatches(index, {})); }), "one team");
    }

    void thePageWritesAnOppositionReportAndPlaysItsClips() {
        const QString path = scratchPath("reds.pdf");
        {
            ShownPage<ReportPage> desk;
            for (const ListedMatch& match : league_)
                desk.workspace.library().add({{match.name, match.paths}});
            QTRY_COMPARE_WITH_TIMEOUT(desk.workspace.matches().index()->matches().size(), 6U, 30000);
            desk.settle();
            QVERIFY(!desk.shown<QPushButton>("Export PDF…").isEnabled());
            choose(desk, "Matches", "Reds");
            choose(desk, "When", "Last 3");
            Playlist played;
            connect(&desk.workspace, &Workspace::clipsRequested, this, [&](const Playlist& clips) { played = clips; });
            desk.press("Play its clips");
            std::set<QString> matches;
            for (const Clip& clip : played.clips)
                if (!clip.isSlide())
                    matches.insert(clip.match);
            QCOMPARE(matches.size(), 3U);

            QTest::keyClicks(&desk.shown<QPlainTextEdit>(), "<b>Press</b> their left.");
            desk.pressAndChoose("Export PDF…", path);
            const QString text = pdfPages(path).join(' ');
            for (const char* part : {"Reds", "3 matches", "<b>Press</b> their left.", "How they concede", "Set pieces",
                                     "Key players", "The playlist"})
                VERIFY_CONTAINS(text, part);

            choose(desk, "Kind of report", "Season report");
            choose(desk, "Player", "Reds C");
            desk.pressAndChoose("Export PDF…", path + "2.pdf");
            VERIFY_CONTAINS(pdfPages(path + "2.pdf").join(' '), "Match by match");
        }
        VERIFY_CONTAINS(ClubStore().read("report_notes").toObject().begin()->toString(), "their left.");
    }

    void filesAreNamedByDateAndTeams() {
        const QString folder = scratchPath("reports") + '/';
        const QStringList call = QStringList{"report", "--out", folder} + leagueFiles();
        QCOMPARE(runCli(call + QStringList{"--kind", "season", "--team", "Reds"}).exitCode, 0);
        QCOMPARE(runCli(call + QStringList{"--sections", "summary"}).exitCode, 0);
        const QStringList names = QDir(folder).entryList({"*.pdf"});
        QCOMPARE(names.size(), 7);
        QCOMPARE(names.front(), safeFileName("2024-08-02 Reds – Blues") + ".pdf");
        QVERIFY2(names.contains("2024-08-07 Reds - Season report.pdf"), qPrintable(names.join('\n')));
        VERIFY_CONTAINS(runCli(call + QStringList{"--sections", "summary"}).err, "6 already up to date");
    }

    void wrongCallsSayWhatIsMissing() {
        const QStringList call = QStringList{"report", "--out", scratchPath("out.pdf")} + leagueFiles();
        for (const auto& [options, cause] : {std::pair(QStringList{"--kind", "opposition"}, "--team"),
                                             {{"--team", "Reds"}, "--kind"},
                                             {{"--kind", "season", "--team", "Reds", "--brief"}, "--brief"},
                                             {{"--kind", "season", "--team", "Whites"}, "Whites"}}) {
            const RunResult run = runCli(call + options);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, cause);
        }
    }

    void liverpoolFromTheirLastFive() {
        REQUIRE_SHARED_DATA();
        const QString path = scratchPath("liverpool.pdf");
        const RunResult run = runCli({"report", sharedPath("data/wyscout/England.tar.xz"), "--kind", "opposition",
                                      "--team", "Liverpool", "--last", "5", "--out", path});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        const QString text = pdfPages(path).join(' ');
        for (const char* part :
             {"Usual line-up: 4-3-3", "Salah gets the best chances", "Won 4 – 0", "Lost 0 – 1", " of 20", "CC BY 4.0"})
            VERIFY_CONTAINS(text, part);
    }
};

RONDO_TEST(SetReportTest)
#include "set_report_test.moc"
