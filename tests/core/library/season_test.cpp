#include "io/project/project_file.h"
#include "library/index/match_record.h"
#include "library/season/shot_collection.h"
#include "library/sets/match_set.h"
#include "match/identity.h"
#include "tests/core/analysis/figures/small_match.h"
#include "tests/core/analysis/xg/made_up_shots.h"

#include <QDateTime>
#include <QFile>

using namespace rondo;
using namespace rondo::test;

class SeasonTest : public QObject {
    Q_OBJECT

    /// The small match between Reds and Blues, undated, in which its player 6 is named and plays for 45 minutes.
    static Match round(const QString& id, const QString& number = "6") {
        Match match = smallMatch();
        match.id = id;
        match.teams = {TeamInfo{"Reds"}, TeamInfo{"Blues"}};
        match.roster[1] = {{Team::Home, number}, "Six"};
        for (Event& event : match.events)
            event.player.replace("6", number);
        match.events.push_back({.id = 50,
                                .at = {1, 2700 * oneSecond},
                                .type = EventType::Substitution,
                                .team = Team::Home,
                                .player = number,
                                .source = Source::Provider});
        match.coverContent();
        assignIds(match);
        return match;
    }

    static ListedMatch stored(const Match& match, int daysOld = 0) {
        const QString path = scratchPath("round.rondo");
        writeProject(path, match);
        QFile file(path);
        if (file.open(QIODevice::Append))
            file.setFileTime(QDateTime::currentDateTime().addDays(-daysOld), QFile::FileModificationTime);
        return {"Round", {path}};
    }

    static MatchSet allOf(const SeasonSource& source) { return chooseMatches(indexMatches({source}), {}); }

    static Tally playerNamed(const MatchSet& season, const QString& name) {
        const std::vector<SeasonRow> rows = tableOf(season, SeasonRows::Players);
        const auto found = std::ranges::find(rows, name, &SeasonRow::player);
        return found == rows.end() ? Tally() : found->tally;
    }

private slots:
    void aPlayerAddsUpAcrossShirtNumbersAndUndatedMatches() {
        const Tally six = playerNamed(allOf({{stored(round("a")), stored(round("b", "16"))}}), "Six");
        QCOMPARE(six.value(Figure::Matches), 2);
        QCOMPARE(six.value(Figure::Passes), 4);
        QCOMPARE(six.value(Figure::Minutes), 90);
        QCOMPARE(six.per90(Figure::Passes), 4);
        QCOMPARE(six.per90(figureWithKey("pass_accuracy")), 0.5);
        QVERIFY(std::isnan(six.per90(figureWithKey("distance"))));
    }

    void aCorrectedNameKeepsItsPlayerAndTeam() {
        Match corrected = round("a");
        corrected.roster[1].name = "Sixx";
        corrected.teams[0].name = "Reds FC";
        const SeasonSource source{{stored(corrected), stored(round("b"))}};
        const MatchSet season = allOf(source);
        QCOMPARE(playerNamed(season, "Sixx").value(Figure::Matches), 2);
        QCOMPARE(tableOf(season, SeasonRows::Teams).size(), 2U);
    }

    void aMatchCountsOnceInItsBestForm() {
        Match edited = round("a");
        edited.teams[0].name = "Renamed";
        edited.events.push_back({.id = 60, .at = {1, 2700 * oneSecond}, .type = EventType::Shot, .team = Team::Away});
        SeasonSource source{{stored(round("a"), 3), stored(edited, 1), stored(round("a"), 2)}};
        const auto expect = [&](std::size_t shots) {
            const MatchSet figures = allOf(source);
            const ShotCollection collection = seasonShots(source);
            QCOMPARE(figures.members.size(), 1U);
            QCOMPARE(collection.matches.size(), 1U);
            QCOMPARE(collection.shotCount(), shots);
            QCOMPARE(tableOf(figures, SeasonRows::Teams).at(0).tally.value(Figure::Shots), double(shots - 1));
        };
        expect(2);
        source.open = countMatch(round("a"));
        expect(1);
    }

    void aProjectOutranksItsFilesAlsoInAFolderOfStatsBombs() {
        const QString folder = writeShotSeason(scratchPath("season"), 2);
        const QString events = folder + "/events/1.json";
        Match project = openMatch({events});
        project.events.resize(5);
        QCOMPARE(seasonShots({{{"Files", {events}}, stored(project, 9)}}).shotCount(), 5U);
        writeProject(folder + "/work.rondo", project);
        QCOMPARE(readShots({folder}).shotCount(), 45U);
    }

    void anArchiveOfMatchesCountsTheSameForFiguresAndShots() {
        const QString archive = scratchPath("season.tar");
        QCOMPARE(runProgram("tar", {"-cf", archive, "-C", writeShotSeason(scratchPath("season"), 3), "."}).exitCode, 0);
        const SeasonSource source{{{"Season", {archive}}}};
        QCOMPARE(allOf(source).members.size(), 3U);
        QCOMPARE(seasonShots(source).matches.size(), 3U);
    }

    void matchesOpenAlsoAfterTheCacheIsDeleted() {
        const QString archive = scratchPath("season.tar");
        QCOMPARE(runProgram("tar", {"-cf", archive, "-C", writeShotSeason(scratchPath("season"), 3), "."}).exitCode, 0);
        const SeasonSource source{{{"Season", {archive}}, stored(round("a"))}};
        const IndexPtr before = indexMatches({source});
        const IndexPtr after = indexMatches({source});
        QCOMPARE(before->matches().size(), 4U);
        std::vector<CountedPtr> opened;
        for (const IndexedMatch* match : before->matches())
            opened.push_back(before->open(match->setup.id));
        QVERIFY(QFile::remove(SeasonStore(indexKind).path()));
        for (const CountedPtr& match : opened)
            QVERIFY(!match->events.empty() && after->open(match->id)->events == match->events);
    }

    void aMatchIsReadAgainOnlyWhenItOrAModelChanges() {
        const QString detector = scratchFile("detector", "first");
        const SeasonSource source{{stored(round("a"))}, {.detectorPath = detector}};
        int readings = 0;
        const Extraction extraction{"test", [&](const CountedPtr&) { return QByteArray::number(++readings); }};
        const auto result = [&] { return readSeason(source, extraction).matches.at(0).extracted; };
        QCOMPARE(result(), "1");
        QCOMPARE(result(), "1");
        writeFile(detector, "other");
        QCOMPARE(result(), "2");
        writeProject(source.matches[0].paths[0], round("a", "16"));
        QCOMPARE(result(), "3");
    }

    void aMatchThatGoesBadIsListed() {
        const SeasonSource source{{stored(round("a")), stored(round("b"))}};
        QCOMPARE(allOf(source).members.size(), 2U);
        writeFile(source.matches[1].paths[0], "damaged");
        const MatchSet season = allOf(source);
        QCOMPARE(season.members.size(), 1U);
        VERIFY_CONTAINS(season.index->failures().join('\n'), source.matches[1].paths[0]);
    }
};

RONDO_TEST(SeasonTest)
#include "season_test.moc"
