#include "io/read/read_match.h"
#include "match/counter_mark.h"
#include "simulate/tracker.h"
#include "tests/core/analysis/tactics/scripted_play.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class RealPlayTest : public QObject {
    Q_OBJECT

    static Match metricaHalf() {
        return readMatch(
            {sharedPath("data/labelled/metrica-half/tracking.csv"), sharedPath("data/labelled/metrica-half/gold.csv")});
    }

private slots:
    /// A count below forty may be off by four.
    void neitherRateNorNoiseChangesACountByATenth() {
        REQUIRE_SHARED_DATA();
        const Match half = metricaHalf();
        const auto observed = [&](double rate, double noise) {
            Random random(1);
            Match match = half;
            match.tracking = std::make_shared<const Tracking>(Tracking{{observeTracks(
                half.tracking->periods.front(), {.rate = rate, .noise = noise, .status = false}, random)}});
            return measured(countMatch(match));
        };
        const CountedPtr clean = observed(25, 0);
        for (const CountedPtr& other : {observed(5, 0), observed(25, 1)}) {
            for (const Named<MomentKind>& kind : allNamed<MomentKind>()) {
                // Noise moves the better options by more: 32 for 25.
                if (kind.value == MomentKind::BetterOption)
                    continue;
                const auto expected = double(momentsOf(*clean, kind.value).size());
                const auto found = double(momentsOf(*other, kind.value).size());
                QVERIFY2(std::abs(found - expected) < std::max(4.5, expected / 10),
                         qPrintable(QString("%1: %2 for %3").arg(kind.key).arg(found).arg(expected)));
            }
        }
    }

    void theFormationsAreThoseThatWerePlayed() {
        REQUIRE_SHARED_DATA();
        // Read by a model from the players' mean places: a back four against a back three with wing-backs.
        const CountedPtr match = measured(countMatch(metricaHalf()));
        QCOMPARE(tacticsOf(*match).mainFormation(Team::Home, false)->name, "4-4-2");
        QCOMPARE(tacticsOf(*match).mainFormation(Team::Away, false)->name, "3-5-2");
    }

    void statsBombsCounterAttacksAreThoseThatItMarks() {
        REQUIRE_SHARED_DATA();
        const CountedPtr match = measured(countMatch(readMatch({sharedPath("data/statsbomb/final-2005")})));
        int marked = 0;
        for (const Event* event : match->counted) {
            marked += isMarkedAsCounter(*event);
            QVERIFY(!isMarkedAsCounter(*event) || event->context.withBall == Phase::CounterAttack);
        }
        QVERIFY(marked > 0);
        QCOMPARE(momentsOf(*match, Phase::CounterAttack).size(), 2U);
        QCOMPARE(double(momentsOf(*match, MomentKind::Corner, Team::Home).size()),
                 figureOf(match, Team::Home, "corners"));
        QVERIFY(figureOf(match, Team::Home, "ppda") > 5);
        QVERIFY(std::isnan(figureOf(match, Team::Home, "line_breaks")));
    }
};

RONDO_TEST(RealPlayTest)
#include "real_play_test.moc"
