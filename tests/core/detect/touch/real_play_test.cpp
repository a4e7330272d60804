#include "base/files.h"
#include "detect/assessment.h"
#include "detect/touch/built_in.h"
#include "fixtures.h"
#include "io/read/read_match.h"
#include "match/goals.h"
#include "simulate/tracker.h"
#include "tests/support/test.h"

#include <QDir>

using namespace rondo;
using namespace rondo::test;

/// Prints the figures of docs/detector.md for the sets that the built-in model never learned from.
class RealPlayTest : public QObject {
    Q_OBJECT

    static Match labelled(const QString& name) { return readMatch({sharedPath("data/labelled/" + name)}); }

    /// The match with its own ball and players, as another tracker would have recorded them.
    static Match observeMatch(Match match, const TrackerSettings& tracker, std::uint64_t seed) {
        Random random(seed);
        auto tracking = std::make_shared<Tracking>();
        for (const PeriodTracks& period : match.tracking->periods)
            tracking->periods.push_back(observeTracks(period, tracker, random));
        match.tracking = std::move(tracking);
        return match;
    }

    static Counts reported(const char* name, const Counts& counts) {
        qInfo("%s: %d of %d, %d false, F1 %.3f", name, counts.hits, counts.gold, counts.falseAlarms, counts.f1());
        return counts;
    }

    /// A model's runs on the play after the labels, before and after it is adapted to them.
    struct Adaptation {
        Trial before;
        Trial after;
    };

    static PossessionModel modelOfSimulatedPlay() {
        const auto simulated = std::make_shared<const Match>(unseenMatch(5));
        return PossessionModel::train({{simulated, goldOf(*simulated)}}, {.rounds = 80});
    }

    static Adaptation adaptedToFirstMinutes(Match half, int minutes) {
        static const PossessionModel base = modelOfSimulatedPlay();
        const auto match = std::make_shared<const Match>(std::move(half));
        const Gold first = goldOf(*match, {.to = Moment{1, minutes * 60 * oneSecond}});
        const Gold rest = goldOf(*match).without(first.stretches);
        const Adaptation adaptation{{.gold = rest, .found = base.detect(*match).events},
                                    {.gold = rest, .found = base.adapted({{match, first}}).detect(*match).events}};
        const Comparison all = compareTrials({adaptation.before}, {adaptation.after});
        qInfo("all types: F1 %.3f to %.3f, gain %.3f to %.3f", all.before, all.after, all.gain.low, all.gain.high);
        return adaptation;
    }

    static std::pair<double, double> reportedF1(const Adaptation& adaptation, EventType type) {
        const QByteArray name = ScoredKind(type).key().toUtf8();
        return {reported(name + " before", countsOf({adaptation.before}).at(type)).f1(),
                reported(name + " after", countsOf({adaptation.after}).at(type)).f1()};
    }

private slots:
    void findsThePassesOfAnotherMetricaGame() {
        REQUIRE_SHARED_DATA();
        const Match match = labelled("metrica-25hz");
        const auto passes = [&](const Match& seen) {
            return countsOf(goldOf(match), builtInEvents(seen), EventType::Pass);
        };
        QVERIFY(ShippedModel::builtIn().seen.partOf(match).empty());
        VERIFY_AT_LEAST(reported("25 Hz", passes(match)).f1(), 0.93);
        VERIFY_AT_LEAST(reported("12.5 Hz", passes(observeMatch(match, {.rate = 12.5, .noise = 0}, 1))).f1(), 0.93);
        VERIFY_AT_LEAST(reported("5 Hz", passes(observeMatch(match, {.rate = 5, .noise = 0}, 1))).f1(), 0.93);
        Counts noisy;
        for (std::uint64_t seed = 1; seed <= 10; ++seed)
            noisy += passes(observeMatch(match, {}, seed));
        VERIFY_AT_LEAST(reported("optical noise, ten draws", noisy).f1(), 0.93);
    }

    void findsThePassesAndScorersOfTracedGoals() {
        REQUIRE_SHARED_DATA();
        Counts passes;
        for (const QString& clip :
             QDir(sharedPath("data/labelled/last-row")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const Match match = labelled("last-row/" + clip);
            const std::vector<Event> found = builtInEvents(match);
            QCOMPARE(std::ranges::count(found, Team::Home, scoringTeam), 1);
            QCOMPARE(std::ranges::count(found, Team::Away, scoringTeam), 0);
            QVERIFY(found.back().isGoal() && !found.back().player.isEmpty());
            CountTable table;
            addCounts(table, scoreEvents(goldOf(match), found));
            passes += table[EventType::Pass];
        }
        QCOMPARE(passes.gold, 43);
        VERIFY_AT_LEAST(reported("last-row", passes).recall(), 0.9);
    }

    /// The recording begins some seconds late, with the ball 9 m from the spot and players across the halfway line.
    void aHalfOpensWithAKickOff() {
        REQUIRE_SHARED_DATA();
        QCOMPARE(builtInEvents(labelled("metrica-half")).at(0).setPiece, SetPiece::KickOff);
    }

    void findsNoShotInPlayThatHasNone() {
        REQUIRE_SHARED_DATA();
        for (const char* name : {"metrica-25hz", "metrica-game2"})
            QCOMPARE(std::ranges::count(builtInEvents(labelled(name)), EventType::Shot, &Event::type), 0);
    }

    void agreesWithTheDflOnAnOpticalClip() {
        REQUIRE_SHARED_DATA();
        QByteArray plain = "period,time,team,player,x,y\n";
        for (const QByteArray& line : readFile(sharedPath("data/unlabelled/bundesliga-clips.csv"), 1 << 23).split('\n'))
            if (const QByteArrayList cells = line.trimmed().split(','); cells[0] == "J03WPY")
                plain +=
                    QByteArrayList{"1",     QByteArray::number(cells[2].toInt() / 25.0), cells[6], cells[3], cells[7],
                                   cells[8]}
                        .join(',') +
                    '\n';
        QStringList passers;
        for (const Event& event : builtInEvents(readMatch({scratchFile("clip.csv", plain)})))
            if (event.type == EventType::Pass)
                passers.append(event.player.right(6));
        // The DFL's four passes. It counts the flick that follows as another kind of touch.
        QCOMPARE(passers.mid(0, 4), QStringList({"00028V", "002FXT", "002G5J", "J01KJ5"}));
        QVERIFY(passers.size() <= 5);
    }

    void learnsOnePartOfAHalfAndFindsTheRest() {
        REQUIRE_SHARED_DATA();
        const auto match = std::make_shared<const Match>(labelled("metrica-half"));
        const Gold gold = goldOf(*match);
        const Stretches first = shareOf(gold.stretches, 0, 0.5);
        const PossessionModel model = PossessionModel::train({{match, gold.within(first)}}, {.rounds = 80});
        const std::vector<Event> found = model.detect(*match).events;
        VERIFY_AT_LEAST(countsOf(gold.without(first), found, EventType::Pass).f1(), 0.9);
        VERIFY_AT_LEAST(countsOf(gold.without(first), found, EventType::Reception).f1(), 0.9);
        QVERIFY(!ShippedModel::builtIn().seen.partOf(*match).empty());
    }

    /// The built-in model has seen this half, so one that knows only simulated play stands in for it. That one is good
    /// already, so the gain is small.
    void fiveMinutesOfLabelsHelpAndHarmNoType() {
        REQUIRE_SHARED_DATA();
        const Adaptation adaptation = adaptedToFirstMinutes(labelled("metrica-half"), 5);
        for (const EventType type : {EventType::Pass, EventType::Reception, EventType::Recovery}) {
            const auto [before, after] = reportedF1(adaptation, type);
            VERIFY_AT_LEAST(after, before);
        }
        const Comparison all = compareTrials({adaptation.before}, {adaptation.after});
        VERIFY_AT_LEAST(all.after, all.before + 0.01);
    }

    /// The club calls every kick from its own third a clearance, which the model has never seen. The gain must be clear
    /// of chance by the test that the Models page uses.
    void tenMinutesOfLabelsAdaptAModelToAClubsDefinitions() {
        REQUIRE_SHARED_DATA();
        Match match = labelled("metrica-half");
        const PeriodTracks& tracks = *match.tracks(1);
        for (Event& event : match.events) {
            const double forward = tracks.placeAt(tracks.ball, event.at.time).x * match.attackSign(event.team, 1);
            if (event.type == EventType::Pass && forward < -match.pitch.length / 6)
                event.type = EventType::Clearance;
        }
        const Adaptation adaptation = adaptedToFirstMinutes(std::move(match), 10);
        const auto [passesBefore, passesAfter] = reportedF1(adaptation, EventType::Pass);
        const auto [clearancesBefore, clearancesAfter] = reportedF1(adaptation, EventType::Clearance);
        VERIFY_AT_LEAST(passesAfter, passesBefore + 0.05);
        VERIFY_AT_LEAST(clearancesAfter, clearancesBefore + 0.4);
        QVERIFY(compareTrials({adaptation.before}, {adaptation.after}).helped());
    }

    void theBuildCommandNeedsFullLabels() {
        REQUIRE_SHARED_DATA();
        const QString out = scratchFile("model", "old");
        const RunResult partly = runCli({"build-detector", sharedPath("data/labelled/last-row/03"), "--out", out});
        QCOMPARE(partly.exitCode, 1);
        VERIFY_CONTAINS(partly.err, "passes, receptions and recoveries");
        QCOMPARE(
            runCli({"build-detector", sharedPath("data/labelled/metrica-half"), "--folds", "1", "--out", out}).exitCode,
            2);
        QCOMPARE(QFileInfo(out).size(), 3);
    }
};

RONDO_TEST(RealPlayTest)
#include "real_play_test.moc"
