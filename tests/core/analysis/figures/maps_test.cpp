#include "analysis/figures/heat_map.h"
#include "analysis/figures/matrix.h"
#include "analysis/figures/pass_network.h"
#include "small_match.h"
#include "tests/support/test.h"

#include <numbers>

using namespace rondo;

class MapsTest : public QObject {
    Q_OBJECT

    const MatchFacts facts_{countMatch(test::smallMatch())};

private slots:
    void theNetworkPlacesPlayersAtTheirMeanAndLinksThem() {
        const PassNetwork network = passNetwork(facts_, facts_.events(), Team::Home);
        QCOMPARE(network.nodes.size(), 3U);
        QCOMPARE(network.nodes[0].player.number, "6");
        QCOMPARE(network.nodes[0].place, (Point{-5, 10}));
        QCOMPARE(network.links.size(), 2U);
        QCOMPARE(network.links[0].passes, EventList{facts_.match().findEvent(1)});
    }

    void oneSpotHasARoundContourAtHalfHeight() {
        const HeatMap heat({}, {{20, -10}, {}, {4000, 0}}, 5);
        QCOMPARE(heat.at({20, -10}), 1);
        const auto outlines = heat.contour(0.5);
        QCOMPARE(outlines.size(), 1U);
        for (const Point point : outlines[0])
            VERIFY_NEAR(distance(point, {20, -10}), 5 * std::sqrt(2 * std::numbers::ln2), 1.1);
    }

    void contoursCloseAtTheCorners() {
        const auto outlines = HeatMap({}, {{52.5, 34}, {-52.5, -34}, {52.5, -34}}, 4).contour(0.3);
        QCOMPARE(outlines.size(), 3U);
        for (const HeatMap::Outline& outline : outlines)
            QVERIFY(distance(outline.front(), outline.back()) < 2.2);
        QVERIFY(HeatMap({}, {}, 4).contour(0.3).empty());
    }

    void theMatrixCountsEachEventOncePerCell() {
        const Matrix players = buildMatrix(facts_.match(), facts_.events(), Axis::Player, Axis::Kind);
        QCOMPARE(players.rows[1].text, "6");
        QCOMPARE(players.columns[0].text, "Pass");
        QCOMPARE(players.eventsAt(1, 0).size(), 2U);
        QCOMPARE(players.eventsAt(-1, -1), facts_.events());

        const Matrix labels = buildMatrix(facts_.match(), facts_.events(), Axis::Kind, Axis::Label);
        QCOMPARE(labels.rows.size(), 1U);
        QCOMPARE(labels.columns[0].text, "Foot: Left");
        QCOMPARE(labels.cells.at({0, 0}).size(), 1U);
        QCOMPARE(labels.eventsAt(0, -1).size(), 1U);
    }
};

RONDO_TEST(MapsTest)
#include "maps_test.moc"
