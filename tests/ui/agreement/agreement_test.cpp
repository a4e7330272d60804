#include "document/chosen_matches.h"
#include "io/project/project_file.h"
#include "mixed_match.h"
#include "tests/support/controls.h"
#include "tests/ui/report/pdf_text.h"
#include "totals.h"
#include "ui/analysis/figures/analysis_page.h"
#include "ui/analysis/figures/plot_view.h"
#include "ui/analysis/shots/shots_page.h"
#include "ui/common/tables.h"
#include "ui/common/theme.h"
#include "ui/report/pdf/report.h"
#include "ui/window/scoreboard.h"

#include <QComboBox>
#include <QTabWidget>

using namespace rondo;
using namespace rondo::test;

namespace {

/// The scoreboard, the Analysis page and the Shots page of one workspace.
struct OpenViews {
    Workspace workspace;
    Scoreboard scoreboard{workspace};
    AnalysisPage analysis{workspace};
    ShotsPage shots{workspace};

    explicit OpenViews(const Match& match) {
        workspace.setMatch(match);
        for (QWidget* page : std::array<QWidget*, 2>{&analysis, &shots}) {
            page->resize(1366, 660);
            page->show();
        }
        shots.findChild<QTabWidget*>()->setCurrentIndex(2);
        settle();
        shownControl<QComboBox>(analysis, "Group of team figures").setCurrentText("All figures");
        settle();
    }

    void settle() {
        for (int quietTurns = 0; quietTurns < 5;) {
            QTest::qWait(1);
            quietTurns = workspace.jobs().idle() ? quietTurns + 1 : 0;
        }
    }

    static std::vector<TableRow> table(const QWidget& page, const QString& name) {
        return rowsOfText(tableText(*shownControl<QTableView>(page, name).model()), '\t');
    }

    /// The league table of a library that holds only the open match, in order of the teams' names.
    std::vector<TableRow> seasonRows() const {
        OpenViews ofSet(workspace.match());
        ofSet.workspace.matches().choose(SetChoice());
        ofSet.settle();
        shownControl<QComboBox>(ofSet.analysis, "Figures").setCurrentText("All figures");
        ofSet.settle();
        std::vector<TableRow> rows = table(ofSet.analysis, "League table");
        std::ranges::sort(rows, {}, [](const TableRow& row) { return row.at("Team"); });
        return rows;
    }

    /// The team figures beside the filter, as a row for each team.
    std::vector<TableRow> boardRows() const {
        std::vector<TableRow> rows{{{"Team", "Reds"}}, {{"Team", "Blues"}}};
        const QString name = "Team figures";
        for (const Hotspot& spot : shownControl<PlotView>(analysis, name).hotspots()) {
            const QString figure = spot.text.section('\n', 0, 0).section(" · ", 1);
            rows[spot.text.startsWith("Blues")][figure.section(": ", 0, -2)] = figure.section(": ", -1);
        }
        return rows;
    }
};

/// `headings` are those of the team, goals, shots, passes and xG. What is unknown or left out adds nothing, so it
/// agrees only with a total of none.
Totals totalsOfRows(const std::vector<TableRow>& rows, const QStringList& headings) {
    Totals totals;
    for (TableRow row : rows) {
        const Team team = sideNamed(row[headings[0]]);
        qsizetype column = 1;
        for (Totals::OfTeams* total : {&totals.goals, &totals.shots, &totals.passes, &totals.xg})
            if (const double value = row[headings[column++]].toDouble(); team != Team::None)
                (*total)[std::size_t(team)] += value;
    }
    return totals;
}

std::vector<TableRow> statsRows(const QString& project, const QStringList& options) {
    const QString out = scratchPath("stats.csv");
    if (const RunResult run = runCli(QStringList{"stats", project, "--out", out} + options); run.exitCode != 0)
        throw Error(run.err);
    return rowsOfCsv(out);
}

QString pdfText(const CountedPtr& match, const std::set<ReportSection>& sections) {
    const QString path = scratchPath("report.pdf");
    Report(match, {.sections = sections}).writePdf(path);
    return pdfPages(path).join(' ');
}

/// Counted here from the events, with no code of the figures.
Totals expectedTotals(const CountedMatch& match, const Filter& filter) {
    const EventList events = filter.apply(match);
    Totals totals;
    for (const Event* event : events) {
        totals.add(*event);
        if (event->type == EventType::Shot && event->team != Team::None)
            totals.xg[std::size_t(event->team)] += std::fmax(0, XgModel::load()->predict(situationOf(match, *event)));
    }
    return totals;
}

/// A team's goals include the own goals of opponents whom the filter leaves out.
Totals withGoalsOfTeams(Totals totals, const CountedMatch& match, const Filter& filter) {
    totals.goals = expectedTotals(match, forAnyone(filter)).goals;
    if (filter.team)
        totals.goals[std::size_t(opponentOf(*filter.team))] = 0;
    return totals;
}

} // namespace

class AgreementTest : public QObject {
    Q_OBJECT

    Totals seen_; ///< over all rounds

    static void compare(const QString& view, const Totals& found, const Totals& expected, double xgTolerance = 0.0051) {
        for (std::size_t side = 0; side < 2; ++side) {
            const auto text = [side](const Totals& of) {
                return QString("%1 goals, %2 shots, %3 passes, %4 xG")
                    .arg(of.goals[side])
                    .arg(of.shots[side])
                    .arg(of.passes[side])
                    .arg(of.xg[side]);
            };
            QVERIFY2(found.goals[side] == expected.goals[side] && found.shots[side] == expected.shots[side] &&
                         found.passes[side] == expected.passes[side] &&
                         std::abs(found.xg[side] - expected.xg[side]) <= xgTolerance,
                     qPrintable(view + " has " + text(found) + ", not " + text(expected)));
        }
    }

    static void compareExports(OpenViews& views, const Totals& expected) {
        const EventList& events = views.workspace.visibleEvents();
        for (const ExportChoice& choice : exportChoices()) {
            if (choice.format == ExportFormat::TrackingCsv || events.empty())
                continue;
            const QString path = scratchPath("events" + choice.ending);
            exportMatch(path, choice.format, views.workspace.match(), events);
            Totals found = totalsOfExport(path, choice.format);
            found.xg = expected.xg;
            compare(choice.key, found, expected);
        }
        if (expected.shots == Totals::OfTeams{})
            return;
        const QString path = scratchPath("shots.csv");
        answerFileDialog(path);
        clickButton(views.shots, "Export…");
        views.settle();
        Totals found{.goals = expected.goals, .passes = expected.passes};
        for (const TableRow& row : rowsOfCsv(path)) {
            ++found.shots.at(std::size_t(sideNamed(row.at("team"))));
            found.xg.at(std::size_t(sideNamed(row.at("team")))) += row.at("xg").toDouble();
        }
        compare("The shots CSV", found, expected, 1e-4);
    }

    static void compareUnderFilter(OpenViews& views, const QString& project, const FilterAndOptions& chosen) {
        views.workspace.setFilter(chosen.filter);
        views.settle();
        const CountedMatch& match = views.workspace.match();
        const Totals ofEvents = expectedTotals(match, chosen.filter);
        const Totals ofTeams = withGoalsOfTeams(ofEvents, match, chosen.filter);
        const QString filter = " with " + chosen.options.join(' ');
        compare("Analysis" + filter,
                totalsOfRows(views.boardRows(), {"Team", "Goals", "Shots", "Passes", "Expected goals (xG)"}), ofTeams);
        compare("stats" + filter,
                totalsOfRows(statsRows(project, chosen.options), {"team_name", "goals", "shots", "passes", "xg"}),
                ofTeams, 1e-4);
        Totals onShots = totalsOfRows(OpenViews::table(views.shots, "Teams"), {"Team", "", "Shots", "", "xG"});
        onShots.goals = ofEvents.goals; // its headline has the score
        onShots.passes = ofEvents.passes;
        compare("Shots" + filter, onShots, ofEvents);
        compareExports(views, ofEvents);
    }

    static void compareWholeMatch(OpenViews& views, const Totals& expected) {
        const bool isKnown = views.workspace.match().scoreIsKnown;
        const QString score = isKnown ? QString("%1 – %2").arg(expected.goals[0]).arg(expected.goals[1]) : "–";
        QCOMPARE(views.scoreboard.accessibleName(), "Reds " + score + " Blues");
        QCOMPARE(views.shots.findChild<QLabel*>("shotsHeadline")->text().simplified(), "Reds " + score + " Blues");
        compare("Season", totalsOfRows(views.seasonRows(), {"Team", "Goals", "Shots", "Passes", "xG"}), expected);

        const QString text = pdfText(views.workspace.snapshot(), {ReportSection::TeamFigures});
        if (isKnown)
            VERIFY_CONTAINS(text, "Reds v Blues · " + score);
        std::vector<TableRow> rows{{{"Team", "Reds"}}, {{"Team", "Blues"}}};
        const QStringList titles{"Team", "Goals", "Shots", "Passes", "Expected goals (xG)"};
        for (const QString& title : titles.mid(1)) {
            const auto line =
                QRegularExpression("([\\d.]+|–) " + QRegularExpression::escape(title) + " ([\\d.]+|–) ").match(text);
            rows[0][title] = line.captured(1);
            rows[1][title] = line.captured(2);
        }
        compare("The PDF", totalsOfRows(rows, titles), expected);
    }

private slots:
    void initTestCase() { applyTheme(Palette::dark()); }

    void everyViewHasTheSameTotals_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void everyViewHasTheSameTotals() {
        QFETCH(int, seed);
        Random random{std::uint64_t(seed)};
        Match match = mixedMatch(livelyMatch(std::uint64_t(seed)), random);
        const QString project = scratchPath("match.rondo");
        writeProject(project, match);
        detectIfNeeded(match); // as the window does on opening it, and `stats` by itself
        OpenViews views(match);
        const Totals expected = expectedTotals(views.workspace.match(), {});
        compareWholeMatch(views, expected);
        compareUnderFilter(views, project, {});
        compareUnderFilter(views, project, randomFilter(random));
        seen_.goals[0] += expected.goals[0] + expected.goals[1];
        seen_.xg[0] += expected.xg[0] + expected.xg[1];
    }

    void theMixesHadGoalsAndChances() { QVERIFY(seen_.goals[0] >= 10 && seen_.xg[0] >= 3); }

    void everyFigureShowsOnScreenInThePdfAndInStats() {
        Match match = livelyMatch(1, 50); // long enough to hold saves and corners
        std::ranges::find(match.events, EventType::Pass, &Event::type)->cross = true;
        // What only a provider or an analyst lists.
        for (const char* code : {"Tackle", "Interception", "Block", "Take on", "Aerial", "Dispossessed"})
            match.events.push_back({.at = {1, 30 * oneSecond},
                                    .team = Team::Home,
                                    .player = "7",
                                    .code = code,
                                    .labels = {{"Result", "Won"}}});
        match.orderEvents();
        const QString project = scratchPath("match.rondo");
        writeProject(project, match);
        const OpenViews views(match);
        const TableRow inStats = statsRows(project, {"--team", "Reds"}).at(0);
        const TableRow onSeason = views.seasonRows().at(1);
        const TableRow onBoard = views.boardRows().at(0);
        const QString inPdf = pdfText(views.workspace.snapshot(), {ReportSection::TeamFigures});
        for (const Figure figure : allFigures()) {
            QVERIFY2(inStats.contains(figure->key) && !inStats.at(figure->key).isEmpty(), figure->key);
            if (figure == Figure::Minutes) // a league table has the matches played instead
                continue;
            QVERIFY2(onSeason.contains(figure.heading()), figure->key);
            const QString text = onSeason.at(figure.heading());
            const double scale = figure->unit == Unit::Share ? 100 : 1;
            VERIFY_NEAR(QString(text).remove('%').remove(',').toDouble(), scale * inStats.at(figure->key).toDouble(),
                        0.51);
            if (figure->group == FigureGroup::Results)
                continue;
            QVERIFY2(onBoard.contains(figure.title()), figure->key);
            QCOMPARE(onBoard.at(figure.title()), text);
            VERIFY_CONTAINS(inPdf, text + ' ' + figure.title() + ' ');
            VERIFY_CONTAINS(inPdf, figure.title() + " " + figure.definition().section(' ', 0, 2));
        }
    }

    void theFinalOf2005HasTheSameShotsFromCornersEverywhere() {
        REQUIRE_SHARED_DATA();
        Match match = readMatch({sharedPath("data/statsbomb/final-2005")});
        match.teams[0].name = "Reds";
        match.teams[1].name = "Blues";
        OpenViews views(match);
        views.workspace.setFilter({.setPieces = {SetPiece::Corner}});
        views.settle();
        QCOMPARE(views.boardRows().at(0).at("Shots"), "6");
        QCOMPARE(totalsOfRows(OpenViews::table(views.shots, "Teams"), {"Team", "", "Shots", "", ""}).shots[0], 6);
        const QString origins =
            pdfText(views.workspace.snapshot(), {ReportSection::Shots}).section("chances came from", 1);
        VERIFY_CONTAINS(origins, QRegularExpression(R"(Corner [\d.]+ \(6\))"));
    }
};

RONDO_TEST(AgreementTest)
#include "agreement_test.moc"
