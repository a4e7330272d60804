#include "base/random.h"
#include "match/match.h"
#include "tests/support/test.h"

using namespace rondo;

class ClockTest : public QObject {
    Q_OBJECT
private slots:
    void stretchesBehaveAsASetOfInstants() {
        Random random(1);
        Stretches stretches;
        std::set<Moment> instants;
        for (int step = 0; step < 300; ++step) {
            const auto begin = Micros(random.index(40));
            const Stretch stretch{1 + int(random.index(2)), begin, begin + Micros(random.index(8))};
            const bool adds = random.chance(0.5);
            adds ? stretches.add(stretch) : stretches.remove(stretch);
            for (Moment at = stretch.start(); stretch.contains(at); ++at.time)
                adds ? void(instants.insert(at)) : void(instants.erase(at));
            QCOMPARE(stretches.duration(), Micros(instants.size()));
            for (const Moment at : instants)
                QVERIFY(stretches.contains(at));
        }
    }

    void secondHalfShowsTheStadiumClock() {
        MatchSetup match;
        match.periods = {{.span = {2, 0, 2800 * oneSecond}}};
        QCOMPARE(match.formatMoment({2, fromSeconds(1092.4)}), "2nd 63:12.4");
        match.periods = {{.span = {2, 2700 * oneSecond, 5500 * oneSecond}}};
        QCOMPARE(match.formatMoment({2, fromSeconds(3792.4)}), "2nd 63:12.4");
    }
};

RONDO_TEST(ClockTest)
#include "clock_test.moc"
