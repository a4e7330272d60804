#include "base/files.h"
#include "io/project/project_file.h"
#include "io/project/project_writer.h"
#include "library/season_players.h"
#include "tests/core/analysis/figures/small_match.h"
#include "tests/support/test.h"

using namespace rondo;

class SeasonPlayersTest : public QObject {
    Q_OBJECT

    /// Player 6 of the small match, named, for 45 minutes.
    static Match round(const QString& date, const QString& number) {
        Match match = test::smallMatch();
        match.date = date;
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
        return match;
    }

    static ListedMatch stored(const Match& match) {
        const QString path = test::scratchPath("round.rondo");
        writeProject(path, match);
        return {"Reds: Blues", {path}};
    }

    static SeasonPlayer six(const SeasonPlayers& season) {
        const auto found = std::ranges::find(season.players, "Six", &SeasonPlayer::name);
        return found == season.players.end() ? SeasonPlayer() : *found;
    }

private slots:
    void aPlayerAddsUpAcrossShirtNumbersAndEachMatchCountsOnce() {
        const std::vector matches{stored(round("2020-01-01", "6")), stored(round("2020-01-08", "16")),
                                  stored(round("2020-01-08", "16"))};
        const SeasonPlayer player = six(seasonPlayers(matches, {test::scratchPath("cache")}));
        QCOMPARE(player.matches, 2);
        QCOMPARE(player.total.value(Figure::Passes), 4);
        QCOMPARE(player.total.value(Figure::Minutes), 90);
        QCOMPARE(player.per90(Figure::Passes), 4);
        QCOMPARE(player.per90(Figure::PassAccuracy), 0.5);
        QVERIFY(std::isnan(player.per90(Figure::Distance)));
    }

    void anEditIsSeenAndAMatchThatGoesBadIsListed() {
        const auto match = std::make_shared<const Match>(round("2020-01-01", "6"));
        const std::vector matches{stored(*match), stored(round("2020-01-08", "6"))};
        const SeasonSettings settings{test::scratchPath("cache")};
        ProjectWriter writer(std::make_shared<ProjectLock>(matches[0].paths[0]), match,
                             FileState::of(matches[0].paths[0]));
        QCOMPARE(six(seasonPlayers(matches, settings)).total.value(Figure::Passes), 4);

        Match edited = *match;
        edited.findEvent(8)->type = EventType::Clearance;
        writer.save(std::make_shared<const Match>(edited));
        writeFile(matches[1].paths[0], "damaged");
        const SeasonPlayers season = seasonPlayers(matches, settings);
        QCOMPARE(six(season).total.value(Figure::Passes), 1);
        QCOMPARE(season.failures.size(), 1);
        QVERIFY2(season.failures[0].startsWith("Reds: Blues 2: "), qPrintable(season.failures[0]));
    }
};

RONDO_TEST(SeasonPlayersTest)
#include "season_players_test.moc"
